<?php
/**
 * [gap-flight gravity="300" reading]Your own reading copy.[/gap-flight]
 * Each of our other tags is a shortcode too, as in [gap-flight-workshop step="flap" /].
 */

defined( 'ABSPATH' ) || exit;

/** The opening of one of our shortcodes, unless it is escaped by a second bracket. */
const GAP_FLIGHT_OPENING = '/(?<!\[)\[gap-flight\b[^\]]*\]/';

/** One of our shortcodes with its content, which may hold others. */
const GAP_FLIGHT_ENCLOSING = '#(?<!\[)\[(gap-flight[\w-]*+)[^\]]*+(?<!/)\].*?\[/\1\]#s';

/** Escapes each "<" in some HTML that begins no tag. For an Author, so does one that their filter would delete, as in "y<top". */
function gap_flight_escape_comparisons( $html ) {
	$is_filtered = doing_filter( 'content_save_pre' ) && ! current_user_can( 'unfiltered_html' );
	$tags        = $is_filtered ? '(' . implode( '|', array_keys( wp_kses_allowed_html( 'post' ) ) ) . '|gap-flight[\w-]*)(?![\w-])' : '[a-z]';
	$code        = '(<(script|style)\b.*?</\2>|<!--.*?-->)(*SKIP)(*FAIL)';
	return preg_replace( "#$code|<(?!/?$tags)#is", '&lt;', $html ) ?? $html;
}

/** WordPress takes the "<" in "y < 0 or y > 224" for the start of a tag. It then skips the shortcode, or deletes the words. */
function gap_flight_escape_less_than( $content ) {
	$content = preg_replace_callback( GAP_FLIGHT_OPENING, fn( $found ) => preg_replace( '#<(?!br|/?p>)#', '&lt;', $found[0] ), $content );
	// A search that gives up on a huge post gives null, which must not take the place of the post.
	return preg_replace_callback( GAP_FLIGHT_ENCLOSING, fn( $found ) => gap_flight_escape_comparisons( $found[0] ), $content ) ?? $content;
}

/**
 * Editors put curled quotes, line breaks and no-break spaces among the attributes, and
 * WordPress's own parser drops or splits those.
 */
function gap_flight_parse( $text ) {
	$decode = fn( $encoded ) => html_entity_decode( $encoded, ENT_QUOTES, 'UTF-8' );
	// A quote that is written as &#34; is part of a value, so it is decoded last.
	$text = $decode( preg_replace( array( '#<(br ?/?|/?p)>#', '/&#34;/' ), array( ' ', "\1" ), $text ) );
	$text = preg_replace( array( '/\p{Z}/u', '/\p{Cf}/u' ), array( ' ', '' ), $text );

	$end    = '(?=\s|$|[\w-]+=)';
	$double = '["“”„″«»]';
	$single = "['‘’‚′]";
	preg_match_all( "/([^\\s=]+)(\\s*=\\s*(?|\"([^\"]*)\"$end|$double(.*?)$double$end|$single(.*?)$single$end|(\\S*)))?/su", $text, $found, PREG_SET_ORDER );

	$parameters = array();
	$unquoted   = null;
	foreach ( $found as $match ) {
		$name = $match[1];
		if ( isset( $match[2] ) ) {
			$parameters[ $name ] = strtr( $match[3] ?? '', "\1", '"' );
			$unquoted            = preg_match( "/($double|$single)$/u", $match[2] ) ? null : $name;
		} elseif ( $unquoted && ( preg_match( '/^\d/', $name ) || in_array( trim( strtolower( $name ), ',;' ), gap_flight_table()['words'], true ) ) ) {
			// With no quotes, as in replay=30 120, each further word of a list has no name.
			$parameters[ $unquoted ] .= " $name";
		} else {
			$parameters[ $name ] = 'true';
		}
	}
	return array_filter( $parameters, 'strlen' );
}

/** In a caption, a ghost's name or a label, the builder gives a percent code to each mark that the editor would act on. */
function gap_flight_decode_prose( $parameters ) {
	foreach ( preg_grep( '/^(caption|(ghost|label)\d)$/', array_keys( $parameters ) ) as $name ) {
		$parameters[ $name ] = preg_replace_callback( '/%(2[256A]|3[CE]|5[BCDF]|60|7E)/', fn( $found ) => rawurldecode( $found[0] ), $parameters[ $name ] );
	}
	return $parameters;
}

/** It runs in place of each shortcode's own callback, which would not get the raw text. */
function gap_flight_shortcode( $output, $tag, $attributes, $match ) {
	if ( false !== $output || ! isset( gap_flight_table()['elements'][ $tag ] ) ) {
		return $output;
	}
	// WordPress has already cut the content into paragraphs, across the shortcode's own ends.
	$content = preg_replace( '#^(\s|</p>|<br />)+|(\s|<p>|<br />)+$#', '', $match[5] );
	// The author's role has filtered it on saving, as it has the rest of the post.
	$is_inline = in_array( $tag, array( 'gap-flight-value', 'gap-flight-ghost', 'gap-flight-label' ), true ) || ! $content;
	$members   = $is_inline ? '' : gap_flight_take_members( $content );
	$content   = do_shortcode( $is_inline ? $content : force_balance_tags( wpautop( $content ) ) );
	$parameters = gap_flight_parse( $match[3] );
	return 'gap-flight' === $tag ? gap_flight_render( gap_flight_decode_prose( $parameters ), $content, $members ) : gap_flight_render_tag( $tag, $parameters, $members . $content );
}
