import type { Box, FlightWorld } from '../../core/flight-rules.js';
import { blocksOf } from '../../core/geometry.js';
import type { RuleSet, Scene } from '../../flight/rule-set.js';
import type { Pen } from '../../shell/pen.js';
import { isNear } from '../checker/trial.js';
import { programOf } from '../program.js';
import type { Engine } from '../sandbox/engine.js';
import type { Sources, StepName } from '../steps.js';
import { Easel } from './easel.js';
import { frame, LearnerFlight, type Moment } from './flight.js';
import { basics, CANVAS } from './rule-set.js';
import { frameSecondsFor, SCENARIOS, type Scenario } from './scenarios.js';

const SECONDS_BEFORE = 1.2;
const SECONDS_AFTER = 3;
const GUTTER = 12;
const RIGHT_PANE = { ...CANVAS, x: CANVAS.width + GUTTER };

/** One scripted flight through a learner's answer and through ours, a moment for each frame. */
export interface Comparison {
  readonly scenario: Scenario['name'];
  readonly yours: readonly Moment[];
  readonly ours: readonly Moment[];
  /** The first frame at which they differ. Two ways to draw differ all along. */
  readonly parting: number | null;
  /** The frames that are worth watching. */
  readonly from: number;
  readonly to: number;
  readonly rules: RuleSet;
}

function fly(
  engine: Engine,
  sources: Sources,
  step: StepName,
  { setUp, frames, before }: Scenario,
): Moment[] {
  const flight = new LearnerFlight(engine, programOf(sources).text);
  const moments = [flight.begin({ setUp, draws: step === 'draw' })];
  for (let index = 0; index < frames; index++) {
    const [last, action] = [moments[index] as Moment, before?.(index)];
    moments.push(
      flight.after(action ? flight.after(last, action) : last, frame(frameSecondsFor(step))),
    );
  }
  flight.close();
  return moments;
}

const numbersOf = ({ game: { lost, score, bird, pipeCount, pipes } }: Moment): number[] => [
  ...[Number(lost), score, bird.y, bird.velocity, pipeCount],
  ...pipes.flatMap(({ x, gapTop, gapBottom }) => [x, gapTop, gapBottom]),
];

function differ(one: Moment, other: Moment): boolean {
  const expected = numbersOf(other);
  return numbersOf(one).some((value, index) => !isNear(value, expected[index] ?? NaN));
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
    for (const block of blocksOf(rules, { passed: false, ...pipe }))
      pen.fill(palette.block, placed(block), pipe.passed ? 0.35 : 1);
  }
  const bird = placed(rules.hitbox(game.bird.y));
  pen.fill(color, bird);
  if (game.lost)
    pen.ring(color, { x: bird.x + bird.width / 2, y: bird.y + bird.height / 2 }, 14, 2);
  context.restore();
}

/** Rules that only turn the pages of two recordings, and a look that lays them side by side. */
function rulesFor(
  step: StepName,
  { yours, ours, parting }: Pick<Comparison, 'yours' | 'ours' | 'parting'>,
): RuleSet {
  const at = (moments: readonly Moment[], { tick }: FlightWorld): Moment =>
    (moments[tick] ?? moments.at(-1)) as Moment;
  const [yourEasel, ourEasel] = [new Easel({ maySmear: true }), new Easel({ maySmear: false })];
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
        pen.outline(hasParted ? mark : block, CANVAS, hasParted ? 2 : 1);
        pen.outline(block, RIGHT_PANE);
      },
    },
  };
}

/** The first flight in which a wrong answer parts from ours. Null if its fault shows in none. */
function compareAmong(
  engine: Engine,
  step: StepName,
  source: string,
  others: Sources,
): Comparison | null {
  for (const scenario of SCENARIOS[step]) {
    const yours = fly(engine, { ...others, [step]: source }, step, scenario);
    if (yours.at(-1)?.failure) return null;
    const ours = fly(engine, { ...others, [step]: undefined }, step, scenario);
    const parting =
      step === 'draw'
        ? null
        : yours.findIndex((moment, index) => differ(moment, ours[index] as Moment));
    if (parting === -1) continue;

    const frames = (seconds: number): number => Math.round(seconds / frameSecondsFor(step));
    const from = Math.max((parting ?? 0) - frames(SECONDS_BEFORE), 0);
    const to = Math.min((parting ?? Infinity) + frames(SECONDS_AFTER), scenario.frames);
    const rules = rulesFor(step, { yours, ours, parting });
    return { scenario: scenario.name, yours, ours, parting, from, to, rules };
  }
  return null;
}

/**
 * The flights are timed for our answers, so the learner's other steps come in only if this one
 * cannot do without their helpers.
 */
export const compare = (
  engine: Engine,
  step: StepName,
  source: string,
  others: Sources,
): Comparison | null =>
  compareAmong(engine, step, source, {}) ??
  (Object.keys(others).length > 0 ? compareAmong(engine, step, source, others) : null);
