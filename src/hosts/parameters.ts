import { anyOf, oneOf, SWITCH } from '../settings/formats.js';
import { PARTS, type Extra, type Settings } from '../settings/settings.js';
import { GAME_NAMES, type GameName } from './names.js';

/** Where there are no tags, these choose the elements. All other parameters are the game's attributes. */
export interface Choices extends Record<Extra, boolean> {
  readonly game: GameName;
  readonly inspectorOnly: readonly string[];
  readonly labOnly: readonly string[];
}

const EXTRA = { format: SWITCH, initial: false };

export const CHOICES: Settings<Choices> = {
  game: { format: oneOf(GAME_NAMES), initial: 'flight' },
  reading: EXTRA,
  inspector: { ...EXTRA, applies: ({ game }) => game === 'flight' },
  inspectorOnly: {
    format: anyOf(PARTS.inspector),
    initial: [],
    applies: ({ inspector }) => inspector,
  },
  lab: EXTRA,
  labOnly: { format: anyOf(PARTS.lab), initial: [], applies: ({ lab }) => lab },
  workshop: EXTRA,
};

/** The `only` attribute of an extra, if it has one. */
export const onlyOf = (extra: Extra, { inspectorOnly, labOnly }: Partial<Choices>): string =>
  (extra === 'inspector' ? inspectorOnly : extra === 'lab' ? labOnly : [])?.join(' ') ?? '';
