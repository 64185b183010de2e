// Besides its `id`, a game has a name from its place in the page, so a link needs no help from the author.

/** The browser caches this list until the page changes, which it does not do for a selector. */
const gamesOf = ({ ownerDocument }: Element): HTMLCollection =>
  ownerDocument.getElementsByTagName('gap-flight');

export const placeNameOf = (game: Element): string =>
  `gap-flight-${[...gamesOf(game)].indexOf(game) + 1}`;

export const gameAtPlace = (asker: Element, name: string): Element | undefined =>
  gamesOf(asker)[Number(/^gap-flight-(\d+)$/.exec(name)?.[1]) - 1];
