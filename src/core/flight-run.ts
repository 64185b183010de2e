import { FlightLog } from './flight-log.js';
import {
  checkFlaps,
  resolveOptions,
  type FlightOptions,
  type ResolvedOptions,
} from './flight-options.js';
import type { FlightRules, FlightSnapshot, FlightWorld } from './flight-rules.js';
import { snapshotOf } from './flight-snapshot.js';
import { checkNumber, TICK_COUNT } from './limits.js';
import { RULE_SETS } from './rule-sets.js';
import { Run, type RunState, type Timing } from './run.js';

interface Attempt {
  readonly options: ResolvedOptions;
  readonly rules: FlightRules;
  readonly ready: FlightWorld;
  readonly log: FlightLog;
  aided: boolean;
}

function prepare(given: FlightOptions): Attempt {
  const options = resolveOptions(given);
  const rules = RULE_SETS[options.rules];
  const ready = rules.ready(options);
  const log = new FlightLog(rules, rules.start(ready), options.replay);
  return { options, rules, ready, log, aided: options.replay.length > 0 };
}

/**
 * One game of flight, under any rule set. Replay and rewind are one mechanism: the run obeys
 * the flaps that lie ahead in its log, and a live flap drops them and takes over.
 */
export class FlightRun extends Run<FlightWorld, 'lost', FlightSnapshot> {
  #attempt: Attempt;

  constructor(options: FlightOptions = {}) {
    const attempt = prepare(options);
    super(attempt.ready);
    this.#attempt = attempt;
  }

  /** The options, with the defaults and the seed filled in. */
  get options(): ResolvedOptions {
    return this.#attempt.options;
  }

  get timing(): Timing {
    return this.#attempt.rules.timing;
  }

  /** Every tick in the log. As the `replay` of the same options, it repeats the run. */
  get flaps(): number[] {
    return this.#attempt.log.flaps;
  }

  /** The tick of each point, up to the furthest tick reached. */
  get points(): number[] {
    return this.#attempt.log.points;
  }

  /** The furthest tick that `seek` can go to. */
  get reached(): number {
    return this.#attempt.log.reached;
  }

  /** Whether this generation was replayed, rewound or stepped. */
  get aided(): boolean {
    return this.#attempt.aided;
  }

  /** Whether `flap` would do anything now. */
  get canFlap(): boolean {
    if (this.state === 'running') return true;
    return Boolean(this.#attempt.rules.flapRestarts) && this.state !== 'paused' && !this.settling;
  }

  get upcoming(): FlightSnapshot {
    const world = this.moving ? this.#attempt.log.after(this.world) : this.world;
    return this.describe(world, this.state);
  }

  flap(): void {
    if (!this.canFlap) return;
    if (this.state === 'ready') return this.start();
    if (this.state === 'lost') return this.reset();
    const { rules, log } = this.#attempt;
    log.rewrite(this.world.tick, [this.world.tick]);
    this.world = rules.flap(this.world);
    this.publish('flap');
  }

  /** Back to Ready, in the next generation. Options, if given, replace the old ones. */
  reset(options: FlightOptions = this.options): void {
    this.#attempt = prepare(options);
    this.restart(this.#attempt.ready);
  }

  override step(ticks = 1): void {
    checkNumber('ticks', ticks, TICK_COUNT);
    if (this.state !== 'lost') this.#attempt.aided = true;
    super.step(ticks);
  }

  /** Inspection: goes to a tick already reached, as it was before that tick's flap. */
  seek(tick: number): void {
    checkNumber('tick', tick, { ...TICK_COUNT, max: this.reached });
    if (this.state === 'ready') return;
    this.#attempt.aided = true;
    this.world = this.#attempt.log.worldAt(tick);
    this.enter(this.world.loss ? 'lost' : 'paused', { inspecting: true });
  }

  /** While Paused, replaces the flaps from this tick on. With none, the player takes over. */
  plan(flaps: readonly number[] = []): void {
    const { tick } = this.world;
    const ahead = checkFlaps('flaps', flaps).filter((flap) => flap >= tick);
    if (this.state !== 'paused') return;
    this.#attempt.log.rewrite(tick, ahead);
    this.seek(tick);
  }

  /** The snapshots of the ticks reached from `from` to `to`. It changes nothing. */
  trace(from: number, to: number): FlightSnapshot[] {
    const { log } = this.#attempt;
    const first = Math.max(from, 0);
    const last = Math.min(to, log.reached);
    if (this.state === 'ready' || first > last) return [];
    checkNumber('from', first, TICK_COUNT);
    return this.#follow(log.worldAt(first), (world) => world.tick < last && log.after(world));
  }

  /** Where the flyer goes from here, with a flap now or without, and none later. */
  forecast(ticks: number, { flap = false } = {}): FlightSnapshot[] {
    const { rules, log } = this.#attempt;
    const now = this.state === 'ready' ? log.worldAt(0) : this.world;
    const last = now.tick + checkNumber('ticks', ticks, TICK_COUNT);
    return this.#follow(
      flap && !now.loss ? rules.flap(now) : now,
      (world) => world.tick < last && !world.loss && rules.step(world),
    );
  }

  protected override get settling(): boolean {
    return this.#attempt.rules.isFalling?.(this.world) ?? false;
  }

  protected override begin(): void {
    this.world = this.#attempt.log.worldAt(0);
  }

  protected stepTowards(tick: number): 'lost' | null {
    this.world = this.#attempt.log.playTowards(this.world, tick);
    return this.world.loss ? 'lost' : null;
  }

  protected describe(world: FlightWorld, state: RunState<'lost'>): FlightSnapshot {
    return snapshotOf(this.#attempt.rules, world, state, this.generation);
  }

  #follow(first: FlightWorld, next: (world: FlightWorld) => FlightWorld | false): FlightSnapshot[] {
    const snapshots: FlightSnapshot[] = [];
    for (let world: FlightWorld | false = first; world; world = next(world)) {
      snapshots.push(this.describe(world, 'paused'));
    }
    return snapshots;
  }
}
