const QUIET_MS = 500;
const MAX_MS = 1500;

/** A player keeps pressing for a moment after a loss. Those presses must not start play again. */
export class PressGuard {
  /** The words that invite the next press, which are hidden for as long as it would be ignored. */
  #invitation: HTMLElement | null = null;
  readonly #now: () => number;
  #endsAt = 0;
  #limit = 0;
  #hiding: Animation | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  setActive(isActive: boolean, invitation: HTMLElement | null): void {
    this.#invitation = invitation;
    this.#limit = isActive ? this.#now() + MAX_MS : 0;
    this.#extend();
  }

  /** Each ignored press restarts the wait, up to its limit. */
  shouldIgnorePress(): boolean {
    if (this.#now() >= this.#endsAt) return false;
    this.#extend();
    return true;
  }

  #extend(): void {
    const now = this.#now();
    this.#endsAt = Math.min(now + QUIET_MS, this.#limit);
    this.#hiding?.cancel();
    if (this.#endsAt > now)
      this.#hiding = this.#invitation?.animate({ opacity: [0, 0] }, this.#endsAt - now);
  }
}
