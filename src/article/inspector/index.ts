import { define } from '../../ui/element/define.js';
import { GapFlightInspector } from './gap-flight-inspector.js';

define('gap-flight-inspector', GapFlightInspector);

export { GapFlightInspector };

declare global {
  interface HTMLElementTagNameMap {
    'gap-flight-inspector': GapFlightInspector;
  }
}
