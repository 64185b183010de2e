import { define } from '../../ui/element/define.js';
import { FIGURE_PLUGIN, needsPlugin, type PluginHolder } from '../../games/flight/figure-plugin.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import { Figure } from './figure.js';
import { GapFlightGhost } from './gap-flight-ghost.js';
import { GapFlightLabel } from './gap-flight-label.js';
import { Legend } from './legend.js';

define('gap-flight-legend', Legend);
define('gap-flight-ghost', GapFlightGhost);
define('gap-flight-label', GapFlightLabel);

(globalThis as PluginHolder)[FIGURE_PLUGIN] ??= (game, element) =>
  new Figure(game, element as GapFlight);

// These games come from the small script, and have been waiting for this one.
for (const game of globalThis.document?.querySelectorAll<GapFlight>('gap-flight:defined') ?? []) {
  if (needsPlugin(game)) game.reset();
  game.requestUpdate();
}

export { GapFlightGhost, GapFlightLabel };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight-ghost': GapFlightGhost;
    'gap-flight-label': GapFlightLabel;
  }
}
