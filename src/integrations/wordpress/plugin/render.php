<?php
/** The one renderer behind the block and the shortcode. */

defined( 'ABSPATH' ) || exit;

/** The games, extras and attributes that exist. The build writes the file. */
function gap_flight_table() {
	static $table;
	return $table ??= wp_json_file_decode( __DIR__ . '/table.json', array( 'associative' => true ) );
}

/** The one of these names that a typed name means, or null. */
function gap_flight_name_meant( $typed, $names ) {
	$letters = fn( $name ) => preg_replace( '/[^a-z0-9]/', '', preg_replace( '/^data-/', '', strtolower( $name ) ) );
	return current( array_filter( $names, fn( $name ) => $letters( $name ) === $letters( $typed ) ) ) ?: null;
}

/** What is wrong with a parameter, or null. The element itself checks its attributes' values. */
function gap_flight_problem( $name, $value ) {
	$table = gap_flight_table();
	if ( ! $name ) {
		return 'there is no such parameter';
	}
	if ( 'game' === $name && ! isset( $table['games'][ strtolower( $value ) ] ) ) {
		return 'game takes one of ' . implode( ', ', array_keys( $table['games'] ) );
	}
	if ( 'width' === $name && ! preg_match( '/^\d+(px)?$/', $value ) ) {
		return 'width takes a whole number of pixels';
	}
	$is_switch = null !== filter_var( $value, FILTER_VALIDATE_BOOLEAN, FILTER_NULL_ON_FAILURE );
	return in_array( $name, $table['switches'], true ) && ! $is_switch ? "$name takes true or false" : null;
}

/** The allow-list: the parameters that pass, and a notice, as HTML, for each that does not. */
function gap_flight_sort( $parameters, $names ) {
	$allowed = array();
	$notices = '';
	foreach ( array_filter( $parameters, 'is_scalar' ) as $typed => $value ) {
		$name    = gap_flight_name_meant( $typed, $names );
		$value   = is_bool( $value ) ? var_export( $value, true ) : trim( $value );
		$problem = gap_flight_problem( $name, $value );
		if ( $problem ) {
			$notices .= '<p>' . gap_flight_inert( esc_html( "Gap Flight ignored $typed=$value: $problem." ) ) . '</p>';
		} else {
			$allowed[ $name ] = $value;
		}
	}
	return array( $allowed, $notices );
}

/** A bracket would be read as a shortcode by the filters that run after this one. */
function gap_flight_inert( $escaped ) {
	return strtr( $escaped, array( '[' => '&#91;', ']' => '&#93;' ) );
}

/** An author's words as HTML. Unlike esc_html, it does not take an entity that they typed for an escape. */
function gap_flight_text( $text ) {
	return gap_flight_inert( htmlspecialchars( $text, ENT_QUOTES ) );
}

/** Takes the shortcodes of ghosts and labels out of a game's reading copy, and returns their elements. */
function gap_flight_take_members( &$content ) {
	$pattern = '/' . get_shortcode_regex( array( 'gap-flight-ghost', 'gap-flight-label' ) ) . '(<br \/>)?/';
	$members = '';
	$take    = function ( $found ) use ( &$members ) {
		// A second bracket escapes a shortcode.
		if ( $found[1] ) {
			return $found[0];
		}
		$members .= do_shortcode_tag( $found );
		return '';
	};
	$content = preg_replace( '#<p>\s*</p>#', '', preg_replace_callback( $pattern, $take, $content ) );
	return $members;
}

/** An element whose children are already safe to print. An attribute that is null is left out. */
function gap_flight_element( $tag, $attributes, $children = '' ) {
	$html = '';
	foreach ( array_filter( $attributes, 'is_string' ) as $name => $value ) {
		// Minifiers and editors drop the value of an attribute that HTML knows as a switch.
		$prefix = in_array( $name, gap_flight_table()['htmlSwitches'], true ) ? 'data-' : '';
		$html  .= sprintf( ' %s="%s"', $prefix . $name, gap_flight_inert( esc_attr( $value ) ) );
	}
	return "<$tag$html>$children</$tag>";
}

/**
 * @param array  $parameters As typed.
 * @param string $reading    HTML that is already safe to print.
 * @param string $members    The same, for ghosts and labels.
 * @param string $wrapper    Attributes for the wrapping div, already escaped.
 */
function gap_flight_render( $parameters, $reading, $members = '', $wrapper = '' ) {
	$table = gap_flight_table();

	list( $parameters, $notices ) = gap_flight_sort( $parameters, array_merge( $table['gameAttributes'], $table['choices'] ) );

	$extras = array( 'inside' => $members, 'after' => '' );
	foreach ( $table['extras'] as $extra ) {
		$value = $parameters[ $extra['name'] ] ?? '';
		$text  = isset( $extra['hasText'] ) ? gap_flight_text( $value ) : '';
		if ( '' !== $text || isset( $parameters[ $extra['alsoBy'] ?? '' ] ) || filter_var( $value, FILTER_VALIDATE_BOOLEAN ) ) {
			$own = array( 'slot' => ( $extra['slot'] ?? null ) ?: null );
			// It stands outside the game, so it does not get the game's language from there.
			$own['lang'] = 'workshop' === $extra['name'] ? $parameters['lang'] ?? null : null;
			foreach ( $extra['attributes'] as $name ) {
				$own[ $name ] = $parameters[ "{$extra['name']}-$name" ] ?? null;
			}
			$extras[ isset( $extra['slot'] ) ? 'inside' : 'after' ] .= gap_flight_element( $extra['tag'], $own, $text );
		}
	}
	$lang  = $parameters['lang'] ?? '';
	$code  = gap_flight_code( $lang ?: get_locale() );
	$asked = $lang || 'en' === $code ? $parameters : array( 'lang' => $code ) + $parameters;
	$query = http_build_query( array_diff_key( $asked, array_flip( $table['notInQuery'] ) ), '', '&', PHP_QUERY_RFC3986 );
	$link  = esc_url( plugins_url( 'play.html', __FILE__ ) . ( $query ? "?$query" : '' ) );
	$tag   = $table['games'][ strtolower( $parameters['game'] ?? 'flight' ) ];
	$play  = "<a href=\"$link\">" . esc_html( $table['links'][ $code ] ) . '</a>';

	// An excerpt is text alone, and a feed reader drops a tag that it does not know, with all inside.
	if ( doing_filter( 'get_the_excerpt' ) ) {
		return $reading;
	}
	if ( is_feed() ) {
		return "<p>$play</p>$reading";
	}

	$attributes = array_intersect_key( $parameters, array_flip( array_merge( array( 'id', 'lang' ), $table['gameAttributes'] ) ) );
	if ( isset( $parameters['width'] ) ) {
		$attributes['style'] = sprintf( '--gap-flight-width: %dpx', $parameters['width'] );
	}
	$children   = "<p slot=\"fallback\">$play</p>"
		. ( isset( $parameters['caption'] ) ? '<p slot="caption">' . gap_flight_text( $parameters['caption'] ) . '</p>' : '' )
		. $extras['inside']
		. ( trim( $reading ) ? "<div slot=\"reading\">$reading</div>" : '' );
	return gap_flight_enqueue_for( "<div $wrapper>$notices" . gap_flight_element( $tag, $attributes, $children ) . "{$extras['after']}</div>" );
}

/** One of our other tags. A live value's content is its fallback, which is all that a feed shows. */
function gap_flight_render_tag( $tag, $parameters, $content ) {
	if ( doing_filter( 'get_the_excerpt' ) || is_feed() ) {
		return $content;
	}
	list( $attributes, $notices ) = gap_flight_sort( $parameters, array_merge( gap_flight_table()['elements'][ $tag ], array( 'lang' ) ) );
	return gap_flight_enqueue_for( $notices . gap_flight_element( $tag, $attributes, $content ) );
}
