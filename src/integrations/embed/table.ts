// All that the routes know of our elements. The snippets and the placeholder read it here, and the
// build gives it to WordPress and Hugo as JSON.
import { TUNABLE_NAMES } from '../../core/tunable.js';
import { GAME_TAGS } from '../../ui/element/place-name.js';
import { attributeOf } from '../../ui/settings/settings.js';

export { GAME_TAGS };
export type GameName = keyof typeof GAME_TAGS;

/** The attributes that only the brick game has. The small script must pass them on, and lacks that game. */
export const BRICK_ATTRIBUTES = ['start-bricks', 'start-x', 'start-vx', 'start-vy', 'start-paddle'];

/** The small script holds `<gap-flight>` alone. */
export const SMALL_SCRIPT = 'gap-flight.game.js';
export const FULL_SCRIPT = 'gap-flight.js';
/** It goes beside the full script. */
const WORKSHOP_SCRIPT = 'gap-flight.workshop.js';

/** The script that defines each of our other tags. */
export const SCRIPT_FOR: Readonly<Record<string, string>> = {
  'gap-flight-bricks': FULL_SCRIPT,
  'gap-flight-reading': FULL_SCRIPT,
  'gap-flight-inspector': FULL_SCRIPT,
  'gap-flight-lab': FULL_SCRIPT,
  'gap-flight-value': FULL_SCRIPT,
  'gap-flight-ghost': FULL_SCRIPT,
  'gap-flight-label': FULL_SCRIPT,
  'gap-flight-workshop': WORKSHOP_SCRIPT,
  'gap-flight-contents': WORKSHOP_SCRIPT,
};

/** An element that a parameter adds, on a route that has no tags. */
export interface Extra {
  readonly name: string;
  readonly tag: string;
  /** The game's slot that it goes in. With none, it goes after the game. */
  readonly slot?: string;
  /** Whether its parameter is its text. Otherwise that is a switch. */
  readonly hasText?: boolean;
  /** Another parameter that adds it, with no text. */
  readonly alsoBy?: string;
  /** Each is set by a parameter of its own, such as `lab-only`. */
  readonly attributes: readonly string[];
}

/** Three of an element, as `ghost1` to `ghost3`. They go in the game's default slot. */
const threeOf = (kind: string, attributes: string[]): Extra[] =>
  [1, 2, 3].map((number) => ({
    name: kind + number,
    tag: `gap-flight-${kind}`,
    slot: '',
    hasText: true,
    attributes,
  }));

export const EXTRAS: readonly Extra[] = [
  ...threeOf('ghost', ['bug', 'fps', 'replay', ...TUNABLE_NAMES.map(attributeOf)]),
  ...threeOf('label', ['on', 'to', 'at', 'until', 'live']).map((label) => ({
    ...label,
    alsoBy: `${label.name}-to`,
  })),
  { name: 'inspector', tag: 'gap-flight-inspector', slot: 'reading', attributes: ['only'] },
  { name: 'reading', tag: 'gap-flight-reading', slot: 'reading', attributes: [] },
  { name: 'lab', tag: 'gap-flight-lab', attributes: ['only'] },
  { name: 'workshop', tag: 'gap-flight-workshop', attributes: [] },
];

/** The languages that we ship, and in each the link that is shown if the game cannot be. */
export const PLAY_LINKS = {
  en: 'Play Gap Flight',
  es: 'Jugar a Gap Flight',
  de: 'Gap Flight spielen',
  fr: 'Jouer à Gap Flight',
  ja: 'Gap Flight で遊ぶ',
};
export type LanguageCode = keyof typeof PLAY_LINKS;

/** All but English, which is built in. */
export const PACK_CODES = ['es', 'de', 'fr', 'ja'] satisfies LanguageCode[];
