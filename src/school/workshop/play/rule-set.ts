import type { FlightWorld, Loss } from '../../../core/flight-rules.js';
import { clamp } from '../../../core/limits.js';
import type { Look, RuleSet } from '../../../games/flight/rule-set.js';
import type { Pen } from '../../../games/shell/view/pen.js';
import { CONSTANTS } from '../../../article/examples/plain-game.js';
import type { Action } from '../sandbox/inside/player.js';
import type { KeyPress } from '../sandbox/inside/tools.js';
import type { CanvasReplayer } from './canvas-replayer.js';
import type { LearnerFlight, Moment } from './flight.js';
import { Pace } from './pace.js';

const { WIDTH, HEIGHT, BIRD_X, BIRD_SIZE, PIPE_WIDTH, PIPE_SPEED } = CONSTANTS;

/** Every moment is kept for rewinding, so a flight cannot go on for ever. */
export const MAX_SECONDS = 120;
export const MAX_STORED_CHARACTERS = 40_000_000;
/** How long a game that plays on after its loss is followed. */
const SECONDS_AFTER_LOSS = 4;
const MAX_SCORE = 99_999;

/** What the workshop's rule sets have in common. */
export function basics(
  stepSeconds: number,
): Omit<RuleSet, 'ready' | 'start' | 'judge' | 'flap' | 'step' | 'measure'> {
  return {
    timing: { stepSeconds, frameSeconds: 0.1 },
    field: { width: WIDTH, height: HEIGHT },
    pairWidth: PIPE_WIDTH,
    units: { length: 'px', velocity: 'px/s' },
    workings: { phases: ['move', 'spawn', 'collide', 'score'], motion: 'arc', isSwept: false },
    keys: { flap: [], pause: [] },
    pairStep: () => PIPE_SPEED * stepSeconds,
    hitbox: (y) => ({ x: BIRD_X, y, width: BIRD_SIZE, height: BIRD_SIZE }),
  };
}

export interface LearnerWorld extends FlightWorld {
  readonly moment: Moment;
  readonly lossTick: number | null;
  /** Whether the flight has reached its limit, and stands still. */
  readonly isAtLimit: boolean;
}

/** A learner's code says only that the game is lost, so the cause is whatever lies nearest. */
function lossIn({ bird: { y }, pipes }: Moment['game']): Loss {
  const [pipe] = [...pipes].sort((a, b) => Math.abs(a.x - BIRD_X) - Math.abs(b.x - BIRD_X));
  if (!pipe || y < 1 || y + BIRD_SIZE > HEIGHT - 1)
    return { cause: y < HEIGHT / 2 ? 'ceiling' : 'floor', pair: null, depth: 0 };
  const [above, below] = [pipe.gapTop - y, y + BIRD_SIZE - pipe.gapBottom];
  const depth = Math.max(above, below, 0);
  return { cause: above > below ? 'upper' : 'lower', pair: pipe.index, depth };
}

/** Whether a round is lost at this moment, and gets no life back. `after` gives the next frame, as long as there is one. */
export function isLostAt(moment: Moment, after: (moment: Moment) => Moment | undefined): boolean {
  let last = moment;
  while (last.game.lost && !last.isOver) {
    const next = after(last);
    if (!next || next === last) break;
    last = next;
  }
  return last.game.lost;
}

export const outcomeOf = ({ game }: Moment, isLost: boolean): Omit<FlightWorld, 'tick'> => ({
  score: clamp(Math.floor(game.score) || 0, 0, MAX_SCORE),
  loss: isLost ? lossIn(game) : null,
});

/** The look of a game that the learner's code draws. Its canvas is white, whatever the page's colors. */
export const learnerLook = (paint: (pen: Pen, world: FlightWorld) => void): Look => ({
  isStepped: true,
  ink: () => '#1d4fd7',
  paint: (pen, { world }) => paint(pen, world),
});

export interface Playing {
  readonly frameSeconds: number;
  readonly replayer: CanvasReplayer;
  /** The keys that went down at a tick. The run's log knows only that something did. */
  pressesAt(tick: number): readonly KeyPress[];
  /** What `localStorage` holds as a flight begins. */
  stored(): Moment['stored'];
}

/** A learner's functions as a rule set. Each tick is one call of their `onFrame`, and one of their `draw`. */
export function learnerRules(
  flight: LearnerFlight,
  { frameSeconds, replayer, pressesAt, stored }: Playing,
): RuleSet<LearnerWorld> {
  const nextFrame = { seconds: frameSeconds };
  const pace = new Pace();

  function worldOf(moment: Moment, tick: number, before?: LearnerWorld): LearnerWorld {
    const isLost = !before?.loss && isLostAt(moment, (each) => flight.after(each, nextFrame));
    const { score, loss: newLoss } = outcomeOf(moment, isLost);
    const loss = before?.loss ?? newLoss;
    return {
      moment,
      tick,
      score,
      loss,
      lossTick: before?.lossTick ?? (loss && tick),
      isAtLimit:
        tick * frameSeconds >= MAX_SECONDS || moment.storedCharacters > MAX_STORED_CHARACTERS,
    };
  }
  const after = (world: LearnerWorld, action: Action): Moment =>
    world.isAtLimit ? world.moment : flight.after(world.moment, action);

  return {
    ...basics(frameSeconds),
    get timing() {
      return { stepSeconds: frameSeconds, frameSeconds: pace.frameSeconds(frameSeconds) };
    },
    seeded: true,
    ready: ({ seed }) => worldOf(flight.begin({ seed, callsDraw: true, stored: stored() }), 0),
    start: (world) => world,
    flap: (world) =>
      // The frames up to the next life have been played already, to see whether there is one.
      (world.moment.game.lost ? [] : pressesAt(world.tick)).reduce(
        (each, press) => worldOf(after(each, { press }), each.tick, each),
        world,
      ),
    step: (world) =>
      worldOf(
        pace.measure(() => after(world, nextFrame)),
        world.tick + 1,
        world,
      ),
    isFalling: (world) =>
      world.lossTick !== null &&
      (world.tick - world.lossTick) * frameSeconds < SECONDS_AFTER_LOSS &&
      JSON.stringify(after(world, nextFrame).game) !== JSON.stringify(world.moment.game),
    measure: ({ moment: { game } }) => ({ ...game.bird, pairs: game.pipes }),
    look: learnerLook((pen, world) => replayer.paint(pen, (world as LearnerWorld).moment)),
  };
}
