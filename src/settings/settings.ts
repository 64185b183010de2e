import type { Format } from './formats.js';

export interface Setting<Value, Values> {
  readonly format: Format<Value>;
  readonly initial: Value;
  /** Whether a new value starts the run afresh. Otherwise it changes the view alone. */
  readonly resetsRun?: boolean;
  /** Whether it means anything, given the settings that stand before it in the table. */
  applies?(values: Values): boolean;
  /** Whether a value that reads well also suits the settings before it. */
  fits?(value: Value, values: Values): boolean;
  /** Whether only the author's markup may set it, and never a link or a query. */
  readonly isMarkupOnly?: boolean;
  /** Whether the other settings make no sense without it. */
  isNeeded?(values: Values): boolean;
  /** For a setting that also takes an object, which no attribute can hold. It throws for a bad one. */
  checkObject?(given: object): Value;
}

/** All that an author can set on one element, by property name. */
export type Settings<Values> = { readonly [Name in keyof Values]: Setting<Values[Name], Values> };

export type NameOf<Values> = keyof Values & string;
export type Attribute = readonly [name: string, text: string];

/** The attributes of every game, so that one game can say that it does not take another's. */
export const GAME_ATTRIBUTES = [
  'rules',
  'stages',
  'gravity',
  'flap-velocity',
  'pair-speed',
  'gap-height',
  'spawn-interval',
  'gaps',
  'seed',
  'replay',
  'at',
  'until',
  'loop',
  'look',
  'flyer-src',
  'controls',
  'playback-rate',
  'show',
  'remember',
];

export const namesOf = <Values>(settings: Settings<Values>): NameOf<Values>[] =>
  Object.keys(settings) as NameOf<Values>[];

export const attributeOf = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A property's value as attribute text, or null for no attribute. */
export function attributeText(format: Format<unknown>, value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (Array.isArray(value)) return value.length > 0 ? value.join(' ') : (format.none ?? null);
  if (format.input === 'checkbox' && typeof value === 'boolean') return value ? '' : null;
  return String(value);
}

/** The elements that can come with a game. Each is `<gap-flight-NAME>`, and a parameter where there are no tags. */
export const EXTRAS = ['reading', 'inspector', 'lab', 'workshop'] as const;
export type Extra = (typeof EXTRAS)[number];

/** The parts that `only` can choose from. */
export const PARTS = {
  inspector: ['timeline', 'plot', 'loss', 'step', 'tuning', 'copy'],
  lab: ['motion', 'gap', 'point', 'bugs', 'matrix'],
} as const;
