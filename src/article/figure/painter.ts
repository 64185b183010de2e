import type { FlightSnapshot } from '../../core/flight-rules.js';
import { shownTick } from '../examples/bugs.js';
import type { FlightState } from '../../games/flight/flight-state.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import { paintFlyer, sceneOf, type PaintOptions } from '../../games/flight/paint/paint.js';
import type { Scene } from '../../games/flight/rule-set.js';
import type { Surface } from '../../games/shell/view/canvas.js';
import { Pen } from '../../games/shell/view/pen.js';
import type { GapFlightLabel } from './gap-flight-label.js';
import { GHOST_STYLES, paintGhost, trailSeconds, type GhostStyle } from './ghost-look.js';
import type { Ghost } from './ghost.js';
import { placeLabels } from './labels.js';
import { paintAxes, paintGrid, paintStrobe, paintVelocity, pairsBehind } from './overlays.js';
import { sayToAuthor } from './words.js';

/** A strobe with no `fps` is of a common display. */
const [STROBE_FPS, STROBE_FRAMES] = [60, 6];

/** Paints a game with all that a figure adds to it, from the back to the front. */
export class FigurePainter {
  /** What the author's overlay last threw. */
  error = '';
  readonly #game: FlightState;
  readonly #element: GapFlight;

  constructor(game: FlightState, element: GapFlight) {
    this.#game = game;
    this.#element = element;
  }

  /** With `fps`, the picture stays at the display's last frame. A loss is shown at once. */
  get shown(): FlightSnapshot {
    const { run, values } = this.#game;
    const { snapshot } = run;
    const tick = values.fps && !snapshot.loss ? this.#shownTick(run.tick, values.fps) : run.tick;
    const [past] = tick < run.tick ? run.trace(tick, tick) : [];
    return past ? { ...past, state: snapshot.state } : snapshot;
  }

  paint(
    surface: Surface,
    blend: number,
    options: PaintOptions,
    ghosts: readonly Ghost[],
    labels: readonly GapFlightLabel[],
  ): void {
    const { run, values, language } = this.#game;
    const { look, show, frame } = options;
    const pen = new Pen(surface, frame);
    const scene = this.#sceneFor(blend, options);
    const ink = {
      color: look.ink?.(pen) ?? pen.palette.ink,
      ratio: surface.ratio,
      number: language.number,
    };

    if (values.view && !look.ink) paintGrid(pen, scene);
    look.paint(
      pen,
      values.view && frame.x < 0 ? { ...scene, pairs: pairsBehind(run, frame, scene) } : scene,
    );
    if (show.includes('frames')) paintStrobe(pen, ink, scene, this.#framesBefore(scene));
    if (show.includes('axes')) paintAxes(pen, ink, scene);
    paintFlyer(
      pen,
      run,
      scene,
      options,
      values.view ? trailSeconds(pen, scene.rules, scene.pairStep) : undefined,
    );
    const seconds =
      run.state === 'ready'
        ? null
        : (run.tick + (run.moving && !look.isStepped ? blend : 0)) * run.timing.stepSeconds;
    const ghostBoxes = ghosts.map((ghost, index) =>
      paintGhost(pen, scene, ghost, GHOST_STYLES[index] as GhostStyle, seconds),
    );
    const avoided = [...ghostBoxes, scene.rules.hitbox(scene.y)];
    if (show.includes('velocity') && !scene.world.loss)
      avoided.push(paintVelocity(pen, ink, scene));
    this.#paintOwnOverlay(pen);
    if (labels.length > 0)
      placeLabels(labels, surface, pen, scene, {
        ink: ink.color,
        avoided,
        ghosts: ghostBoxes,
        lost: scene.world.loss && run.snapshot,
        hasAxes: show.includes('axes'),
      });
  }

  #shownTick(tick: number, fps: number): number {
    return shownTick(tick, fps, Math.round(1 / this.#game.run.timing.stepSeconds));
  }

  #sceneFor(blend: number, { look }: PaintOptions): Scene {
    const { run, values } = this.#game;
    const scene = sceneOf(run, values.fps || look.isStepped ? 0 : blend);
    if (!values.fps) return scene;
    const { shown } = this;
    return shown.tick < run.tick
      ? { ...scene, ...shown, travel: shown.tick * scene.pairStep }
      : scene;
  }

  #framesBefore({ tick }: Scene): FlightSnapshot[] {
    const { run, values } = this.#game;
    const ticks: number[] = [];
    for (let next = Math.ceil(tick); next > 0 && ticks.length < STROBE_FRAMES;)
      ticks.unshift((next = this.#shownTick(next - 1, values.fps ?? STROBE_FPS)));
    return ticks.flatMap((each) => run.trace(each, each));
  }

  #paintOwnOverlay(pen: Pen): void {
    const { context } = pen;
    const { overlay } = this.#element;
    this.error = '';
    if (!overlay) return;
    // An overlay may save the context and never restore it. This value marks the state to return to.
    context.miterLimit = 9.5;
    context.save();
    context.miterLimit = 10;
    context.setTransform(pen.x(1) - pen.x(0), 0, 0, pen.y(1) - pen.y(0), pen.x(0), pen.y(0));
    context.beginPath();
    try {
      overlay(context, this.shown);
    } catch (error) {
      this.error = sayToAuthor('overlay', { error: String(error) });
    }
    for (let saves = 0; saves < 100 && context.miterLimit !== 9.5; saves++) context.restore();
  }
}
