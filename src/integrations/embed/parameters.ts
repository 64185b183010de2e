import { ANY_TEXT, numberIn, oneOf, SWITCH } from '../../ui/settings/formats.js';
import { RESERVED_NAMES } from '../../ui/settings/read-settings.js';
import type { Attribute, Settings } from '../../ui/settings/settings.js';
import { BRICK_ATTRIBUTES, EXTRAS, GAME_TAGS, type Extra, type GameName } from './table.js';

/** Where there are no tags, these choose the elements. All other parameters are the game's attributes. */
export interface Choices extends Readonly<Record<string, string | number | boolean | null>> {
  readonly game: GameName;
  readonly lang: string | null;
  readonly id: string | null;
  readonly caption: string | null;
  /** In CSS pixels. It becomes `--gap-flight-width`. */
  readonly width: number | null;
}

const TEXT = { format: ANY_TEXT, initial: null };

export const CHOICES = {
  game: { format: oneOf(Object.keys(GAME_TAGS)), initial: 'flight' },
  lang: TEXT,
  id: TEXT,
  caption: TEXT,
  width: { format: numberIn({ min: 120, max: 2000, decimals: 0 }), initial: null },
  ...Object.fromEntries(
    EXTRAS.flatMap(({ name, hasText, attributes }) => [
      [name, hasText ? TEXT : { format: SWITCH, initial: false }],
      ...attributes.map((attribute) => [`${name}-${attribute}`, TEXT]),
    ]),
  ),
} as Settings<Choices>;

for (const { name, tag } of EXTRAS)
  RESERVED_NAMES.set(name, `the tag has no such attribute. Add the element <${tag}>.`);
for (const name of BRICK_ATTRIBUTES)
  RESERVED_NAMES.set(name, 'it is an attribute of <gap-flight-bricks> only.');
RESERVED_NAMES.set('game', 'the brick game is the tag <gap-flight-bricks>.');
RESERVED_NAMES.set('caption', 'put <p slot="caption"> inside the tag.');

/** The elements that these choices add, with their attributes. */
export const extrasOf = (choices: Choices): [Extra, Attribute[]][] =>
  EXTRAS.filter(({ name, alsoBy = name }) => choices[name] || choices[alsoBy]).map((extra) => [
    extra,
    extra.attributes
      .map((attribute): Attribute => [
        attribute,
        String(choices[`${extra.name}-${attribute}`] ?? ''),
      ])
      .filter(([, text]) => text),
  ]);
