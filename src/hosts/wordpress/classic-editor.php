<?php
/** TinyMCE deletes the tags and attributes that it does not know. The role's own filter still applies on saving. */

defined( 'ABSPATH' ) || exit;

function gap_flight_keep_tags_in_tinymce( $settings ) {
	$tags   = array_merge( array( 'gap-flight' ), array_keys( gap_flight_table()['scripts'] ) );
	$extend = function ( $key, $items ) use ( &$settings ) {
		$settings[ $key ] = trim( ( $settings[ $key ] ?? '' ) . ',' . implode( ',', $items ), ',' );
	};
	$extend( 'custom_elements', $tags );
	// A rule replaces TinyMCE's own, so the usual attributes stand beside `slot`.
	$usual = '[slot|id|class|style|title|dir|lang|align|role|hidden|tabindex|translate|accesskey|contenteditable|draggable|spellcheck]';
	$extend( 'extended_valid_elements', array_merge( preg_filter( '/$/', '[*]', $tags ), array( "div$usual", "#p$usual" ) ) );
	return $settings;
}
