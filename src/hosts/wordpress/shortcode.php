<?php
/** [gap-flight gravity="300" reading]Your own reading copy.[/gap-flight] */

defined( 'ABSPATH' ) || exit;

/** Whether a word with no value stands by itself. A list's word may also be a parameter's name. */
function gap_flight_is_switch( $word ) {
	return in_array( gap_flight_parameter( $word ), gap_flight_table()['switches'], true );
}

function gap_flight_shortcode( $attributes, $content = '' ) {
	$parameters = array();
	foreach ( array_filter( (array) $attributes, 'strlen' ) as $name => $value ) {
		if ( ! is_int( $name ) ) {
			$parameters[ $name ] = $value;
		} elseif ( $parameters && ! gap_flight_is_switch( $value ) ) {
			// With no quotes, as in replay=30 120, each further word arrives with no name.
			$parameters[ array_key_last( $parameters ) ] .= " $value";
		} else {
			// So does a bare switch, such as `reading`.
			$parameters[ $value ] = 'true';
		}
	}
	// WordPress has already cut the content into paragraphs, across the shortcode's own ends.
	$content = preg_replace( '#^(\s|</p>|<br />)+|(\s|<p>|<br />)+$#', '', (string) $content );
	// The author's role has filtered it on saving, as it has the rest of the post.
	$reading = $content ? do_shortcode( force_balance_tags( wpautop( $content ) ) ) : '';
	return gap_flight_render( $parameters, $reading );
}

/**
 * Editors put curled quotes, line breaks and no-break spaces among the attributes, and
 * WordPress's parser then drops or splits them. So clean the raw text, and parse it again.
 */
function gap_flight_reread_shortcode( $output, $tag, $attributes, $match ) {
	if ( 'gap-flight' !== $tag || false !== $output ) {
		return $output;
	}
	$text = html_entity_decode( preg_replace( '#<(br ?/?|/?p)>#', ' ', $match[3] ), ENT_QUOTES, 'UTF-8' );
	$text = preg_replace(
		array( '/\p{Z}/u', '/[\p{Pi}\p{Pf}„‚′″]/u', '/\p{Pd}/u', '/\p{Cf}/u' ),
		array( ' ', '"', '-', '' ),
		$text
	);
	// The parser also needs a space after each quoted value.
	return gap_flight_shortcode( shortcode_parse_atts( preg_replace( '/=\s*"[^"]*"/', '$0 ', $text ) ), $match[5] );
}
