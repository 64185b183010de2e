import { FLIGHT_SETTINGS, type FlightValues } from '../../games/flight/settings.js';
import { numberIn, type Format } from '../../ui/settings/formats.js';
import type { Settings } from '../../ui/settings/settings.js';
import { readChoice, readNumbers, TICK } from '../../ui/settings/typed-text.js';
import { sayToAuthor } from './words.js';

const OVERRIDES = [
  'bug',
  'fps',
  'replay',
  'gravity',
  'flapVelocity',
  'pairSpeed',
  'gapHeight',
  'spawnInterval',
  'rules',
] as const;

/** Null is a value that the ghost takes from its game. */
export type GhostValues = {
  readonly [Name in (typeof OVERRIDES)[number]]: FlightValues[Name] | null;
};

export const GHOST_SETTINGS = Object.fromEntries(
  OVERRIDES.map((name) => [name, { ...FLIGHT_SETTINGS[name], applies: undefined, initial: null }]),
) as unknown as Settings<GhostValues>;

const TARGETS = ['flyer', 'gap', 'upper', 'lower', 'hit', 'ghost1', 'ghost2', 'ghost3'] as const;
export type Target = (typeof TARGETS)[number] | readonly number[];

const TARGET: Format<Target> = {
  input: 'text',
  read(text) {
    const word = readChoice(text, TARGETS, { bird: 'flyer', ghost: 'ghost1' });
    return word.fault ? readNumbers(text, 2) : word;
  },
  takes: (attribute) => sayToAuthor('takes.target', { attribute }),
};

export interface LabelValues {
  readonly on: Target;
  readonly at: number | null;
  readonly until: number | null;
}

export const LABEL_SETTINGS: Settings<LabelValues> = {
  on: { format: TARGET, initial: 'flyer' },
  at: { format: numberIn(TICK), initial: null },
  until: {
    format: numberIn(TICK),
    initial: null,
    fits: (until, { at }) => Number(until) >= (at ?? 0),
  },
};
