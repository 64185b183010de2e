<?php
/** Loads the smallest script that serves the page, and none on a page with no game. */

defined( 'ABSPATH' ) || exit;

/** The language of ours that serves a locale, such as es for es_MX, or else English. */
function gap_flight_code( $locale ) {
	$code = strtolower( (string) strtok( $locale, '-_' ) );
	return isset( gap_flight_names()['links'][ $code ] ) ? $code : 'en';
}

/** The files that some content needs, whether it is still as it was typed or has been rendered. */
function gap_flight_scripts_for( $content ) {
	$openings = '/<!-- wp:gap-flight\/.*?-->|(?<!\[)\[gap-flight\b[^\]]*|<gap-flight[\w-]*|<div[^>]+class="(?:[^"]* )?gap-flight[ "][^>]*/s';
	if ( ! preg_match_all( $openings, $content, $found ) ) {
		return array();
	}
	$tags   = implode( ' ', $found[0] );
	$beyond = '/<gap-flight-|\b(bricks|' . implode( '|', gap_flight_names()['extras'] ) . ')\b/i';
	$files  = array( preg_match( $beyond, $tags ) ? 'gap-flight.js' : 'gap-flight.game.js' );

	preg_match_all( '/[<[:"]gap-flight[^>\]]*\blang["\']?\s*[=:]\s*["\']?(\w+)/i', $content, $named );
	foreach ( array_diff( array_map( 'gap_flight_code', array_merge( array( get_locale() ), $named[1] ) ), array( 'en' ) ) as $code ) {
		$files[] = "lang/$code.js";
	}
	if ( preg_match( '/[\s"-]workshop(?![\w\/-])(?!["\']?\s*[=:]\s*["\']?(false|no|off|0))/i', $tags ) ) {
		$files[] = 'gap-flight.workshop.js';
	}
	return $files;
}

function gap_flight_enqueue_for( $content ) {
	foreach ( gap_flight_scripts_for( $content ) as $file ) {
		$handle = str_replace( array( 'lang/', '.js' ), array( 'gap-flight.', '' ), $file );
		wp_enqueue_script( $handle, plugins_url( $file, __FILE__ ), array(), gap_flight_version() );
	}
	// The full script holds all that the small one does.
	if ( wp_script_is( 'gap-flight' ) ) {
		wp_dequeue_script( 'gap-flight.game' );
	}
}

/** The workshop is too large to make an article wait for it. WordPress 6.1 has no option for that. */
function gap_flight_defer_workshop( $tag, $handle ) {
	return 'gap-flight.workshop' === $handle ? str_replace( ' src=', ' defer src=', $tag ) : $tag;
}

/**
 * A classic theme prints its head before it renders a post, and a script in the footer makes the
 * article jump. So look ahead, at the post and at the synced patterns that it holds.
 */
function gap_flight_enqueue_early() {
	if ( ! is_singular() ) {
		return;
	}
	$content = get_post()->post_content;
	preg_match_all( '/<!-- wp:block \{"ref":(\d+)/', $content, $patterns );
	foreach ( $patterns[1] as $id ) {
		$content .= get_post_field( 'post_content', $id, 'raw' );
	}
	gap_flight_enqueue_for( $content );
}

/** Whatever is really printed gets its script: on an index or in a widget, by tag or by placeholder. */
function gap_flight_enqueue_late( $content ) {
	if ( ! doing_filter( 'get_the_excerpt' ) ) {
		// Shortcodes have run, so one that is left is only being written about.
		gap_flight_enqueue_for( str_replace( '[', '', $content ) );
	}
	return $content;
}
