import type { Point } from '../../../core/box.js';
import type { FocusController } from './focus.js';
import type { Game } from '../game.js';
import type { Control } from '../panel.js';
import type { Revealer } from '../view/revealer.js';
import type { PressGuard } from './press-guard.js';
import { OPTIONS } from './shared-controls.js';

/** What a pointer is on: a button by its name, or the field. */
export type Target = string;
export const FIELD: Target = 'field';

/** Decides which control a key, a press or a click means, and where focus goes after it. */
export class Controls {
  readonly #game: () => Game;
  readonly #focus: FocusController;
  readonly #revealer: Revealer;
  readonly #onUse: () => void;
  readonly guard: PressGuard;

  /** `onUse` is called after each action, since not all of them change the run. */
  constructor(
    game: () => Game,
    focus: FocusController,
    revealer: Revealer,
    guard: PressGuard,
    onUse: () => void,
  ) {
    this.guard = guard;
    this.#onUse = onUse;
    this.#game = game;
    this.#focus = focus;
    this.#revealer = revealer;
  }

  /** Whether the reader is playing. A figure that plays by itself does not count. */
  get isRunning(): boolean {
    return this.#game().playback.state === 'running';
  }

  /** Sends focus where the next press belongs, if it is in the region. */
  follow(): void {
    if (this.#focus.active) this.#focus.moveTo(this.#game().next);
  }

  /** Moves focus off a button that stopped applying while the window had no focus. */
  leaveDisabledButton(): void {
    if (this.#focus.active?.getAttribute('aria-disabled') === 'true') this.follow();
  }

  /** A reader who comes back presses Space to go on. That must not reset a paused game, or work an option that Shift+Tab has landed on. */
  onReturn(button: string, isByTab: boolean): void {
    const { playback, run, next } = this.#game();
    const control = this.#controlAt(button);
    const isPaused = playback.state === 'paused';
    const isOnOptions = isByTab && (!control || control.isOption || button === OPTIONS);
    const isRisky = isOnOptions ? isPaused || run.hasStopped : isPaused && control?.discards;
    // After Tab, the focus ring must be in sight, and not under a pinned field.
    if (isRisky && this.#focus.active) this.#focus.moveTo(next, { preventScroll: !isByTab });
  }

  /** A key went down, with `button` in focus. Returns whether that key is the game's. */
  key(key: string, button: string | null, isRepeat: boolean): boolean {
    const isButtonKey = key === ' ' || key === 'enter';
    const target = button ?? (key === ' ' && !this.isRunning ? FIELD : null);
    const pressed = isButtonKey && target ? this.#controlAt(target) : undefined;
    const meant = pressed
      ? [pressed]
      : this.#game().controls.filter(({ keys }) => keys?.includes(key));
    const control = meant.find(({ applies }) => applies);
    const mayBeLate = isButtonKey || meant.some(({ isInstant }) => isInstant);
    const isIgnored = isRepeat ? !control?.repeats : mayBeLate && this.#isLate();
    if (control && !isIgnored) this.#use(control);
    return meant.length > 0;
  }

  /** A pointer went down. Returns whether its click should be ignored. */
  press(target: Target, pointer: Point): boolean {
    const control = this.#controlAt(target);
    if (target !== FIELD && !control?.isInstant) return false;
    if (!this.isRunning) return this.#isLate();
    if (control?.isInstant && control.applies) this.#use(control, pointer);
    else this.#focus.moveTo(this.#game().next);
    return true;
  }

  /** There is no `pointer` for a click by a script or by assistive technology. */
  click(target: Target, pointer?: Point): void {
    const control = this.#controlAt(target);
    if ((target === FIELD || control?.isInstant) && this.#isLate()) return;
    if (!control?.applies) {
      // Otherwise the next key would go to the page.
      if (pointer && !this.#focus.active) this.#focus.moveTo(this.#game().next);
      return;
    }
    if (!pointer) this.#focus.moveTo(control.name);
    this.#use(control, pointer);
  }

  #isLate(): boolean {
    const { run } = this.#game();
    // A lost flyer may still be falling.
    return this.guard.shouldIgnorePress() || (run.hasEnded && run.moving);
  }

  /** The field acts as the next control: it flaps in play, and otherwise does what its prompt says. */
  #controlAt(target: Target): Control | undefined {
    const { controls, next } = this.#game();
    return controls.find(({ name }) => name === (target === FIELD ? next : target));
  }

  #use(control: Control, pointer?: Point): void {
    const { run, next } = this.#game();
    const { state, generation } = run;
    // Before the action, so that a host's listener may take focus elsewhere.
    if (pointer) this.#focus.moveTo(control.name);
    if (control.plays) this.#revealer.revealWithButtons(pointer);
    control.act();
    this.#onUse();
    if (control.name === OPTIONS && this.#game().showsOptions) this.#revealer.revealOptions();
    const hasChanged =
      run.state !== state || run.generation !== generation || this.#game().next !== next;
    if ((pointer || hasChanged) && !control.keepsFocus) this.follow();
  }
}
