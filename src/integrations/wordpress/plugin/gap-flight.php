<?php
/**
 * Plugin Name: Gap Flight
 * Description: A playable Flappy-style figure, as a block and as the [gap-flight] shortcode.
 * Version: <!-- include: version -->
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Author: the Gap Flight contributors
 * License: MIT
 * Update URI: false
 */

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/classic-editor.php';
require __DIR__ . '/render.php';
require __DIR__ . '/scripts.php';
require __DIR__ . '/shortcode.php';

add_action( 'init', 'gap_flight_register' );
add_action( 'wp_enqueue_scripts', 'gap_flight_enqueue_early' );
add_action( 'wp_enqueue_scripts', 'gap_flight_clear_admin_bar' );
add_filter( 'the_content', 'gap_flight_enqueue_late', 20 );
add_filter( 'widget_block_content', 'gap_flight_enqueue_late', 20 );
add_filter( 'script_loader_tag', 'gap_flight_script_tag', 10, 2 );
add_filter( 'pre_do_shortcode_tag', 'gap_flight_shortcode', 10, 4 );
add_filter( 'the_content', 'gap_flight_escape_less_than', 7 );
// Before an Author's post is filtered, which would delete "< 0 or y >" as a tag.
add_filter( 'content_save_pre', 'gap_flight_escape_less_than', 9 );
add_filter( 'tiny_mce_before_init', 'gap_flight_keep_tags_in_tinymce' );

// An excerpt would drop the block or the shortcode whole, with the author's text inside.
add_filter( 'excerpt_allowed_wrapper_blocks', fn( $blocks ) => array_merge( $blocks, array( 'gap-flight/game' ) ) );
add_filter( 'strip_shortcodes_tagnames', fn( $tags ) => doing_filter( 'get_the_excerpt' ) ? array_diff( $tags, array( 'gap-flight', 'gap-flight-value' ) ) : $tags );

function gap_flight_version() {
	return get_file_data( __FILE__, array( 'Version' ) )[0];
}

function gap_flight_register() {
	$editor   = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element' );
	$play_url = wp_json_encode( plugins_url( 'play.html', __FILE__ ) );
	wp_register_script( 'gap-flight-editor', plugins_url( 'editor.js', __FILE__ ), $editor, gap_flight_version() );
	wp_add_inline_script( 'gap-flight-editor', "window.gapFlightPlayUrl = $play_url", 'before' );
	register_block_type( __DIR__, array( 'render_callback' => 'gap_flight_block' ) );
	foreach ( array_keys( gap_flight_table()['elements'] ) as $tag ) {
		add_shortcode( $tag, '__return_empty_string' );
	}
}

/** The style is printed only with the bar, which would cover a game that stays in view. */
function gap_flight_clear_admin_bar() {
	wp_add_inline_style( 'admin-bar', ':where(:root){--gap-flight-sticky-top:calc(var(--wp-admin--admin-bar--height,32px) + 8px)}' );
}

function gap_flight_block( $attributes, $inner_blocks ) {
	// The editor stores each value as HTML, since WordPress filters an Author's as that.
	$decode     = fn( $value ) => is_string( $value ) ? htmlspecialchars_decode( $value, ENT_QUOTES ) : $value;
	$parameters = array_map( $decode, (array) ( $attributes['parameters'] ?? array() ) );
	$members    = gap_flight_take_members( $inner_blocks );
	return gap_flight_render( $parameters, $inner_blocks, $members, get_block_wrapper_attributes() );
}
