<?php
/**
 * Plugin Name: Gap Flight
 * Description: A playable Flappy-style figure, as a block and as the [gap-flight] shortcode.
 * Version: <!-- include: version -->
 * Requires at least: 6.1
 * Requires PHP: 7.4
 */

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/render.php';
require __DIR__ . '/shortcode.php';

add_action( 'init', 'gap_flight_register' );
add_action( 'wp_enqueue_scripts', 'gap_flight_enqueue_early' );
add_action( 'enqueue_block_editor_assets', 'gap_flight_describe_to_editor' );
add_filter( 'pre_do_shortcode_tag', 'gap_flight_reread_shortcode', 10, 4 );
add_filter( 'tiny_mce_before_init', 'gap_flight_keep_tags_in_tinymce' );

function gap_flight_register() {
	$version = get_file_data( __FILE__, array( 'Version' ) )[0];
	$editor  = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element' );
	wp_register_script( 'gap-flight', plugins_url( 'gap-flight.js', __FILE__ ), array(), $version );
	wp_register_script( 'gap-flight-editor', plugins_url( 'editor.js', __FILE__ ), $editor, $version );
	register_block_type( __DIR__, array( 'render_callback' => 'gap_flight_block' ) );
	add_shortcode( 'gap-flight', 'gap_flight_shortcode' );
}

function gap_flight_block( $attributes, $inner_blocks ) {
	$parameters = (array) ( $attributes['parameters'] ?? array() );
	return gap_flight_render( $parameters, $inner_blocks, get_block_wrapper_attributes() );
}

/**
 * The renderer asks for the script too, but by then a classic theme has printed its head, and
 * a script in the footer makes the article jump. This also serves pasted tags and placeholders.
 */
function gap_flight_enqueue_early() {
	$uses = '/<!-- wp:gap-flight\/|(?<!\[)\[gap-flight\b|<gap-flight\b|<div[^>]+class="[^"]*\bgap-flight\b/';
	if ( is_singular() && preg_match( $uses, get_post()->post_content ) ) {
		wp_enqueue_script( 'gap-flight' );
	}
}

function gap_flight_describe_to_editor() {
	$known = gap_flight_names() + array( 'playUrl' => plugins_url( 'play.html', __FILE__ ) );
	wp_add_inline_script( 'gap-flight-editor', 'window.gapFlightBlock = ' . wp_json_encode( $known ), 'before' );
}

/** TinyMCE deletes the tags that it does not know. The role's own filter still applies on saving. */
function gap_flight_keep_tags_in_tinymce( $settings ) {
	$names  = gap_flight_names();
	$tags   = array_merge( array_values( $names['games'] ), preg_filter( '/^/', 'gap-flight-', $names['extras'] ) );
	$extend = function ( $key, $items ) use ( &$settings ) {
		$settings[ $key ] = trim( ( $settings[ $key ] ?? '' ) . ',' . implode( ',', $items ), ',' );
	};
	$extend( 'custom_elements', $tags );
	$extend( 'extended_valid_elements', preg_filter( '/$/', '[*]', $tags ) );
	return $settings;
}
