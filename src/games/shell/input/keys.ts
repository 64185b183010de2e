import { hasModifier } from '../../../ui/element/input-boundary.js';
import type { Controls } from './controls.js';

const SELECT_KEYS = /^( |enter|arrow.*)$/;
const OTHER_ALPHABET = /^[^\p{ASCII}\p{Script=Latin}]/u;

/**
 * A key by its letter, so that Dvorak works. A Cyrillic or Greek layout has no P, so there it goes
 * by the key's place, where such keyboards print the Latin letter too.
 */
export const keyNameOf = ({ key, code }: KeyboardEvent): string =>
  (OTHER_ALPHABET.test(key) ? code.replace('Key', '') : key).toLowerCase();

/** Takes the game's keys inside the focus region, once a press, and no others. */
export class KeyController {
  readonly #controls: Controls;
  /** A press belongs to the game until it is released, even if the game has no more use for it. */
  readonly #held = new Set<string>();

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  readonly down = (event: KeyboardEvent): void => {
    const { repeat } = event;
    const { localName, name } = event.target as HTMLButtonElement;
    const key = keyNameOf(event);
    if (!repeat) this.#held.delete(key);
    if (hasModifier(event)) return;
    if (localName === 'select' && !this.#controls.isRunning && SELECT_KEYS.test(key)) return;

    const isTaken = this.#controls.key(key, localName === 'button' ? name : null, repeat);
    if (!isTaken && !this.#held.has(key)) return;
    this.#held.add(key);
    stopEvent(event);
  };

  readonly up = (event: KeyboardEvent): void => {
    if (this.#held.delete(keyNameOf(event))) stopEvent(event);
  };
}

/** No scrolling, no host hotkey, and no click from the focused button to act a second time. */
function stopEvent(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
