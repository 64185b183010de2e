import type { Controls } from './controls.js';

const SELECT_KEYS = /^( |enter|arrow.*)$/;

/** Takes the game's keys inside the focus region, once a press, and no others. */
export class KeyController {
  readonly #controls: Controls;
  /** A press belongs to the game until it is released, even if the game has no more use for it. */
  readonly #held = new Set<string>();

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  readonly down = (event: KeyboardEvent): void => {
    const { target, repeat } = event;
    const key = event.key.toLowerCase();
    if (!repeat) this.#held.delete(key);
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (target instanceof HTMLSelectElement && SELECT_KEYS.test(key)) return;

    const action = this.#controls.actionFor(
      key,
      target instanceof HTMLButtonElement ? target.name : null,
    );
    if (!action && !this.#held.has(key)) return;
    this.#held.add(key);
    keepFromPage(event);
    if (!repeat) action?.();
  };

  readonly up = (event: KeyboardEvent): void => {
    if (this.#held.delete(event.key.toLowerCase())) keepFromPage(event);
  };
}

/** No scrolling, no host hotkey, and no click from the focused button to act a second time. */
function keepFromPage(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
