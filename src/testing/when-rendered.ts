import type { ReactiveElement } from 'lit';

/** The elements of ours in a tree, and those in their own shadow roots. */
const oursIn = (root: ParentNode): ReactiveElement[] =>
  [...root.querySelectorAll<ReactiveElement>('*')]
    .filter(({ localName }) => localName.startsWith('gap-flight'))
    .flatMap((element) => [element, ...(element.shadowRoot ? oursIn(element.shadowRoot) : [])]);

/** A game's update sets off those of its labels, values and inspectors, which may be anywhere in its tree. */
export async function whenRendered(game: ReactiveElement): Promise<void> {
  // An element that has never been in a page does not render.
  for (let pending = [game]; game.isConnected && pending.length > 0;) {
    await Promise.all(pending.map(({ updateComplete }) => updateComplete));
    pending = oursIn(game.getRootNode() as ParentNode).filter((each) => each.isUpdatePending);
  }
}
