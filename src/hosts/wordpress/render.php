<?php
/** The one renderer behind the block and the shortcode. */

defined( 'ABSPATH' ) || exit;

/** The games, extras and attributes that exist. The build writes the file. */
function gap_flight_names() {
	static $names;
	return $names ??= wp_json_file_decode( __DIR__ . '/names.json', array( 'associative' => true ) );
}

/** The allow-list. WordPress lower-cases names, so flapVelocity must find flap-velocity. */
function gap_flight_allowed( $parameters ) {
	$names   = gap_flight_names();
	$letters = fn( $name ) => preg_replace( '/[^a-z]/', '', strtolower( $name ) );
	$allowed = array();
	foreach ( array_merge( array( 'game' ), $names['attributes'], $names['extras'] ) as $name ) {
		foreach ( $parameters as $typed => $value ) {
			if ( is_scalar( $value ) && '' !== $value && $letters( $typed ) === $letters( $name ) ) {
				$allowed[ $name ] = is_bool( $value ) ? var_export( $value, true ) : (string) $value;
			}
		}
	}
	return $allowed;
}

/** A bracket would be read as a shortcode by the filters that run after this one. */
function gap_flight_inert( $escaped ) {
	return strtr( $escaped, array( '[' => '&#91;', ']' => '&#93;' ) );
}

/**
 * @param array  $parameters As typed. The element checks the values, and shows its own notices.
 * @param string $reading    HTML that is already safe to print.
 * @param string $wrapper    Attributes for the wrapping div, already escaped.
 */
function gap_flight_render( $parameters, $reading, $wrapper = '' ) {
	wp_enqueue_script( 'gap-flight' );
	$names      = gap_flight_names();
	$parameters = gap_flight_allowed( $parameters );

	$notice = '';
	$game   = strtolower( trim( $parameters['game'] ?? 'flight' ) );
	if ( ! isset( $names['games'][ $game ] ) ) {
		$games  = implode( ', ', array_keys( $names['games'] ) );
		$notice = '<p>' . gap_flight_inert( esc_html( "game=\"$game\" was ignored. game takes one of $games." ) ) . '</p>';
		$game   = 'flight';
	}

	$attributes = '';
	foreach ( array_intersect_key( $parameters, array_flip( $names['attributes'] ) ) as $name => $value ) {
		$attributes .= sprintf( ' %s="%s"', $name, gap_flight_inert( esc_attr( $value ) ) );
	}

	$extra = function ( $name, $slot = '' ) use ( $parameters ) {
		$is_on = filter_var( $parameters[ $name ] ?? false, FILTER_VALIDATE_BOOLEAN );
		return $is_on ? "<gap-flight-$name$slot></gap-flight-$name>" : '';
	};
	$query = http_build_query( $parameters, '', '&', PHP_QUERY_RFC3986 );
	$link  = esc_url( plugins_url( 'play.html', __FILE__ ) . ( $query ? "?$query" : '' ) );
	$tag   = $names['games'][ $game ];

	return "<div $wrapper><$tag$attributes>"
		. "<p slot=\"fallback\"><a href=\"$link\">Play Gap Flight</a></p>"
		. $extra( 'inspector', ' slot="reading"' )
		. $extra( 'reading', ' slot="reading"' )
		. ( trim( $reading ) ? "<div slot=\"reading\">$reading</div>" : '' )
		. "</$tag>" . $extra( 'lab' ) . "$notice</div>";
}
