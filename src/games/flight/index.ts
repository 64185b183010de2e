import { define } from '../../ui/element/define.js';
import '../shell/events.js';
import { GapFlight } from './gap-flight.js';

define('gap-flight', GapFlight);

export { GapFlight };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight': GapFlight;
  }
}
