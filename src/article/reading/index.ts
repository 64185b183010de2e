import { define } from '../../ui/element/define.js';
import { GapFlightReading } from './gap-flight-reading.js';

define('gap-flight-reading', GapFlightReading);

export { GapFlightReading };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight-reading': GapFlightReading;
  }
}
