import { define } from '../../ui/element/define.js';
import { GapFlightLab } from './gap-flight-lab.js';

define('gap-flight-lab', GapFlightLab);

export { GapFlightLab };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight-lab': GapFlightLab;
  }
}
