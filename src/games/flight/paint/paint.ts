import { centerOf, type Box } from '../../../core/box.js';
import type { FlightRun } from '../../../core/flight-run.js';
import type { InterpolatedFrame } from '../../../core/interpolate.js';
import type { Surface } from '../../shell/view/canvas.js';
import { Pen } from '../../shell/view/pen.js';
import type { Picture } from './flyer-picture.js';
import { paintOverlays } from './overlays.js';
import type { Look, Scene } from '../rule-set.js';
import type { Overlay } from '../settings.js';

export interface PaintOptions {
  readonly look: Look;
  /** The part of the world that is shown. */
  readonly frame: Box;
  /** The author's own flyer, once it has loaded. */
  readonly picture: Picture | null;
  readonly show: readonly Overlay[];
  /** Whether the reader can start it. */
  readonly isPlayable: boolean;
}

/**
 * Its solid part gets a little more area than the hitbox, since few pictures fill their corners.
 * A long picture is larger still, so that it reaches every side of the hitbox.
 */
function paintPicture(pen: Pen, scene: Scene, { image, solid }: Picture, tilt: number): void {
  const box = scene.rules.hitbox(scene.y);
  const stretch = Math.sqrt((image.width * solid.width) / (image.height * solid.height)) || 1;
  const size = Math.max(
    1.2 * Math.sqrt(box.width * box.height),
    box.width / stretch,
    box.height * stretch,
  );
  const [width, height] = [(size * stretch) / solid.width, size / stretch / solid.height];
  const middle = centerOf(solid);
  pen.shape(
    '#0000',
    centerOf(box),
    (path) => path.drawImage(image, -width * middle.x, -height * middle.y, width, height),
    tilt,
  );
}

/** `frame` is the run as it is drawn. */
export function sceneOf(
  run: FlightRun,
  frame: InterpolatedFrame,
  { isPlayable }: PaintOptions,
): Scene {
  const rules = run.ruleSet;
  const { world, tick, y, velocity, pairs } = frame;
  const pairStep = rules.pairStep(run.options);
  const travel = Math.min(tick, run.lossTick ?? Infinity) * pairStep;
  const comingPair =
    isPlayable && run.isAtStart ? rules.measure(run.startWorld).pairs[0] : undefined;
  return { rules, world, tick, y, velocity, pairs, pairStep, travel, comingPair };
}

/** The flyer, and the overlays on top of it. */
export function paintFlyer(
  pen: Pen,
  run: FlightRun,
  scene: Scene,
  { look, picture, show }: PaintOptions,
  trailSeconds?: number,
): void {
  if (picture) paintPicture(pen, scene, picture, pen.reducesMotion ? 0 : (look.tilt?.(scene) ?? 0));
  else look.paintFlyer?.(pen, scene);
  paintOverlays(pen, run, scene, show, look.ink?.(pen), trailSeconds);
}

export function paintFlight(
  surface: Surface,
  run: FlightRun,
  blend: number,
  options: PaintOptions,
): void {
  const scene = sceneOf(run, run.interpolate(options.look.isStepped ? 0 : blend), options);
  const pen = new Pen(surface, options.frame);
  options.look.paint(pen, scene);
  paintFlyer(pen, run, scene, options);
}
