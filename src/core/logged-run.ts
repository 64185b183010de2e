import { ANY_TICK, checkNumber, TICKS_DESCRIBED, TICKS_PLAYED, wholeUpTo } from './limits.js';
import type { Log } from './log.js';
import { Run, type Ending, type Progress, type RunSnapshot } from './run.js';

export type Pilot<Snapshot, Answer> = (snapshot: Snapshot) => Answer;

/** A world, and each one after it until `next` gives no more. */
export function follow<World>(first: World, next: (world: World) => World | false): World[] {
  const worlds: World[] = [];
  for (let world: World | false = first; world; world = next(world)) worlds.push(world);
  return worlds;
}

/**
 * A run that keeps a log. Replay and rewind are one mechanism: the run obeys the inputs that lie
 * ahead in its log, and a live input drops them and takes over.
 */
export abstract class LoggedRun<
  World extends Progress,
  Input,
  End extends Ending,
  Snapshot extends RunSnapshot<End>,
  Answer = unknown,
> extends Run<World, End, Snapshot> {
  /** A player of your own. It is asked before each tick, and its answer goes into the log as a live input does. */
  pilot: Pilot<Snapshot, Answer> | null = null;
  protected log: Log<World, Input>;
  #aided: boolean;
  /** A live input shows at once, but the log makes it too. So the world before it is kept. */
  #live: { before: World; after: World; inputs: readonly Input[] } | null = null;

  protected constructor(ready: World, log: Log<World, Input>, generation: number) {
    super(ready, generation);
    this.log = log;
    this.#aided = log.lastInputTick >= 0;
  }

  /** The state that a world forces, if any. */
  protected abstract stateOf(world: World): 'ready' | End | null;
  /** A list of inputs as the log keeps it. It throws a RangeError for a bad one. */
  protected abstract checkInputs(inputs: unknown): Input[];

  /** Takes what the pilot has answered as a live input. */
  protected abstract obey(answer: Answer): void;

  /** Every input in the log. As the `replay` of the same options, it repeats the run. */
  get inputs(): Input[] {
    return this.log.inputs;
  }

  /** −1 if the log has no input. */
  get lastInputTick(): number {
    return this.log.lastInputTick;
  }

  /** The tick of each point, up to the furthest tick reached. */
  get points(): number[] {
    return this.log.points;
  }

  /** The furthest tick that `seek` can go to. */
  get reached(): number {
    return this.log.reached;
  }

  /** Whether this generation was replayed, rewound, stepped or piloted. */
  get aided(): boolean {
    return this.#aided;
  }

  /** Whether it has not been started. A game with lives is also Ready after each one that is lost. */
  get isAtStart(): boolean {
    return this.state === 'ready' && this.tick === 0;
  }

  /** Whether it has ended, or waits for the player after a lost life. */
  get hasStopped(): boolean {
    return this.hasEnded || (this.state === 'ready' && this.tick > 0);
  }

  /** The rules' own state at this moment. */
  get currentWorld(): World {
    return this.world;
  }

  /** Whether this tick's inputs already show, as a live one does at once. */
  get showsInputs(): boolean {
    return this.#live?.after === this.world;
  }

  get upcoming(): Snapshot {
    return this.describe(this.nextWorld, this.state);
  }

  override step(ticks = 1): void {
    checkNumber('ticks', ticks, TICKS_PLAYED);
    if (!this.hasEnded) this.#aided = true;
    super.step(ticks);
  }

  /** Inspection: goes to a tick already reached, as it was before that tick's inputs. */
  seek(tick: number): void {
    checkNumber('tick', tick, wholeUpTo(this.reached));
    if (this.isAtStart) return;
    this.#aided = true;
    this.world = this.log.worldAt(tick);
    this.enter(this.stateOf(this.world) ?? 'paused', { inspecting: true });
  }

  /** Inspection: goes to any tick, playing on to it if need be, or as far as the log leads. */
  goTo(tick: number): void {
    if (this.isAtStart || (tick > this.reached && this.state !== 'ready')) {
      this.step(tick - this.tick);
      // `step` stops at an ending, but the tick may lie in the fall that follows it.
      this.advance(tick - this.tick);
    }
    this.seek(Math.min(tick, this.reached));
  }

  /** Inspection: shows this tick as it is after its inputs, and before its step. */
  showInputs(): void {
    const before = this.worldBeforeInputs;
    this.world = this.log.withInputs(before);
    this.#live = { before, after: this.world, inputs: [] };
    this.publish('change');
  }

  /** Works out the ticks up to `last`, and shows none of them. Gives the tick at which play would stop. */
  lookAhead(last: number): number {
    let world = this.worldBeforeInputs;
    while (world.tick < last && !this.stateOf(world)) world = this.log.play(world, last);
    return world.tick;
  }

  /** While Paused, replaces the inputs from this tick on. With none, the player takes over. */
  plan(inputs: readonly Input[] = []): void {
    const { tick, log } = this;
    const ahead = this.checkInputs(inputs).filter((input) => log.rules.tickOf(input) >= tick);
    if (this.state !== 'paused') return;
    log.rewrite(tick, ahead);
    this.seek(tick);
  }

  /** The snapshots of the ticks reached from `from` to `to`, each before its tick's inputs. It changes nothing. */
  trace(from: number, to: number): Snapshot[] {
    return this.worldsBetween(from, to).map((world) => this.describe(world, 'paused'));
  }

  /** The rules' own state at each of those ticks. */
  worldsBetween(from: number, to: number): World[] {
    const { log } = this;
    const first = Math.max(from, 0);
    const last = Math.min(Math.floor(to), log.reached);
    if (this.isAtStart || first > last) return [];
    checkNumber('from', first, ANY_TICK);
    checkNumber('The ticks traced', last - first, TICKS_DESCRIBED);
    return follow(log.worldAt(first), (world) => world.tick < last && log.after(world));
  }

  protected get nextWorld(): World {
    return this.moving ? this.log.after(this.worldBeforeInputs) : this.world;
  }

  protected get worldBeforeInputs(): World {
    return this.#live?.after === this.world ? this.#live.before : this.world;
  }

  /** Goes back to Ready in the next generation, with a new log. */
  protected restartWith(ready: World, log: Log<World, Input>): void {
    this.log = log;
    this.#aided = log.lastInputTick >= 0;
    this.#live = null;
    this.restart(ready);
  }

  /** Takes a live input. `change` is given this tick's earlier live inputs, and gives all that are to count. */
  protected record(change: (earlier: readonly Input[]) => readonly Input[]): void {
    const before = this.worldBeforeInputs;
    const inputs = change(this.#live?.after === this.world ? this.#live.inputs : []);
    this.log.rewrite(before.tick, inputs);
    this.world = this.log.withInputs(before);
    this.#live = { before, after: this.world, inputs };
  }

  protected stepToward(last: number): 'ready' | End | null {
    if (this.pilot && !this.hasEnded) return this.#stepWithPilot(this.pilot);
    this.world = this.log.play(this.worldBeforeInputs, last);
    return this.stateOf(this.world);
  }

  #stepWithPilot(pilot: Pilot<Snapshot, Answer>): 'ready' | End | null {
    const { tick, generation, state } = this;
    this.#aided = true;
    this.#ask(pilot);
    // A listener to the pilot's input may have paused or reset the run.
    if (this.tick !== tick || this.generation !== generation || this.state !== state) return null;
    this.world = this.log.play(this.worldBeforeInputs, tick + 1);
    // No tick comes after a lost life until there is a launch, so that is asked for now.
    if (this.stateOf(this.world) === 'ready') this.#ask(pilot);
    return this.stateOf(this.world);
  }

  /** A pilot that throws would do so at every frame, so the run pauses. */
  #ask(pilot: Pilot<Snapshot, Answer>): void {
    try {
      this.obey(pilot(this.snapshot));
    } catch (error) {
      this.pause();
      throw error;
    }
  }
}
