import { ANY_TEXT, NAME, numberIn, type Format } from '../../ui/settings/formats.js';
import type { Settings } from '../../ui/settings/settings.js';
import { readChoice, readNumbers, readText, TICK } from '../../ui/settings/typed-text.js';
import { sayToAuthor } from './words.js';

/** One of a game's things, or a point. */
export type Target = string | readonly number[];

/** Writes a numbered run of names as "brick1 to brick12". */
const listed = (things: readonly string[]): string =>
  things
    .join(', ')
    .replace(/\b([a-z]+)1(?:, \1\d+)*, (\1\d+)/g, (_, name, last) => `${name}1 to ${last}`);

/** What `on` takes in a game that has these things. */
export const targetIn = (things: readonly string[]): Format<Target> => ({
  input: 'text',
  read(text) {
    const word = readChoice(text, things, { bird: 'flyer', ghost: 'ghost1' });
    return word.fault ? readNumbers(text, 2) : word;
  },
  takes: (attribute) => sayToAuthor('takes.target', { attribute, things: listed(things) }),
});

/** Any name is taken here, since only the label's game knows its things. */
const ANY_TARGET: Format<Target> = {
  ...NAME,
  read(text) {
    const point = readNumbers(text, 2);
    return point.fault ? readText(text) : point;
  },
};

export interface LabelValues {
  /** Null is its game's first thing. */
  readonly on: Target | null;
  /** With this, it measures the way from `on`. */
  readonly to: Target | null;
  readonly at: number | null;
  readonly until: number | null;
  readonly live: string | null;
}

export const LABEL_SETTINGS: Settings<LabelValues> = {
  on: { format: ANY_TARGET, initial: null },
  to: { format: ANY_TARGET, initial: null },
  at: { format: numberIn(TICK), initial: null },
  until: {
    format: {
      ...numberIn(TICK),
      takes: (attribute) => sayToAuthor('takes.until', { attribute, max: TICK.max }),
    },
    initial: null,
    fits: (until, { at }) => Number(until) >= (at ?? 0),
  },
  live: {
    format: { ...ANY_TEXT, takes: (attribute) => sayToAuthor('takes.live', { attribute }) },
    initial: null,
  },
};
