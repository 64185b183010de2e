<?php
/** Loads the smallest script that serves the page, and none on a page with no game. */

defined( 'ABSPATH' ) || exit;

/** The language of ours that serves a locale, such as es for es_MX, or else English. */
function gap_flight_code( $locale ) {
	$code = strtolower( (string) strtok( $locale, '-_' ) );
	return isset( gap_flight_table()['links'][ $code ] ) ? $code : 'en';
}

function gap_flight_enqueue_file( $file ) {
	$handle = str_replace( array( 'lang/', '.js' ), array( 'gap-flight.', '' ), $file );
	wp_enqueue_script( $handle, plugins_url( $file, __FILE__ ), array(), gap_flight_version() );
}

/** Loads what one tag of ours needs, given its attributes. */
function gap_flight_enqueue( $tag, $attributes = array() ) {
	static $codes = array();

	$table  = gap_flight_table();
	$texts  = array_map( fn( $name, $value ) => "$name=$value", array_keys( $attributes ), $attributes );
	$script = $table['scripts'][ $tag ] ?? $table[ preg_grep( "/{$table['needsFull']}/i", $texts ) ? 'full' : 'small' ];
	gap_flight_enqueue_file( $script === $table['small'] ? $script : $table['full'] );
	gap_flight_enqueue_file( $script );
	$code = gap_flight_code( ( $attributes['lang'] ?? '' ) ?: get_locale() );
	if ( 'en' !== $code ) {
		gap_flight_enqueue_file( "lang/$code.js" );
		$codes[ $code ] = $code;
	}
	// A workshop may have its language from any game or wrapper on the page.
	foreach ( wp_script_is( 'gap-flight.workshop' ) ? $codes : array() as $each ) {
		gap_flight_enqueue_file( "lang/$each.workshop.js" );
	}
	// The full script holds all that the small one does.
	if ( wp_script_is( 'gap-flight' ) ) {
		wp_dequeue_script( 'gap-flight.game' );
	}
}

/** Loads what any tags and placeholders in some HTML need. */
function gap_flight_enqueue_for( $html ) {
	preg_match_all( '/<(div|gap-flight[\w-]*)([^>]*)/', $html, $openings, PREG_SET_ORDER );
	foreach ( $openings as list( , $tag, $text ) ) {
		$attributes = gap_flight_parse( str_replace( ' data-', ' ', $text ) );
		if ( 'div' !== $tag ) {
			gap_flight_enqueue( $tag, $attributes );
		} elseif ( in_array( 'gap-flight', explode( ' ', $attributes['class'] ?? '' ), true ) ) {
			// Rendering it loads what its parameters need.
			gap_flight_render( $attributes, '' );
		}
	}
	return $html;
}

/** Adds the attributes that WordPress 6.1 has no option for. */
function gap_flight_script_tag( $tag, $handle ) {
	if ( ! preg_match( '/^gap-flight($|\.)/', $handle ) ) {
		return $tag;
	}
	// An optimizer would move the script to its own folder, where the inspector cannot find play.html.
	$attributes = ' data-noptimize="1" data-no-minify="1"';
	// The workshop is too large to make an article wait for it.
	$attributes .= preg_match( '/\.workshop$/', $handle ) ? ' defer' : '';
	return str_replace( ' src=', "$attributes src=", $tag );
}

/** Renders our own blocks and shortcodes, only so that they ask for their scripts. */
function gap_flight_look_ahead( $blocks, $in_pattern = false ) {
	foreach ( $blocks as $block ) {
		if ( 'gap-flight/game' === $block['blockName'] ) {
			gap_flight_render( (array) ( $block['attrs']['parameters'] ?? array() ), '' );
		} elseif ( 'core/block' === $block['blockName'] && ! $in_pattern ) {
			gap_flight_look_ahead( parse_blocks( get_post_field( 'post_content', $block['attrs']['ref'] ?? 0, 'raw' ) ), true );
		}
		preg_match_all( GAP_FLIGHT_OPENING, gap_flight_escape_less_than( gap_flight_enqueue_for( $block['innerHTML'] ) ), $shortcodes );
		array_map( 'do_shortcode', $shortcodes[0] );
		gap_flight_look_ahead( $block['innerBlocks'], $in_pattern );
	}
}

/** A classic theme prints its head before it renders a post, and a script in the footer makes the article jump. */
function gap_flight_enqueue_early() {
	if ( is_singular() ) {
		gap_flight_look_ahead( parse_blocks( get_post()->post_content ) );
	}
}

/** Whatever is really printed gets its script: on an index or in a widget, by tag or by placeholder. */
function gap_flight_enqueue_late( $content ) {
	return doing_filter( 'get_the_excerpt' ) ? $content : gap_flight_enqueue_for( $content );
}
