import type { RulesName } from '../core/rule-sets.js';
import {
  appliesToFlight,
  type SettingName,
  attributeOf,
  attributeText,
  SETTING_NAMES,
  SETTINGS,
  type Settings,
} from './settings.js';

export const GAME_TAGS = { flight: 'gap-flight', bricks: 'gap-flight-bricks' } as const;
export type GameName = keyof typeof GAME_TAGS;
export const GAME_NAMES = Object.keys(GAME_TAGS) as readonly GameName[];

/** Whether a setting means anything to each game. */
export const GAME_TAKES: Record<GameName, (name: SettingName, rules?: RulesName) => boolean> = {
  flight: appliesToFlight,
  bricks: (name) => name === 'playbackRate',
};

/** The elements that can come with a game. Each is `<gap-flight-NAME>`. */
export const EXTRAS = ['reading', 'inspector', 'lab'] as const;
export type Extra = (typeof EXTRAS)[number];

/** What an author wants on a page, whichever route takes it there. */
export interface Embed {
  readonly game: GameName;
  readonly settings: Partial<Settings>;
  readonly extras: readonly Extra[];
}

export type Attribute = readonly [name: string, text: string];

/** The attributes that give these settings, leaving out those that are the default anyway. */
export function attributesOf(settings: Partial<Settings>): Attribute[] {
  return SETTING_NAMES.flatMap((name): Attribute[] => {
    const text = attributeText(name, settings[name]);
    return text === null || settings[name] === SETTINGS[name].initial
      ? []
      : [[attributeOf(name), text]];
  });
}

/** For the routes that have no tags: the game and the extras become parameters too. */
export function parametersOf({ game, settings, extras }: Embed): Attribute[] {
  return [
    ...(game === 'flight' ? [] : [['game', game] as const]),
    ...attributesOf(settings).map(([name, text]): Attribute => [name, text || 'true']),
    ...extras.map((extra): Attribute => [extra, 'true']),
  ];
}
