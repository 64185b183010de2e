import type { ReactiveController, ReactiveElement } from 'lit';
import { libraryFor } from './libraries.js';
import type { Library } from './saving/library.js';

/** Keeps an element up to date with its project's library. */
export class LibraryController implements ReactiveController {
  readonly #host: ReactiveElement & { project: string };
  readonly #onAnswered: () => void;
  #followed: Library | null = null;

  /** An answer removes the question, with the button that had focus. `onAnswered` gives the focus a new place. */
  constructor(host: ReactiveElement & { project: string }, onAnswered: () => void) {
    this.#host = host;
    this.#onAnswered = onAnswered;
    host.addController(this);
  }

  get library(): Library {
    return libraryFor(this.#host.project);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#follow(this.#host.isConnected ? this.library : null);
  }

  hostDisconnected(): void {
    this.#follow(null);
  }

  #follow(library: Library | null): void {
    this.#followed?.removeEventListener('change', this.#onChange);
    (this.#followed = library)?.addEventListener('change', this.#onChange);
  }

  readonly #onChange = async (): Promise<void> => {
    const host = this.#host;
    const focused = host.shadowRoot?.activeElement?.closest('.question');
    host.requestUpdate();
    await host.updateComplete;
    if (focused && !focused.isConnected) this.#onAnswered();
  };
}
