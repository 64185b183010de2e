import type { ReactiveElement } from 'lit';
import { ANY_GAME } from '../../ui/element/place-name.js';
import { whileConnected } from '../../ui/element/while-connected.js';

const members = new WeakMap<Element, Set<Element>>();

/** The ghosts or the labels that are in a game, in the order of the page. */
export const membersOf = <Member extends Element>(game: Element, tag: string): Member[] =>
  [...(members.get(game) ?? [])]
    .filter((member): member is Member => member.localName === tag)
    .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));

/** Makes an element a member of the game that it is inside, for as long as it is there. */
export function joinGame(member: ReactiveElement): void {
  whileConnected(member, (signal) => {
    const game = member.closest<ReactiveElement>(ANY_GAME);
    if (!game) return;
    members.set(game, (members.get(game) ?? new Set<Element>()).add(member));
    // The game may not have been upgraded yet, and then it updates anyway.
    game.requestUpdate?.();
    signal.addEventListener('abort', () => {
      members.get(game)?.delete(member);
      game.requestUpdate();
    });
  });
}

/** The 2 of `ghost2`, or 0 for a thing that is no ghost. */
export const ghostNumber = (thing: string): number => Number(/^ghost(\d)$/.exec(thing)?.[1] ?? 0);
