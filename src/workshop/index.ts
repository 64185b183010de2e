import { define } from '../element/define.js';
import { GapFlightWorkshop } from './gap-flight-workshop.js';

define('gap-flight-workshop', GapFlightWorkshop);

export { GapFlightWorkshop };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight-workshop': GapFlightWorkshop;
  }
}
