import type { ReactiveElement } from 'lit';
import { RenderedController } from './rendered.js';

export interface KeyClient {
  /** What a key does here and now, or null if it is not the game's. `button` has the focus. */
  actionFor(key: string, button: HTMLButtonElement | null): (() => void) | null;
}

const SELECT_KEYS = /^( |enter|arrow.*)$/;

/** Takes the game's keys inside the focus region, once a press, and no others. */
export class KeyController extends RenderedController {
  readonly #client: KeyClient;
  /** A press belongs to the game until it is released, even if the game has no more use for it. */
  readonly #held = new Set<string>();

  constructor(host: ReactiveElement, client: KeyClient) {
    super(host);
    this.#client = client;
  }

  protected take(signal: AbortSignal): void {
    const region = this.find('.region');
    region.addEventListener('keydown', (event) => this.#down(event), { signal });
    region.addEventListener('keyup', (event) => this.#up(event), { signal });
  }

  #down(event: KeyboardEvent): void {
    const { target, repeat } = event;
    const key = event.key.toLowerCase();
    if (!repeat) this.#held.delete(key);
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (target instanceof HTMLSelectElement && SELECT_KEYS.test(key)) return;

    const action = this.#client.actionFor(key, target instanceof HTMLButtonElement ? target : null);
    if (!action && !this.#held.has(key)) return;
    this.#held.add(key);
    keepFromPage(event);
    if (!repeat) action?.();
  }

  #up(event: KeyboardEvent): void {
    if (this.#held.delete(event.key.toLowerCase())) keepFromPage(event);
  }
}

/** No scrolling, no host hotkey, and no click from the focused button to act a second time. */
function keepFromPage(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
