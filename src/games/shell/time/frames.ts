import type { ReactiveController, ReactiveElement } from 'lit';
import type { Timing } from '../../../core/run.js';
import { windowOf } from '../../../ui/element/guest.js';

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
  /** The window whose frames these are, while connected. */
  #view: Window | null = null;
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

  hostConnected(): void {
    this.#view = windowOf(this.#host);
  }

  hostUpdated(): void {
    this.schedule();
  }

  hostDisconnected(): void {
    this.#stop();
    this.#view = null;
  }

  /** Forgets the last frame's time, so that a pause is not caught up afterward. */
  restart(): void {
    this.#stop();
    this.schedule();
  }

  #stop(): void {
    if (this.#request !== null) this.#view?.cancelAnimationFrame(this.#request);
    this.#request = null;
    this.#lastTime = null;
    this.#owed = 0;
  }

  /** Requests a frame if anything moves, and otherwise cancels any request. */
  schedule(): void {
    if (!this.#view || !this.#client.isMoving()) return this.#stop();
    if (this.#request !== null) return;
    const request = this.#view.requestAnimationFrame((time) => {
      if (request !== this.#request) return;
      this.#request = null;
      const ticks = this.#ticksUntil(time);
      // Requested first, so that an error in a page's listener cannot freeze the game.
      this.schedule();
      this.#client.onFrame(ticks, time);
    });
    this.#request = request;
  }

  #ticksUntil(time: number): number {
    const { stepSeconds, frameSeconds } = this.#client.timing();
    // The first frame only sets the baseline: its time stamp can precede `performance.now()`.
    const elapsed = Math.max(time - (this.#lastTime ?? time), 0) / 1000;
    this.#lastTime = time;
    this.#owed += (Math.min(elapsed, frameSeconds) * this.#client.rate()) / stepSeconds;
    const due = Math.floor(this.#owed + TOLERANCE);
    this.#owed -= due;
    return Math.min(due, Math.floor(frameSeconds / stepSeconds + TOLERANCE));
  }
}
