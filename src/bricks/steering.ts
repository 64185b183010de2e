import type { ReactiveElement } from 'lit';
import { whileConnected } from '../element/while-connected.js';

/** Reports a pointer on the field, a drag that began there, and in play the mouse wherever it is. */
export function followPointer(
  host: ReactiveElement,
  isRunning: () => boolean,
  steer: (event: PointerEvent) => void,
): void {
  const onPointer = (event: PointerEvent): void => {
    const [target] = event.composedPath() as Element[];
    const field = target?.getRootNode() === host.renderRoot && target.closest('[name=field]');
    if (field && event.type === 'pointerdown') field.setPointerCapture(event.pointerId);
    const isMouseMove = event.type === 'pointermove' && event.pointerType === 'mouse';
    if (field || (isMouseMove && isRunning())) steer(event);
  };
  whileConnected(host, (signal) => {
    // Capturing, since the game keeps its pointer events from bubbling to the page.
    for (const type of ['pointerdown', 'pointermove'] as const)
      host.ownerDocument.addEventListener(type, onPointer, { signal, capture: true });
  });
}
