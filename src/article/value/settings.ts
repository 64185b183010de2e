import { EXACT_TEXT, NAME, numberIn, SWITCH, type Format } from '../../ui/settings/formats.js';
import type { Settings } from '../../ui/settings/settings.js';
import { readChoice } from '../../ui/settings/typed-text.js';
import { sayToAuthor } from './words.js';

export interface ValueValues {
  readonly for: string | null;
  readonly name: string | null;
  readonly editable: boolean | 'slider';
  readonly scale: number;
  readonly digits: number | null;
  /** These two are in the units that are shown, after `scale`. */
  readonly min: number | null;
  readonly max: number | null;
}

const EDITABLE: Format<ValueValues['editable']> = {
  input: 'checkbox',
  read(text, attribute) {
    const word = readChoice(text, ['slider'] as const);
    return word.fault ? SWITCH.read(text, attribute) : word;
  },
  takes: (attribute) => sayToAuthor('takes.editable', { attribute }),
};

const ANY_NUMBER = numberIn({ min: -1_000_000, max: 1_000_000, decimals: 6 });

export const VALUE_SETTINGS: Settings<ValueValues> = {
  for: { format: EXACT_TEXT, initial: null },
  // Only its game knows the names.
  name: { format: NAME, initial: null },
  editable: { format: EDITABLE, initial: false },
  scale: {
    format: ANY_NUMBER,
    initial: 1,
    fits: (scale) => scale !== 0,
    whyUnfit: () => sayToAuthor('zeroScale'),
  },
  digits: { format: numberIn({ min: 0, max: 6, decimals: 0 }), initial: null },
  min: { format: ANY_NUMBER, initial: null },
  max: {
    format: ANY_NUMBER,
    initial: null,
    fits: (max, { min }) => min === null || Number(max) > min,
    whyUnfit: () => sayToAuthor('lowMax'),
  },
};
