import { define } from '../../ui/element/define.js';
import '../shell/events.js';
import { GapFlightBricks } from './gap-flight-bricks.js';

define('gap-flight-bricks', GapFlightBricks);

export { GapFlightBricks };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight-bricks': GapFlightBricks;
  }
}
