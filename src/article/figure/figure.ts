import type { ReactiveController } from 'lit';
import { centerOf, type Box } from '../../core/box.js';
import type { RunSnapshot } from '../../core/run.js';
import type { Drawing } from '../../games/shell/drawing.js';
import type { FigurePlugin } from '../../games/shell/figure-plugin.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import type { Game } from '../../games/shell/game.js';
import type { Handle } from '../../games/shell/handles.js';
import { isFigure } from '../../games/shell/settings.js';
import type { Surface } from '../../games/shell/view/canvas.js';
import { partOf } from '../../games/shell/view/parts.js';
import { Pen } from '../../games/shell/view/pen.js';
import { shownTick } from '../examples/display.js';
import { Follower } from './follower.js';
import type { GapFlightLabel } from './gap-flight-label.js';
import { Handles } from './handles/handles.js';
import { isCloseUp } from './handles/moves.js';
import { placeLabels } from './labels.js';
import { membersOf } from './members.js';
import { AXES_ROOM, paintAxes, paintGrid, paintStrobe, paintVelocity } from './overlays.js';
import { Scrubber } from './scrubber.js';
import { sayToAuthor } from './words.js';

/** A strobe with no `fps` is of a common display. */
const [STROBE_FPS, STROBE_FRAMES] = [60, 6];

/** A `view` that enlarges the picture less than this shows enough of the field to play in. */
const MIN_ZOOM = 1.25;

const HANDLE_PARTS = 'handle';
const SCRUBBER_PARTS = 'controls, button, disabled, pause, resume, back, step, slider, time';

function exporting<Part extends Element>(element: Part, parts: string): Part {
  element.setAttribute('exportparts', parts);
  return element;
}

/** What the full script adds to any game: its view, labels, handles and slider, `follow`, and the overlays that all games have. */
export class Figure<Snapshot extends RunSnapshot = RunSnapshot>
  implements FigurePlugin<Snapshot>, ReactiveController
{
  readonly #game: Game<Snapshot>;
  readonly #element: AnyGameElement;
  readonly #follower: Follower;
  handles: Handles | null = null;
  scrubber: Scrubber | null = null;
  #labels: GapFlightLabel[] = [];
  /** What the author's overlay last threw. */
  #error = '';

  constructor(game: Game<Snapshot>, element: AnyGameElement) {
    this.#game = game;
    this.#element = element;
    this.#follower = new Follower(game, element, () => Boolean(this.handles?.isDragging));
    element.addController(this);
    element.addEventListener('gap-flight-update', () => this.scrubber?.requestUpdate());
  }

  get legend(): Element | null {
    return null;
  }

  get notices(): string[] {
    return this.#error ? [this.#error] : [];
  }

  get shown(): Snapshot {
    return this.#game.run.snapshot;
  }

  /** The frames a second of the display that the game runs on, if the author has chosen one. */
  protected get fps(): number | null {
    return null;
  }

  hostUpdate(): void {
    this.#labels = membersOf(this.#element, 'gap-flight-label');
    this.#updateHandles();
    if (!this.#game.playback.isScrubbed) this.scrubber = null;
    else this.scrubber ??= exporting(new Scrubber(this.#game, this.#element), SCRUBBER_PARTS);
  }

  hostUpdated(): void {
    this.#follower.check();
    const { view, show } = this.#game.values;
    const field = partOf(this.#element, 'field');
    // The grid of a view is painted, and the score would cover the axes' origin.
    field?.style.setProperty('--_grid', view && 'transparent');
    for (const [axis, room] of Object.entries(AXES_ROOM))
      field?.style.setProperty(`--_axes-${axis}`, show.includes('axes') ? `${room}px` : null);
  }

  frameIn(whole: Box): Box {
    const { values, isReaders } = this.#game;
    const [x = 0, y = 0, width = 0, height = 0] = values.view ?? [];
    if (!width) return whole;
    const zoom = Math.max(whole.width / width, whole.height / height);
    if (zoom < MIN_ZOOM || !isFigure(values) || !isReaders) return { x, y, width, height };
    // A reader who takes over a close-up needs the whole field. The picture keeps its shape, so the page does not move.
    const middle = centerOf(whole);
    const size = { width: width * zoom, height: height * zoom };
    return { x: middle.x - size.width / 2, y: middle.y - size.height / 2, ...size };
  }

  /** From the back to the front. */
  paint(surface: Surface, blend: number): void {
    const { values, language, frame } = this.#game;
    const { show } = values;
    const pen = new Pen(surface, frame);
    const drawing = this.drawing(blend);
    const ink = {
      color: drawing.ink?.(pen) ?? pen.palette.ink,
      halo: drawing.isDark || pen.isOnDark ? '#15171cb0' : '#ffffffb0',
      ratio: surface.ratio,
      number: language.number,
    };

    if (values.view && !drawing.ink) paintGrid(pen, drawing);
    drawing.paintScenery(pen);
    if (show.includes('frames')) paintStrobe(pen, ink, drawing, this.#framesBefore(drawing.tick));
    if (show.includes('axes')) paintAxes(pen, ink, drawing);
    const avoided = drawing.paintMovers(pen);
    if (show.includes('velocity')) avoided.push(...paintVelocity(pen, ink, drawing));
    for (const { arrowFrom, boxes } of this.handles?.model.handles ?? []) {
      if (arrowFrom) pen.arrow(pen.palette.mark, arrowFrom, boxes[0] as Box, 2.5);
    }
    this.#paintOwnOverlay(pen);
    if (this.#labels.length > 0)
      placeLabels(this.#labels, surface, pen, drawing, {
        ink: ink.color,
        avoided,
        hasAxes: show.includes('axes'),
        grips: this.handles?.grips ?? [],
      });
  }

  protected drawing(blend: number): Drawing<Snapshot> {
    return this.#game.drawing?.(blend) as Drawing<Snapshot>;
  }

  protected movableThings(): Handle[] {
    return this.#game.handles?.() ?? [];
  }

  /** A reader who is playing needs every press on the field. */
  #updateHandles(): void {
    const { values, playback, language, frame, aspect } = this.#game;
    if (values.movable.length === 0 || playback.state === 'running') {
      this.handles = null;
      return;
    }
    this.handles ??= exporting(new Handles(), HANDLE_PARTS);
    this.handles.model = {
      game: this.#element,
      language,
      handles: this.movableThings().filter(({ name }) => values.movable.includes(name)),
      frame,
      aspect,
      isCloseUp: isCloseUp(frame, this.drawing(0).field),
    };
  }

  #framesBefore(tick: number): Snapshot[] {
    const { run } = this.#game;
    const ticks: number[] = [];
    for (let next = Math.ceil(tick); next > 0 && ticks.length < STROBE_FRAMES;)
      ticks.unshift((next = shownTick(next - 1, this.fps ?? STROBE_FPS, run.timing.stepSeconds)));
    return ticks.flatMap((each) => run.trace(each, each));
  }

  #paintOwnOverlay(pen: Pen): void {
    const { context } = pen;
    const overlay = Reflect.get(this.#element, 'overlay');
    if (!overlay) return this.#report('');
    // An overlay may save the context and never restore it. This value marks the state to return to.
    context.miterLimit = 9.5;
    context.save();
    context.miterLimit = 10;
    context.setTransform(pen.x(1) - pen.x(0), 0, 0, pen.y(1) - pen.y(0), pen.x(0), pen.y(0));
    context.beginPath();
    try {
      overlay(context, this.shown);
      this.#report('');
    } catch (error) {
      this.#report(sayToAuthor('overlay', { error: String(error) }));
    }
    for (let saves = 0; saves < 100 && context.miterLimit !== 9.5; saves++) context.restore();
  }

  #report(error: string): void {
    if (error !== this.#error) this.#element.requestUpdate();
    this.#error = error;
  }
}
