import { FLIGHT_PLUGIN, PLUGIN_SETTINGS } from '../../../games/flight/figure-plugin.js';
import type { GapFlight } from '../../../games/flight/gap-flight.js';
import { needingPlugin } from '../../../games/shell/figure-plugin.js';
import { define } from '../../../ui/element/define.js';
import { FlightFigure } from './flight-figure.js';
import { GapFlightGhost } from './gap-flight-ghost.js';
import { Legend } from './legend.js';

define('gap-flight-legend', Legend);
define('gap-flight-ghost', GapFlightGhost);

if (!(FLIGHT_PLUGIN in globalThis))
  Reflect.set(
    globalThis,
    FLIGHT_PLUGIN,
    (...given: ConstructorParameters<typeof FlightFigure>) => new FlightFigure(...given),
  );

// These games come from the small script, and have been waiting for this one.
for (const game of globalThis.document?.querySelectorAll<GapFlight>('gap-flight:defined') ?? []) {
  if (needingPlugin(game, PLUGIN_SETTINGS).length > 0) game.reset();
  game.requestUpdate();
}

export { GapFlightGhost };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight-ghost': GapFlightGhost;
  }
}
