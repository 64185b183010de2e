import type { Box, FlightWorld } from '../../core/flight-rules.js';
import { blocksOf, centerOf } from '../../core/geometry.js';
import { clamp } from '../../core/limits.js';
import type { RuleSet, Scene } from '../../flight/rule-set.js';
import type { Pen } from '../../shell/view/pen.js';
import { CONSTANTS } from '../../experiments/program.js';
import type { StepName } from '../steps.js';
import { Easel } from './easel.js';
import type { Moment } from './flight.js';
import { basics, CANVAS } from './rule-set.js';
import { frameSecondsFor } from './scenarios.js';

const { BIRD_SIZE } = CONSTANTS;
const GUTTER = 12;
const RIGHT_PANE = { ...CANVAS, x: CANVAS.width + GUTTER };

/** One scripted flight through a learner's answer and through ours, a moment for each frame. */
export interface Recordings {
  readonly yours: readonly Moment[];
  readonly ours: readonly Moment[];
  /** The first frame at which they differ. Two ways to draw differ all along. */
  readonly parting: number | null;
}

function paintPane(pen: Pen, { rules }: Scene, pane: Box, { game }: Moment, color: string): void {
  const { context, palette } = pen;
  const placed = (box: Box): Box => ({ ...box, x: box.x + pane.x });
  context.save();
  context.beginPath();
  context.rect(pen.x(pane.x), 0, pen.x(pane.width), pen.y(pane.height));
  context.clip();
  pen.fill(palette.ink, pane, 0.04);
  for (const pipe of game.pipes) {
    for (const block of blocksOf(rules, pipe))
      pen.fill(palette.block, placed(block), pipe.passed ? 0.35 : 1);
  }
  // A bird that has shot out of the field is shown where it left.
  const bird = placed(
    rules.hitbox(clamp(game.bird.y, -BIRD_SIZE / 2, pane.height - BIRD_SIZE / 2)),
  );
  pen.fill(color, bird);
  if (game.lost) pen.ring(color, centerOf(bird), 14, 2);
  context.restore();
}

/** Rules that only turn the pages of two recordings, and a look that lays them side by side. */
export function sideBySide(step: StepName, { yours, ours, parting }: Recordings): RuleSet {
  const at = (moments: readonly Moment[], { tick }: FlightWorld): Moment =>
    (moments[tick] ?? moments.at(-1)) as Moment;
  const [yourEasel, ourEasel] = [new Easel(), new Easel()];
  return {
    ...basics(frameSecondsFor(step)),
    ready: () => ({ tick: 0, score: 0, loss: null }),
    start: (world) => world,
    flap: (world) => world,
    step: (world) => ({ ...world, tick: world.tick + 1 }),
    measure: (world) => ({ ...at(yours, world).game.bird, pairs: [] }),
    look: {
      isStepped: true,
      frame: () => ({ ...CANVAS, width: RIGHT_PANE.x + RIGHT_PANE.width }),
      paint(pen, scene) {
        const { flyer, mark, block } = pen.palette;
        const hasParted = parting !== null && scene.world.tick >= parting;
        if (step === 'draw') {
          yourEasel.paint(pen, CANVAS, at(yours, scene.world));
          ourEasel.paint(pen, RIGHT_PANE, at(ours, scene.world));
        } else {
          paintPane(pen, scene, CANVAS, at(yours, scene.world), hasParted ? mark : flyer);
          paintPane(pen, scene, RIGHT_PANE, at(ours, scene.world), flyer);
        }
        pen.outline(hasParted ? mark : block, CANVAS, hasParted ? 3 : 1);
        pen.outline(block, RIGHT_PANE);
      },
    },
  };
}
