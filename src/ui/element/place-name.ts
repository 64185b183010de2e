// Besides its `id`, a game has a name from its place in the page, so a link needs no help from the author.

export const GAME_TAGS = { flight: 'gap-flight', bricks: 'gap-flight-bricks' } as const;
/** A selector. */
export const ANY_GAME = Object.values(GAME_TAGS).join();

/** The browser caches this list until the page changes, which it does not do for a selector. */
const gamesOf = ({ ownerDocument }: Element, tag: string): HTMLCollection =>
  ownerDocument.getElementsByTagName(tag);

/** Each kind of game is counted by itself, as in `gap-flight-2` and `gap-flight-bricks-1`. */
export const placeNameOf = (game: Element): string =>
  `${game.localName}-${[...gamesOf(game, game.localName)].indexOf(game) + 1}`;

export function gameAtPlace(asker: Element, name: string): Element | undefined {
  const [, tag = '', place] = /^(.+)-(\d+)$/.exec(name) ?? [];
  return gamesOf(asker, tag)[Number(place) - 1];
}
