import { FIGURE_PLUGIN } from '../../games/shell/figure-plugin.js';
import { define } from '../../ui/element/define.js';
import { Figure } from './figure.js';
import { GapFlightLabel } from './gap-flight-label.js';
import { Handles } from './handles/handles.js';
import { Scrubber } from './scrubber.js';

define('gap-flight-handles', Handles);
define('gap-flight-scrubber', Scrubber);
define('gap-flight-label', GapFlightLabel);

if (!(FIGURE_PLUGIN in globalThis))
  Reflect.set(
    globalThis,
    FIGURE_PLUGIN,
    (...given: ConstructorParameters<typeof Figure>) => new Figure(...given),
  );

export { GapFlightLabel };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight-label': GapFlightLabel;
  }
}
