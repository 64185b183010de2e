import { PLUGIN_SETTINGS } from '../../games/flight/figure-plugin.js';
import { needingPlugin } from '../../games/shell/figure-plugin.js';
import { FLIGHT_SETTINGS, MARKUP_ONLY_ATTRIBUTES } from '../../games/flight/settings.js';
import { asParameters, attributesOf } from '../../ui/settings/markup.js';
import { readSettings } from '../../ui/settings/read-settings.js';
import { type Attribute } from '../../ui/settings/settings.js';
import {
  FULL_SCRIPT,
  GAME_TAGS,
  SCRIPT_FOR,
  PACK_CODES,
  SMALL_SCRIPT,
  type LanguageCode,
} from './table.js';
import { CHOICES, extrasOf, type Choices } from './parameters.js';

/** What an author wants on a page, whichever route takes it there. */
export interface Embed {
  readonly choices: Choices;
  /** The game's. */
  readonly attributes: readonly Attribute[];
}

/** For the routes that have no tags. */
export const parametersOf = ({ choices, attributes }: Embed): Attribute[] =>
  asParameters([...attributes, ...attributesOf(CHOICES, choices)]);

/** The id and the caption belong to the article. */
export const NOT_IN_QUERY = [...MARKUP_ONLY_ATTRIBUTES, 'id', 'caption'];

export const queryOf = (embed: Embed): Attribute[] =>
  parametersOf(embed).filter(([name]) => !NOT_IN_QUERY.includes(name));

/** The scripts, beyond the small one, that its tags need. */
const scriptsNeeded = ({ choices }: Embed): string[] =>
  [GAME_TAGS[choices.game], ...extrasOf(choices).map(([{ tag }]) => tag)].flatMap(
    (tag) => SCRIPT_FOR[tag] ?? [],
  );

const isPlain = (embed: Embed): boolean =>
  scriptsNeeded(embed).length === 0 &&
  needingPlugin(readSettings(FLIGHT_SETTINGS, embed.attributes).values, PLUGIN_SETTINGS).length ===
    0;

/** The pack for its language, or English. */
export const codeOf = ({ choices }: Embed): LanguageCode =>
  PACK_CODES.find((code) => code === choices.lang?.toLowerCase().split(/[-_]/)[0]) ?? 'en';

/** The smallest script that serves it, and whatever must go beside that. */
export const scriptsFor = (embed: Embed): string[] => [
  isPlain(embed) ? SMALL_SCRIPT : FULL_SCRIPT,
  ...(codeOf(embed) === 'en' ? [] : [`lang/${codeOf(embed)}.js`]),
  ...(codeOf(embed) !== 'en' && embed.choices.workshop
    ? [`lang/${codeOf(embed)}.workshop.js`]
    : []),
  ...scriptsNeeded(embed).filter((script) => script !== FULL_SCRIPT),
];

/** The smallest page that serves it. */
export const pageFor = (embed: Embed): string => (isPlain(embed) ? 'play.game.html' : 'play.html');
