import type { ReactiveElement } from 'lit';
import { readExact } from '../settings/typed-text.js';
import { say } from './words.js';
import { gameAtPlace } from '../shell/place-name.js';
import { whileHostConnected } from '../shell/while-connected.js';

type Follower = ReactiveElement & { for: string | null };

/** Keeps an element up to date with the `<gap-flight>` that its `for` names, or that it is inside. */
export class GameLink<Game extends Element> {
  readonly #host: Follower;

  constructor(host: Follower) {
    this.#host = host;
    whileHostConnected(host, (signal) => this.#listen(signal));
  }

  get #id(): string | null {
    const id = readExact(this.#host.for ?? '');
    return id.fault ? null : id.value.replace(/^#/, '');
  }

  get game(): Game | null {
    const host = this.#host;
    if (!host.isConnected) return null;
    const id = this.#id;
    const root = host.getRootNode() as Document;
    const found = id
      ? (root.getElementById(id) ?? gameAtPlace(root, id))
      : host.closest('gap-flight');
    return found?.matches('gap-flight:defined') ? (found as Game) : null;
  }

  /** What to tell the author if there is no game. While the page is arriving, it may yet come. */
  get missing(): string | null {
    const id = this.#id;
    if (!this.#host.isConnected || this.#host.ownerDocument.readyState === 'loading') return null;
    return id ? say('missing.named', { id }) : say('missing.any');
  }

  #listen(signal: AbortSignal): void {
    const host = this.#host;
    // Listening at the root also finds a game that arrives later.
    const onUpdate = ({ target }: Event): unknown => target === this.game && host.requestUpdate();
    host.getRootNode().addEventListener('gap-flight-update', onUpdate, { signal });
    host.ownerDocument.addEventListener('DOMContentLoaded', () => host.requestUpdate(), { signal });
    host.requestUpdate();
  }
}
