import { define } from '../../ui/element/define.js';
import { GapFlightValue } from './gap-flight-value.js';

define('gap-flight-value', GapFlightValue);

export { GapFlightValue };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight-value': GapFlightValue;
  }
}
