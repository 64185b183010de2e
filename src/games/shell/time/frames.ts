import type { ReactiveController, ReactiveElement } from 'lit';
import type { Timing } from '../../../core/run.js';
import { windowOf } from '../../../ui/element/guest.js';
import { browserClock, type Clock } from './clock.js';

export interface FrameClient {
  isMoving(): boolean;
  timing(): Timing;
  /** 1 for real time, less for slow motion. */
  rate(): number;
  onFrame(ticks: number, time: number): void;
}

/** Floating-point tolerance: sixty frames of 1000 / 60 ms add up to just under a second. */
const TOLERANCE = 1e-6;

/** Turns display frames into whole ticks. It holds one frame request, or none while at rest. */
export class FrameController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #client: FrameClient;
  /** That of the window whose frames these are, while connected. */
  #browser: Clock | null = null;
  #manual: Clock | null = null;
  #request: number | null = null;
  #lastTime: number | null = null;
  #owed = 0;

  constructor(host: ReactiveElement, client: FrameClient) {
    this.#host = host;
    this.#client = client;
    host.addController(this);
  }

  /** How far the present lies between the last tick and the next, from 0 to 1. */
  get blend(): number {
    return Math.max(this.#owed, 0);
  }

  get isManual(): boolean {
    return this.#manual !== null;
  }

  /** In milliseconds. */
  get now(): number {
    return this.#clock?.now() ?? 0;
  }

  get #clock(): Clock | null {
    return this.#browser && (this.#manual ?? this.#browser);
  }

  /** With null, it goes back to the browser's. */
  useClock(clock: Clock | null): void {
    this.#stop();
    this.#manual = clock;
    this.schedule();
  }

  hostConnected(): void {
    this.#browser = browserClock(windowOf(this.#host));
  }

  hostUpdated(): void {
    this.schedule();
  }

  hostDisconnected(): void {
    this.#stop();
    this.#browser = null;
  }

  /** Forgets the last frame's time, so that a pause is not caught up afterward. */
  restart(): void {
    this.#stop();
    this.schedule();
  }

  #stop(): void {
    if (this.#request !== null) this.#clock?.cancel(this.#request);
    this.#request = null;
    this.#lastTime = null;
    this.#owed = 0;
  }

  /** Requests a frame if anything moves, and otherwise cancels any request. */
  schedule(): void {
    const clock = this.#clock;
    if (!clock || !this.#client.isMoving()) return this.#stop();
    if (this.#request !== null) return;
    const request = clock.request((time, previous) => {
      if (request !== this.#request) return;
      this.#request = null;
      // A browser's first frame only sets the baseline: its time stamp can precede `performance.now()`.
      const ticks = this.#ticksBetween(previous ?? this.#lastTime ?? time, time);
      // Requested first, so that an error in a page's listener cannot freeze the game.
      this.schedule();
      this.#client.onFrame(ticks, time);
    });
    this.#request = request;
  }

  #ticksBetween(previous: number, time: number): number {
    const { stepSeconds, frameSeconds } = this.#client.timing();
    const elapsed = Math.max(time - previous, 0) / 1000;
    this.#lastTime = time;
    this.#owed += (Math.min(elapsed, frameSeconds) * this.#client.rate()) / stepSeconds;
    const due = Math.floor(this.#owed + TOLERANCE);
    this.#owed -= due;
    return Math.min(due, Math.floor(frameSeconds / stepSeconds + TOLERANCE));
  }
}
