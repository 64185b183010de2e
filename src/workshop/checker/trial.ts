import type { Constants } from '../../teaching/program.js';
import { UNDEFINED } from '../sandbox/sandbox.js';
import type { Mistake, Remark } from '../words.js';

export interface Bird {
  readonly y: number;
  readonly velocity: number;
}

export interface Pipe {
  readonly x: number;
  readonly gapTop: number;
  readonly gapBottom: number;
  readonly passed?: boolean;
}

export interface PlainGame {
  readonly tick: number;
  readonly score: number;
  readonly lost: boolean;
  readonly owed: number;
  readonly bird: Bird;
  readonly pipes: readonly Pipe[];
}

/** The smallest case that shows a fault. */
export interface Example {
  readonly given: string;
  readonly got: string;
  readonly expected: string;
}

export interface Counterexample extends Example {
  readonly mistake: Mistake | null;
  /** A value that has become NaN or undefined, such as "bird.y", and which of the two. */
  readonly spoiled?: { readonly name: string; readonly value: string };
}

export type Finding =
  { readonly fault: Counterexample } | { readonly fault?: never; readonly remark?: Remark };

/**
 * Runs the learner's code once for each input, each time afresh. `probe` is the text of a function
 * of their functions and the input, and what it returns comes back.
 */
export type Try = <Output>(probe: string, inputs: readonly unknown[]) => Output[];

/**
 * Judges one step by what it does. Its cases are those that a real game can reach, simplest first,
 * so that an answer is never called wrong for what could not happen.
 */
export type Trial = (attempt: Try, constants: Constants) => Finding;

/** Wide enough for an answer that rounds to hundredths, and no wider. */
export const isNear = (value: unknown, expected: number): boolean =>
  typeof value === 'number' && Math.abs(value - expected) < 0.0051;

/** A value as a learner would write it. */
export function shown(value: unknown): string {
  if (value === UNDEFINED || value === undefined) return 'undefined';
  if (typeof value === 'number') return String(Number(value.toFixed(4)));
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`;
  return (JSON.stringify(value) ?? '').slice(0, 60);
}

/** "bird.y = 112, dt = 0.1" */
export const listed = (values: Readonly<Record<string, unknown>>): string =>
  Object.entries(values)
    .map(([name, value]) => `${name} = ${shown(value)}`)
    .join(', ');

/** The fault of a case, naming the first value in `got` that is no longer a number. */
export function faultOf(
  mistake: Mistake | null,
  given: string,
  got: Readonly<Record<string, unknown>>,
  expected: Readonly<Record<string, unknown>>,
): Finding {
  const example = { given, got: listed(got), expected: listed(expected) };
  for (const [name, values] of Object.entries(got)) {
    const value = [values]
      .flat()
      .map(shown)
      .find((text) => text === 'NaN' || text === 'undefined');
    if (value) return { fault: { ...example, mistake: null, spoiled: { name, value } } };
  }
  return { fault: { ...example, mistake } };
}

/** The first mistake whose test holds. */
export const firstThatFits = (tests: Partial<Record<Mistake, boolean>>): Mistake | null =>
  (Object.keys(tests) as Mistake[]).find((mistake) => tests[mistake]) ?? null;

export const pipeAt = (x: number, { GAP_TOP, GAP_BOTTOM }: Constants): Pipe => ({
  x,
  gapTop: GAP_TOP,
  gapBottom: GAP_BOTTOM,
  passed: false,
});

export const gameWith = (constants: Constants, values: Partial<PlainGame> = {}): PlainGame => ({
  tick: 0,
  score: 0,
  lost: false,
  owed: 0,
  bird: { y: 112, velocity: 0 },
  pipes: [pipeAt(constants.WIDTH, constants)],
  ...values,
});
