import type { Box } from './box.js';
import type { Range } from './limits.js';
import type { Progress, RunSnapshot, Timing } from './run.js';
import type { Gaps, Stage } from './standard/course.js';
import type { Pose, Tunable, TunableName, Tuning } from './tunable.js';

export type LossCause = 'ceiling' | 'floor' | 'upper' | 'lower';

export interface Loss {
  readonly cause: LossCause;
  /** The spawn index of the pair that was hit. */
  readonly pair: number | null;
  /** How far the flyer went past the border or the edge of the gap, in display units. */
  readonly depth: number;
}

export interface FlightWorld extends Progress {
  readonly loss: Loss | null;
}

export interface PairPlace {
  readonly x: number;
  readonly gapTop: number;
  readonly gapBottom: number;
  readonly passed: boolean;
}

export interface NumberedPair extends PairPlace {
  /** In order of spawning, from 0. */
  readonly index: number;
}

/** A world in display units. */
export interface Flight {
  readonly y: number;
  readonly velocity: number;
  readonly pairs: readonly NumberedPair[];
}

export interface PairSnapshot extends NumberedPair {
  /** Unique within the run, across generations. */
  readonly id: string;
}

export interface LossSnapshot {
  readonly cause: LossCause;
  readonly pairId: string | null;
  readonly depth: number;
}

export interface FlightSnapshot extends RunSnapshot<'lost'> {
  readonly y: number;
  readonly velocity: number;
  /** Left to right. */
  readonly pairs: readonly PairSnapshot[];
  readonly loss: LossSnapshot | null;
}

/** What a world is built from, already checked. */
export interface Course extends Partial<Tuning & Pose> {
  readonly seed: number;
  readonly draws?: readonly number[];
  readonly stages?: readonly Stage[];
  readonly gaps?: Gaps;
}

export interface ScoreKeeping {
  readonly places: number;
  /** Whether the list may be kept between visits. */
  readonly storable: boolean;
  /** Whether a score counts as soon as it is made, or only once the run is lost. */
  readonly countsAt: 'point' | 'loss';
}

export type Phase = 'move' | 'collide' | 'score' | 'spawn';

/** How a step works, for the inspector to explain. */
export interface Workings {
  /** In the order that they run. */
  readonly phases: readonly Phase[];
  /** How the flyer moves. `sixteenths` is velocity first, in whole sixteenths of a pixel. */
  readonly motion: 'arc' | 'velocity-first' | 'position-first' | 'sixteenths';
  /** Whether collision is tested over the whole step, and not only at its end. */
  readonly isSwept: boolean;
}

/**
 * A rule set: pure functions from a world to the next, and a declaration of everything in
 * which rule sets differ. The shell never asks which one it has.
 */
export interface FlightRules<World extends FlightWorld = FlightWorld> {
  readonly timing: Timing;
  /** The space that the flyer may use, in display units. */
  readonly field: { readonly width: number; readonly height: number };
  readonly pairWidth: number;
  readonly units: {
    readonly length: 'px' | 'cells';
    readonly velocity: 'px/s' | 'px/tick' | 'cells/s';
  };
  readonly workings: Workings;
  /** Values of `KeyboardEvent.key` in lower case, beyond those that every game has. */
  readonly keys: { readonly flap: readonly string[]; readonly pause: readonly string[] };
  /** Whether a held key flaps at every repeat. Only rules that are wrong on purpose say so. */
  readonly flapRepeats?: boolean;
  /** The numbers that an author may change. Rules that have any also take `stages`. */
  readonly tunables?: Readonly<Partial<Record<TunableName, Tunable>>>;
  readonly takesGaps?: boolean;
  /** Whether every course depends on the seed. Otherwise only one with random `gaps` does. */
  readonly seeded?: boolean;
  /** Whether Start is a flap. Flap is then Start in Ready, and Reset in Lost once the flyer rests. */
  readonly flapRestarts?: boolean;
  /** Whether a pair that leaves the field is moved to the back of the line, and not forgotten. */
  readonly reusesPairs?: boolean;
  readonly scoreKeeping?: ScoreKeeping;
  /** What each of the `draws` may be. A rule set without this takes none. */
  drawRange?(index: number): Range;

  ready(course: Course): World;
  start(world: World): World;
  /** Tests a started world where it stands, since an author may have posed it in a block or past a pair. */
  judge?(world: World): World;
  flap(world: World): World;
  step(world: World): World;
  /** Whether a lost world still moves, and so is still to be stepped. */
  isFalling?(world: World): boolean;
  measure(world: World): Flight;
  /** How far the pairs move in a tick, in display units. */
  pairStep(course: Course): number;
  /** The box that is tested against the blocks when the flyer is at `y`. */
  hitbox(y: number): Box;
}
