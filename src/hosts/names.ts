export const GAME_TAGS = { flight: 'gap-flight', bricks: 'gap-flight-bricks' } as const;
export type GameName = keyof typeof GAME_TAGS;
export const GAME_NAMES = Object.keys(GAME_TAGS) as readonly GameName[];

/** The small script holds `<gap-flight>` alone. */
export const SMALL_SCRIPT = 'gap-flight.game.js';
export const FULL_SCRIPT = 'gap-flight.js';
/** It goes beside the full script. */
export const WORKSHOP_SCRIPT = 'gap-flight.workshop.js';

/** The script that defines each of our other tags. */
export const SCRIPT_FOR = {
  'gap-flight-bricks': FULL_SCRIPT,
  'gap-flight-reading': FULL_SCRIPT,
  'gap-flight-inspector': FULL_SCRIPT,
  'gap-flight-lab': FULL_SCRIPT,
  'gap-flight-value': FULL_SCRIPT,
  'gap-flight-workshop': WORKSHOP_SCRIPT,
} as const;

/** The languages that we ship, and in each the link that stands in for a game. */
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
