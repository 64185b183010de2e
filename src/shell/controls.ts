import type { Control, Game } from './game.js';

/** What a pointer is on: a button by its name, `prompt`, or `field` for the rest of the field. */
export type Target = string;

/** Decides which control a key, a press or a click means, and where focus goes after it. */
export class Controls {
  readonly #game: () => Game;
  readonly #focus: (name: string) => void;

  constructor(game: () => Game, focus: (name: string) => void) {
    this.#game = game;
    this.#focus = focus;
  }

  /** The button that comes next in the present state. */
  get next(): string {
    const { run, begin, home } = this.#game();
    return { ready: begin, running: home, paused: 'resume', lost: 'reset', won: 'reset' }[
      run.state
    ];
  }

  /** What a key does here and now, or null if it is not the game's. `button` has the focus. */
  actionFor(key: string, button: string | null): (() => void) | null {
    if (button && (key === ' ' || key === 'enter')) return () => this.click(button);
    const bound = this.#game().controls.filter(({ keys }) => keys?.includes(key));
    const control = bound.find(({ applies }) => applies);
    if (control) return () => this.#use(control, control.next);
    // A game's key stays its own in every state. Only Escape is given back, for a host's dialog.
    return bound.length > 0 && key !== 'escape' ? () => {} : null;
  }

  /** A pointer went down. Returns whether that was the whole action, leaving its click none. */
  press(target: Target): boolean {
    if (this.#game().run.state !== 'running') return false;
    const control = this.#controlAt(target);
    if (!control?.isInstant) return false;
    this.#use(control, control.name);
    return true;
  }

  click(target: Target): void {
    const control = this.#controlAt(target);
    if (target === 'field' || target === 'prompt') this.#focus(this.#game().home);
    if (control?.applies) this.#use(control, control.next ?? control.name);
  }

  #controlAt(target: Target): Control | undefined {
    const { controls } = this.#game();
    const wanted = target === 'prompt' && this.next !== 'reset' ? this.next : target;
    return (
      controls.find(({ name }) => name === wanted) ?? controls.find(({ isInstant }) => isInstant)
    );
  }

  /** Focus moves first, so that a host's listener may move it on. */
  #use(control: Control, focus: string | undefined): void {
    if (focus) this.#focus(focus);
    control.act();
  }
}
