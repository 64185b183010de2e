import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A finger must move this far, in CSS pixels, to show whether it is dragging or scrolling. */
const MIN_MOVE = 8;

export interface Slider {
  readonly id: string;
  readonly label: string;
  /** The value in words, shown and spoken. */
  readonly text: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  onValue(value: number): void;
}

/** Where a finger went down, until it has moved sideways. A browser moves the thumb even for a scroll. */
const undecided = new WeakMap<
  Element,
  { x: number; y: number; isScroll?: boolean; chosen?: number }
>();

/** The input alone, which has its label as its name. */
export function rangeInput({
  id,
  label,
  text,
  value,
  min,
  max,
  step = 1,
  onValue,
}: Slider): TemplateResult {
  function handleEvent(event: Event): void {
    const input = event.target as HTMLInputElement;
    const start = undecided.get(input);
    const { clientX: x = 0, clientY: y = 0 } = (event as TouchEvent).changedTouches?.[0] ?? {};
    if (event.type === 'touchstart') return void undecided.set(input, { x, y });
    if (start) {
      const [across, down] = [Math.abs(x - start.x), Math.abs(y - start.y)];
      if (event.type === 'touchmove') start.isScroll ||= down > MIN_MOVE;
      const isOver = event.type === 'touchend' || event.type === 'touchcancel';
      const isDrag = event.type === 'touchmove' && across > MIN_MOVE && !start.isScroll;
      // A game that is playing moves the thumb back before the finger lifts.
      if (event.type === 'input') start.chosen = input.valueAsNumber;
      const isVoid = start.isScroll || event.type === 'touchcancel';
      input.valueAsNumber = isVoid ? value : (start.chosen ?? input.valueAsNumber);
      if (!isOver && !isDrag) return;
      undecided.delete(input);
    }
    if ((start || event.type === 'input') && input.valueAsNumber !== value)
      onValue(input.valueAsNumber);
  }
  const listener = { handleEvent, passive: true };
  return html`<input
    id=${id}
    type="range"
    part="slider"
    min=${min}
    max=${max}
    step=${step}
    aria-label=${label}
    aria-valuetext=${text}
    .value=${live(String(value))}
    @input=${listener}
    @touchstart=${listener}
    @touchmove=${listener}
    @touchend=${listener}
    @touchcancel=${listener}
  />`;
}

export const slider = (model: Slider): TemplateResult => html`
  <div class="slider">
    <label for=${model.id}>${model.label}</label>
    <span aria-hidden="true" .textContent=${model.text}></span>
    ${rangeInput(model)}
  </div>
`;
