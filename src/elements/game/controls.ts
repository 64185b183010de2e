import type { KeyClient } from '../../controllers/keys.js';
import type { PointerClient, PointerTarget } from '../../controllers/pointer.js';
import type { RunState } from '../../core/run.js';
import type { ButtonName } from '../../views/game-words.js';

/** One thing that a reader can do, and its button. */
export interface Control {
  readonly name: ButtonName;
  readonly applies: boolean;
  /** Keys that work anywhere in the focus region, as `KeyboardEvent.key` in lower case. */
  readonly keys?: readonly string[];
  /** Whether it acts as a pointer goes down, on its button or the field, and not on the click. */
  readonly isInstant?: boolean;
  /** The button where the reader's next press belongs. */
  readonly next?: ButtonName;
  act(): void;
}

export interface ControlledGame {
  state(): RunState;
  controls(): readonly Control[];
  /** The buttons that begin play, and that the hands rest on during it. */
  roles(): { readonly begin: ButtonName; readonly home: ButtonName };
  focus(name: ButtonName): void;
}

/** Decides which control a key, a press or a click means, and where focus goes after it. */
export class Controls implements KeyClient, PointerClient {
  readonly #game: ControlledGame;

  constructor(
    game: ControlledGame,
    readonly onPoint: PointerClient['onPoint'],
  ) {
    this.#game = game;
  }

  /** The button that comes next in the present state. */
  get next(): ButtonName {
    const { begin, home } = this.#game.roles();
    const byState = { ready: begin, running: home, paused: 'resume' } as const;
    const state = this.#game.state();
    return state === 'lost' || state === 'won' ? 'reset' : byState[state];
  }

  actionFor(key: string, button: HTMLButtonElement | null): (() => void) | null {
    if (button && (key === ' ' || key === 'enter')) return () => this.onClick(button);
    const bound = this.#game.controls().filter(({ keys }) => keys?.includes(key));
    const control = bound.find(({ applies }) => applies);
    if (control) return () => this.#use(control, control.next);
    // A game's key stays its own in every state. Only Escape is given back, for a host's dialog.
    return bound.length > 0 && key !== 'escape' ? () => {} : null;
  }

  onDown(target: PointerTarget): boolean {
    if (this.#game.state() !== 'running') return false;
    const control = this.#controlAt(target);
    if (!control?.isInstant) return false;
    this.#use(control, control.name);
    return true;
  }

  onClick(target: PointerTarget): void {
    const control = this.#controlAt(target);
    if (typeof target === 'string') this.#game.focus(this.#game.roles().home);
    if (control?.applies) this.#use(control, control.next ?? control.name);
  }

  #controlAt(target: PointerTarget): Control | undefined {
    const controls = this.#game.controls();
    const isPlayButton = target === 'prompt' && this.next !== 'reset';
    if (isPlayButton) return controls.find(({ name }) => name === this.next);
    if (typeof target === 'string') return controls.find(({ isInstant }) => isInstant);
    return controls.find(({ name }) => name === target.name);
  }

  /** Focus moves first, so that a host's listener may move it on. */
  #use(control: Control, focus: ButtonName | undefined): void {
    if (focus) this.#game.focus(focus);
    control.act();
  }
}
