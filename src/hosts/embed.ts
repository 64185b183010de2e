import { asParameters } from '../settings/markup.js';
import type { Attribute, Extra } from '../settings/settings.js';
import { FULL_SCRIPT, SMALL_SCRIPT, type GameName } from './names.js';

/** What an author wants on a page, whichever route takes it there. */
export interface Embed {
  readonly game: GameName;
  readonly attributes: readonly Attribute[];
  readonly extras: readonly Extra[];
}

/** For the routes that have no tags: the game and the extras become parameters too. */
export function parametersOf({ game, attributes, extras }: Embed): Attribute[] {
  return [
    ...(game === 'flight' ? [] : [['game', game] as const]),
    ...asParameters(attributes),
    ...extras.map((extra): Attribute => [extra, 'true']),
  ];
}

const isPlain = ({ game, extras }: Embed): boolean => game === 'flight' && extras.length === 0;

/** The smallest script that serves it. */
export const scriptFor = (embed: Embed): string => (isPlain(embed) ? SMALL_SCRIPT : FULL_SCRIPT);

/** The smallest page that serves it. */
export const pageFor = (embed: Embed): string => (isPlain(embed) ? 'play.game.html' : 'play.html');
