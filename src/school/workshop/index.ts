import { define } from '../../ui/element/define.js';
import { ButtonName } from './button-name.js';
import { GapFlightContents } from './gap-flight-contents.js';
import { GapFlightWorkshop } from './gap-flight-workshop.js';

define('gap-flight-button-name', ButtonName);
define('gap-flight-contents', GapFlightContents);
define('gap-flight-workshop', GapFlightWorkshop);

export { GapFlightContents, GapFlightWorkshop };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight-contents': GapFlightContents;
    'gap-flight-workshop': GapFlightWorkshop;
  }
}
