export const GAME_TAGS = { flight: 'gap-flight', bricks: 'gap-flight-bricks' } as const;
export type GameName = keyof typeof GAME_TAGS;
export const GAME_NAMES = Object.keys(GAME_TAGS) as readonly GameName[];

/** The elements that can come with a game. Each is `<gap-flight-NAME>`. */
export const EXTRAS = ['reading', 'inspector', 'lab'] as const;
export type Extra = (typeof EXTRAS)[number];
