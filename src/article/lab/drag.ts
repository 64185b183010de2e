import { svg, type SVGTemplateResult } from 'lit';
import type { Box } from '../../core/box.js';

/** Where within its handle each drag started, so that the shape does not jump to the pointer. */
const dragOffsets = new WeakMap<Element, number>();

/** `touch-action` does nothing on a shape, and on the whole picture it would stop the page from scrolling. */
const NO_SCROLLING = {
  handleEvent: (event: Event): void => event.preventDefault(),
  passive: false,
};

/** An invisible handle over `box` that reports, in whole units, where it is dragged along an axis. */
export function dragHandle(
  axis: 'x' | 'y',
  value: number,
  box: Box,
  onDrag: (value: number) => void,
): SVGTemplateResult {
  const placeOf = ({ target, clientX, clientY }: PointerEvent): number => {
    const toPicture = (target as SVGGraphicsElement).getScreenCTM()?.inverse();
    return new DOMPoint(clientX, clientY).matrixTransform(toPicture)[axis];
  };
  const take = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const handle = event.target as Element;
    handle.setPointerCapture(event.pointerId);
    dragOffsets.set(handle, placeOf(event) - value);
  };
  const move = (event: PointerEvent): void => {
    const handle = event.target as Element;
    if (!handle.hasPointerCapture(event.pointerId)) return;
    onDrag(Math.round(placeOf(event) - (dragOffsets.get(handle) ?? 0)));
  };
  return svg`<rect class="handle" data-control data-axis=${axis} x=${box.x} y=${box.y} width=${box.width}
    height=${box.height} fill="transparent" @pointerdown=${take} @pointermove=${move}
    @touchstart=${NO_SCROLLING}></rect>`;
}
