import { FLIGHT_SETTINGS } from '../flight/settings.js';
import { asParameters } from '../settings/markup.js';
import type { Attribute } from '../settings/settings.js';
import { SHARED_SETTINGS } from '../shell/settings.js';
import type { Extra, GameName } from './names.js';

export const GAME_SETTINGS = { flight: FLIGHT_SETTINGS, bricks: SHARED_SETTINGS };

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
