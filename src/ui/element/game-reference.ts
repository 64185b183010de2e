import type { ReactiveElement } from 'lit';
import { speaker } from '../words/phrases.js';
import { ANY_GAME, gameAtPlace } from './place-name.js';
import { whileConnected } from './while-connected.js';

const say = speaker({
  named: 'for="{id}" names no <gap-flight> on this page.',
  any: 'Put this inside a <gap-flight>, or give it for="id".',
});

type Host = ReactiveElement & { for: string | null };

/** Keeps an element up to date with the game that its `for` names, or that it is inside. */
export class GameReference<Game extends Element> {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    whileConnected(host, (signal) => {
      // Listening at the root also finds a game that is added later. Capturing, since an element around the game may stop its events.
      const onUpdate = ({ target }: Event): unknown => target === this.game && host.requestUpdate();
      host.getRootNode().addEventListener('gap-flight-update', onUpdate, { signal, capture: true });
      const onLoaded = (): unknown => this.game ?? host.requestUpdate();
      host.ownerDocument.addEventListener('DOMContentLoaded', onLoaded, { signal });
    });
  }

  get game(): Game | null {
    const host = this.#host;
    if (!host.isConnected) return null;
    const id = host.for?.replace(/^#/, '');
    const found = id
      ? ((host.getRootNode() as Document).getElementById(id) ?? gameAtPlace(host, id))
      : host.closest(ANY_GAME);
    return found?.matches(ANY_GAME) && 'snapshot' in found ? (found as Element as Game) : null;
  }

  /** What to tell the author if there is no game. While the page is loading, it may still come. */
  get notice(): string | null {
    const { for: id, isConnected, ownerDocument } = this.#host;
    if (!isConnected || ownerDocument.readyState === 'loading') return null;
    return id ? say('named', { id }) : say('any');
  }
}
