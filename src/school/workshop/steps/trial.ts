import type { Constants } from '../../../article/examples/plain-game.js';
import type { Message } from '../messages/message.js';
import type { FileSizes } from '../sandbox/inside/media.js';
import type { Probe } from '../sandbox/inside/tools.js';
import type { Game, Pipe } from '../sandbox/game.js';
import type { Mistake, Remark } from './words.js';

/** The smallest case that shows a mistake. Each part is a list of values, or one sentence. */
export type Example = Readonly<Record<'given' | 'got' | 'expected', readonly Message[]>>;

/** How the result of one case differs from what it should be. */
export interface Mismatch {
  readonly mistake: Mistake | null;
  readonly example: Example | null;
  /** A sentence that comes before the mistake's own, such as which value has become NaN. */
  readonly detail?: Message;
}

export interface Case<Input, Output> {
  readonly input: Input;
  readonly output: Output;
  readonly mismatch: Mismatch | null;
}

/**
 * One way to test a step. Its inputs are states that a real game can reach, simplest first, so an
 * answer is never called wrong for what could not happen.
 */
export interface Trial<Input = unknown, Output = unknown> {
  readonly inputs: readonly Input[];
  /** Runs the learner's code on one input. */
  readonly probe: Probe<Input, Output>;
  judge(input: Input, output: Output): Mismatch | null;
  /** Names the mistake, from the pattern of right and wrong cases. */
  diagnose?(cases: readonly Case<Input, Output>[]): Mistake | null;
  /** For when every case is right. */
  remark?(cases: readonly Case<Input, Output>[]): Remark | null;
}

/** A step's trials, in order. A later one may assume that the earlier ones have passed. */
export type Trials = (constants: Constants, files: FileSizes) => readonly Trial[];

/** Checks a trial's own types, so that it can stand in a list with others. */
export const trial = <Input, Output>(definition: Trial<Input, Output>): Trial =>
  definition as Trial;

/** Wide enough for an answer that rounds to hundredths, and no wider. */
export const isNear = (value: unknown, expected: number): boolean =>
  typeof value === 'number' && Math.abs(value - expected) < 0.0051;

/** The first mistake whose test holds. */
export const firstThatFits = (tests: Partial<Record<Mistake, boolean>>): Mistake | null =>
  (Object.keys(tests) as Mistake[]).find((mistake) => tests[mistake]) ?? null;

export const pipeAt = (x: number, { GAP_TOP, GAP_BOTTOM }: Constants): Pipe => ({
  x,
  gapTop: GAP_TOP,
  gapBottom: GAP_BOTTOM,
  passed: false,
});

/** Late in a good round. No number of the game's is small here, so none passes for another by chance. */
export const LATE = { tick: 30_001, score: 125 } as const;

/** The same pipe with its gap this much lower. The usual gap is as far from the ceiling as from the floor, which hides a mix-up of the two. */
export const withGapMoved = (pipe: Pipe, by: number): Pipe => ({
  ...pipe,
  gapTop: pipe.gapTop + by,
  gapBottom: pipe.gapBottom + by,
});

/** What code may take a pipe to be, if it has a fixed number for one edge of the gap or for both. */
export const withFixedEdges = (pipe: Pipe, { GAP_TOP, GAP_BOTTOM }: Constants): Pipe[] => [
  { ...pipe, gapTop: GAP_TOP, gapBottom: GAP_BOTTOM },
  { ...pipe, gapTop: GAP_TOP },
  { ...pipe, gapBottom: GAP_BOTTOM },
];

export const gameWith = (constants: Constants, values: Partial<Game> = {}): Game => ({
  tick: 0,
  score: 0,
  lost: false,
  owed: 0,
  bird: { y: 112, velocity: 0 },
  pipes: [pipeAt(constants.WIDTH, constants)],
  ...values,
});
