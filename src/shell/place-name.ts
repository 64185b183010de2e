// Besides its `id`, a game answers to its place in the page, so a link needs no help from the author.

const gamesIn = (root: ParentNode): Element[] => [...root.querySelectorAll('gap-flight')];

export const placeNameOf = (game: Element): string =>
  `gap-flight-${gamesIn(game.ownerDocument).indexOf(game) + 1}`;

export const gameAtPlace = (root: ParentNode, name: string): Element | undefined =>
  gamesIn(root)[Number(/^gap-flight-(\d+)$/.exec(name)?.[1]) - 1];
