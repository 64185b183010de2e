<?php
/** TinyMCE deletes the tags and attributes that it does not know. The role's own filter still applies on saving. */

defined( 'ABSPATH' ) || exit;

function gap_flight_keep_tags_in_tinymce( $settings ) {
	$tags   = array_keys( gap_flight_table()['elements'] );
	$extend = function ( $key, $items ) use ( &$settings ) {
		$settings[ $key ] = trim( ( $settings[ $key ] ?? '' ) . ',' . implode( ',', $items ), ',' );
	};
	// The ~ marks an inline element. TinyMCE splits a sentence at any other.
	$extend( 'custom_elements', str_replace( 'gap-flight-value', '~gap-flight-value', $tags ) );
	// A rule replaces TinyMCE's own, so the usual attributes stand beside `slot`.
	$usual = '[slot|id|class|style|title|dir|lang|align|role|hidden|tabindex|translate|accesskey|contenteditable|draggable|spellcheck]';
	$extend( 'extended_valid_elements', array_merge( preg_filter( '/$/', '[*]', $tags ), array( "div$usual", "#p$usual" ) ) );
	return $settings;
}
