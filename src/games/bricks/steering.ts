import type { ReactiveElement } from 'lit';
import { capturePointer } from '../../ui/element/capture.js';
import { whileConnected } from '../../ui/element/while-connected.js';

/**
 * Reports a pointer on the field, and a drag that began there. In play it also reports the mouse
 * anywhere but on the buttons, until the reader turns to the keys or to Left and Right.
 */
export function followPointer(
  host: ReactiveElement,
  isRunning: () => boolean,
  steer: (event: PointerEvent) => void,
): void {
  let isMouseInUse = true;
  const onPointer = (event: PointerEvent): void => {
    const [target] = event.composedPath() as Element[];
    const within = (selector: string): Element | null =>
      target?.getRootNode() === host.renderRoot ? target.closest(selector) : null;
    const field = within('[name=field]');
    if (event.type === 'pointerdown') {
      if (field) capturePointer(event, field);
      if (within('[name=left], [name=right]')) isMouseInUse = false;
    }
    if (field) isMouseInUse = true;
    const isMouseMove = event.type === 'pointermove' && event.pointerType === 'mouse';
    if (field || (isMouseMove && isMouseInUse && isRunning() && !within('.panel button, .options')))
      steer(event);
  };
  whileConnected(host, (signal) => {
    // Capturing, since the game keeps its events from bubbling to the page.
    const options = { signal, capture: true };
    for (const type of ['pointerdown', 'pointermove'] as const)
      host.ownerDocument.addEventListener(type, onPointer, options);
    host.addEventListener('keydown', () => (isMouseInUse = false), options);
  });
}
