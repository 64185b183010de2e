import { checkNumber, TICKS_PLAYED } from './limits.js';
import { Subscribers } from './subscribers.js';

export type Ending = 'lost' | 'won';
export type RunState<End extends Ending = Ending> = 'ready' | 'running' | 'paused' | End;

export interface RunSnapshot<End extends Ending = Ending> {
  readonly state: RunState<End>;
  readonly generation: number;
  readonly tick: number;
  readonly score: number;
}

/**
 * `state` and `score` say that that value changed, and `flap` that a live flap took effect.
 * `motion` is ordinary progress, many times a second. `change` is any other change.
 */
export type RunEventType = 'state' | 'score' | 'flap' | 'motion' | 'change';

export interface RunEvent<Snapshot> {
  readonly type: RunEventType;
  readonly snapshot: Snapshot;
}

export interface Timing {
  readonly stepSeconds: number;
  /** The most play that one frame may catch up on. A slower device slows the game. */
  readonly frameSeconds: number;
}

export interface Progress {
  readonly tick: number;
  readonly score: number;
}

/** The life cycle that every game shares. A subclass brings a world and the way to step it. */
export abstract class Run<
  World extends Progress,
  End extends Ending,
  Snapshot extends RunSnapshot<End>,
> {
  protected world: World;
  #state: RunState<End> = 'ready';
  #generation: number;
  #inspecting = false;
  #published: { state: RunState<End>; score: number };
  readonly #subscribers = new Subscribers<RunEvent<Snapshot>>();

  protected constructor(world: World, generation = 1) {
    this.world = world;
    this.#generation = generation;
    this.#published = { state: 'ready', score: world.score };
  }

  abstract get timing(): Timing;
  /** The snapshot one tick from now, for drawing between ticks. */
  abstract get upcoming(): Snapshot;
  abstract reset(): void;

  protected abstract describe(world: World, state: RunState<End>): Snapshot;
  /** Called when the run leaves Ready. Returns the ending that its start forces, if any. */
  protected abstract begin(): End | null;
  /** Takes one or more steps, up to the tick `last`. Returns the state that they force, if any. */
  protected abstract stepToward(last: number): 'ready' | End | null;

  /** Plain data that later steps never change. */
  get snapshot(): Snapshot {
    return this.describe(this.world, this.#state);
  }

  get state(): RunState<End> {
    return this.#state;
  }

  get tick(): number {
    return this.world.tick;
  }

  get hasEnded(): boolean {
    return this.#state === 'lost' || this.#state === 'won';
  }

  get generation(): number {
    return this.#generation;
  }

  /** Whether the run was paused for inspection, as by `step` or `seek`. */
  get inspecting(): boolean {
    return this.#inspecting;
  }

  /** Whether a scheduler should be calling `advance`. */
  get moving(): boolean {
    return this.#state === 'running' || (this.settling && !this.#inspecting);
  }

  /** Whether the world goes on moving although the run has ended. */
  protected get settling(): boolean {
    return false;
  }

  /** Calls the listener after each change. Returns the function that stops it. */
  subscribe(listener: (event: RunEvent<Snapshot>) => void): () => void {
    return this.#subscribers.add(listener);
  }

  /** The same without `motion`, which costs a snapshot at every frame. */
  watch(listener: (event: RunEvent<Snapshot>) => void): () => void {
    return this.#subscribers.add(listener, 'motion');
  }

  start(): void {
    if (this.#state !== 'ready') return;
    this.enter(this.begin() ?? 'running');
  }

  pause({ inspecting = false } = {}): void {
    if (this.#state === 'running') this.enter('paused', { inspecting });
  }

  resume(): void {
    if (this.#state === 'paused') this.enter('running');
  }

  /** Lets time pass. It does nothing unless something moves. */
  advance(ticks = 1): void {
    checkNumber('ticks', ticks, TICKS_PLAYED);
    const canContinue = (): boolean => this.#state === 'running' || this.settling;
    if (ticks === 0 || !canContinue()) return;
    this.#play(ticks, canContinue);
    this.publish('motion');
  }

  /** Inspection: advances from Ready, Running or Paused, and leaves the run Paused. */
  step(ticks = 1): void {
    checkNumber('ticks', ticks, TICKS_PLAYED);
    if (this.hasEnded) return;
    this.#state = (this.#state === 'ready' && this.begin()) || 'paused';
    this.#inspecting = true;
    this.#play(ticks, () => this.#state === 'paused');
    // Steps cannot follow a fall, so it is left to play out.
    if (this.settling) this.#inspecting = false;
    this.publish('change');
  }

  protected restart(world: World): void {
    this.world = world;
    this.#generation += 1;
    this.enter('ready');
  }

  protected enter(state: RunState<End>, { inspecting = false } = {}): void {
    this.#state = state;
    this.#inspecting = inspecting;
    this.publish('change');
  }

  /** Tells the listeners of a new score, then of a new state, then of any `types`. */
  protected publish(...types: RunEventType[]): void {
    const now = { state: this.#state, score: this.world.score };
    if (now.state !== this.#published.state) types.unshift('state');
    if (now.score !== this.#published.score) types.unshift('score');
    this.#published = now;
    if (!types.some((type) => this.#subscribers.hasListenerFor(type))) return;
    const snapshot = this.snapshot;
    this.#subscribers.emit(types.map((type) => ({ type, snapshot })));
  }

  #play(ticks: number, canContinue: () => boolean): void {
    const last = this.world.tick + ticks;
    while (this.world.tick < last && canContinue()) {
      this.#state = this.stepToward(last) ?? this.#state;
      if (this.world.score === this.#published.score) continue;
      // A point is published on its own tick, so listeners see the same at every frame rate.
      const { tick } = this.world;
      this.publish();
      // Stop if a listener has reset or rewound the run.
      if (this.world.tick !== tick) return;
    }
  }
}
