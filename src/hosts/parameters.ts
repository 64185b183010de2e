import { anyOf, oneOf, SWITCH, type Format } from '../settings/formats.js';
import { PARTS, type Extra, type Settings } from '../settings/settings.js';
import { readExact } from '../settings/typed-text.js';
import { GAME_NAMES, PACK_CODES, type GameName } from './names.js';

/** Where there are no tags, these choose the elements. All other parameters are the game's attributes. */
export interface Choices extends Record<Extra, boolean> {
  readonly game: GameName;
  readonly lang: string | null;
  readonly inspectorOnly: readonly string[];
  readonly labOnly: readonly string[];
}

const EXTRA = { format: SWITCH, initial: false };

/** A form offers the packs, but any tag is taken, such as `es-MX` or one that an author has a table for. */
const LANGUAGE: Format<string> = { ...oneOf(PACK_CODES), read: readExact };

export const CHOICES: Settings<Choices> = {
  game: { format: oneOf(GAME_NAMES), initial: 'flight' },
  lang: { format: LANGUAGE, initial: null },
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
