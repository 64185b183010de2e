<?php
/** Loads the smallest script that serves the page, and none on a page with no game. */

defined( 'ABSPATH' ) || exit;

/** The files that some content needs, whether it is still as it was typed or has been rendered. */
function gap_flight_scripts_for( $content ) {
	$openings = '/<!-- wp:gap-flight\/.*?-->|(?<!\[)\[gap-flight\b[^\]]*|<gap-flight[\w-]*|<div[^>]+class="(?:[^"]* )?gap-flight[ "][^>]*/s';
	if ( ! preg_match_all( $openings, $content, $found ) ) {
		return array();
	}
	$beyond   = '/<gap-flight-|\b(bricks|' . implode( '|', gap_flight_names()['extras'] ) . ')\b/i';
	$files    = array( preg_grep( $beyond, $found[0] ) ? 'gap-flight.js' : 'gap-flight.game.js' );
	$workshop = '/<gap-flight-workshop|\bworkshop\b(?!["\']?\s*[=:]\s*["\']?(false|no|off|0))/i';
	return preg_grep( $workshop, $found[0] ) ? array_merge( $files, array( 'gap-flight.workshop.js' ) ) : $files;
}

function gap_flight_enqueue_for( $content ) {
	foreach ( gap_flight_scripts_for( $content ) as $file ) {
		wp_enqueue_script( basename( $file, '.js' ), plugins_url( $file, __FILE__ ), array(), gap_flight_version() );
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
