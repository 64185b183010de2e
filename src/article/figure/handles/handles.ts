import { html, LitElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { centerOf, intersectionOf, nearestIn, type Box, type Point } from '../../../core/box.js';
import type { AnyGameElement } from '../../../games/shell/game-element.js';
import type { Handle } from '../../../games/shell/handles.js';
import { placeIn } from '../../../games/shell/view/canvas.js';
import { partOf } from '../../../games/shell/view/parts.js';
import { hasModifier } from '../../../ui/element/input-boundary.js';
import { capturePointer } from '../../../ui/element/capture.js';
import { adaptToPage } from '../../../ui/element/guest.js';
import { theme } from '../../../ui/element/theme.styles.js';
import { nearestAllowed, type Move } from '../../../ui/widgets/tuning.js';
import { tuningLabel } from '../../../ui/widgets/words.js';
import type { Language } from '../../../ui/words/language.js';
import { figureWords } from '../words.js';
import { handles as styles } from './handles.styles.js';
import { axesOf, moveBy, type Axis, type AxisName } from './moves.js';

export interface HandlesModel {
  readonly game: AnyGameElement;
  readonly language: Language;
  readonly handles: readonly Handle[];
  readonly frame: Box;
  /** The picture's width over its height. */
  readonly aspect: number;
  readonly isCloseUp: boolean;
}

const ARROWS: Record<string, readonly [axis: AxisName, direction: number]> = {
  ArrowLeft: ['x', -1],
  ArrowRight: ['x', 1],
  ArrowUp: ['y', -1],
  ArrowDown: ['y', 1],
};
/** How many steps an arrow key goes with Shift. */
const LEAP = 10;
const ARROW_PATHS = {
  x: 'M-20 0l6-5v10zM20 0l-6-5v10z',
  y: 'M0-20l-5 6h10zM0 20l-5-6h10z',
};

const KNOB = 'M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0';

const percent = (share: number): string => `${100 * share}%`;

/** The middle of the largest part of a thing that is in the picture, or else the nearest place to it. */
function gripOf({ boxes }: Handle, frame: Box): Point {
  const [largest] = boxes
    .flatMap((box) => intersectionOf(box, frame) ?? [])
    .sort((a, b) => b.width * b.height - a.width * a.height);
  return nearestIn(frame, centerOf(largest ?? (boxes[0] as Box)));
}

/** What a reader may drag, over a game's field. Each is a native slider too, for keys and screen readers. Only a game makes this. */
export class Handles extends LitElement {
  static override styles = [theme, styles];
  static override properties = { model: { attribute: false } };

  declare model: HandlesModel;
  #drag: { pointerId: number; from: Point; axes: Axis[]; width: number } | null = null;

  constructor() {
    super();
    adaptToPage(this);
  }

  get isDragging(): boolean {
    return this.#drag !== null;
  }

  /** In field units. */
  get grips(): Point[] {
    return this.model.handles.map((handle) => gripOf(handle, this.model.frame));
  }

  protected override render(): TemplateResult {
    const { language, handles, game } = this.model;
    const verdict = String(game.measures().verdict);
    return html`<div lang=${language.tag} ?data-away=${game.snapshot.tick > 0}>
      ${repeat(
        handles,
        ({ name }) => name,
        (handle) => this.#handle(handle, verdict),
      )}
    </div>`;
  }

  /** Styles are set as properties, since a strict CSP blocks the attribute. */
  #handle(handle: Handle, verdict: string): TemplateResult {
    const { game, language, frame, isCloseUp } = this.model;
    const axes = axesOf(game, handle, frame, isCloseUp);
    const left = ({ x }: Point): string => percent((x - frame.x) / frame.width);
    const top = ({ y }: Point): string => percent((y - frame.y) / frame.height);
    const inside = (place: string): string => `clamp(14px, ${place}, 100% - 14px)`;
    const grip = gripOf(handle, frame);
    const body = (box: Box): TemplateResult =>
      html`<div
        class="body"
        .style=${`left: ${left(box)}; top: ${top(box)}; width: ${percent(box.width / frame.width)}; height: ${percent(box.height / frame.height)}`}
      ></div>`;
    const input = (axis: Axis): TemplateResult =>
      html`<input
        type="range"
        name=${axis.name}
        aria-label=${tuningLabel(axis.setting, axis.range.unit, language)}
        aria-orientation=${axis.name === 'y' ? 'vertical' : 'horizontal'}
        aria-valuetext=${figureWords(language)('handle.value', { value: axis.value, verdict })}
        min=${axis.range.min}
        max=${axis.range.max}
        step=${axis.step}
        .value=${live(String(axis.value))}
        @input=${({ target }: Event) => this.#move([moveBy(axis, (target as HTMLInputElement).valueAsNumber - axis.value)])}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, axes)}
      />`;
    return html`<div
      role="group"
      aria-label=${figureWords(language)(`handle.${handle.name}`)}
      data-control
      data-axes=${axes.map(({ name }) => name).join('')}
      ?data-round=${handle.isRound}
      @pointerdown=${(event: PointerEvent) => this.#take(event, axes)}
      @mousedown=${(event: Event) => event.preventDefault()}
      @pointermove=${this.#onPointerMove}
      @pointerup=${this.#release}
      @lostpointercapture=${this.#release}
    >
      ${handle.boxes.map(body)}
      <div
        class="grip"
        part="handle"
        .style=${`left: ${inside(left(grip))}; top: ${inside(top(grip))}`}
      >
        ${axes.map(input)}
        <svg viewBox="-22 -22 44 44" aria-hidden="true">
          <circle class="halo" r="20"></circle>
          <circle r="20"></circle>
          <path
            d=${handle.arrowFrom ? KNOB : axes.map(({ name }) => ARROW_PATHS[name]).join('')}
          ></path>
        </svg>
      </div>
    </div>`;
  }

  #placeOf(event: PointerEvent): Point {
    return placeIn(partOf(this.model.game, 'swatches') as Element, event);
  }

  #take(event: PointerEvent, axes: Axis[]): void {
    if (event.button !== 0 || this.#drag) return;
    const { pointerId, target, currentTarget } = event;
    capturePointer(event, target as Element);
    const { width } = this.getBoundingClientRect();
    this.#drag = { pointerId, from: this.#placeOf(event), axes, width };
    // So that the arrow keys can finish what the pointer began.
    (currentTarget as Element).querySelector('input')?.focus({ preventScroll: true });
  }

  #onPointerMove(event: PointerEvent): void {
    if (event.pointerId !== this.#drag?.pointerId) return;
    const { from, axes, width } = this.#drag;
    const { frame, aspect, isCloseUp } = this.model;
    const to = this.#placeOf(event);
    const moves = axes.map((axis) => {
      const perWidth = axis.scale * (axis.name === 'x' ? frame.width : frame.height * aspect);
      // A mouse moves by whole pixels of the screen, and must not skip any tenth.
      const rate = isCloseUp ? Math.min(perWidth, axis.step * width) : perWidth;
      return moveBy(axis, (to[axis.name] - from[axis.name]) * rate);
    });
    this.#move(moves);
  }

  #release({ pointerId }: PointerEvent): void {
    if (pointerId === this.#drag?.pointerId) this.#drag = null;
  }

  /** An arrow key moves the thing its own way in the picture, although y grows downward. */
  #onKey(event: KeyboardEvent, axes: Axis[]): void {
    const [name, direction = 0] = ARROWS[event.key] ?? [];
    const axis = axes.find((each) => each.name === name);
    if (!axis || hasModifier(event)) return;
    event.preventDefault();
    this.#move([moveBy(axis, direction * axis.step * (event.shiftKey ? LEAP : 1))]);
    // A screen reader speaks only the slider that has the focus.
    const grip = (event.target as Element).parentElement;
    grip?.querySelector<HTMLElement>(`[name=${name}]`)?.focus({ preventScroll: true });
  }

  #move(moves: Move[]): void {
    const { game } = this.model;
    const change = nearestAllowed(game, moves);
    if (Object.entries(change).some(([name, value]) => Reflect.get(game, name) !== value))
      game.tune(change);
    // A slider whose move was refused must go back.
    else this.requestUpdate();
  }
}
