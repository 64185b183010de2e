import { FlightLog } from './flight-log.js';
import {
  checkFlaps,
  resolveOptions,
  type FlightOptions,
  type NamedRules,
  type ResolvedOptions,
} from './flight-options.js';
import type { FlightRules, FlightSnapshot, FlightWorld } from './flight-rules.js';
import { snapshotOf } from './flight-snapshot.js';
import { interpolate, type InterpolatedFrame } from './interpolate.js';
import { ANY_TICK, checkNumber, TICKS_DESCRIBED, TICKS_PLAYED, wholeUpTo } from './limits.js';
import { Run, type RunState, type Timing } from './run.js';
import { hasStage } from './standard/course.js';
import { standard } from './standard/rules.js';

interface Generation {
  readonly options: ResolvedOptions;
  readonly rules: FlightRules;
  readonly ready: FlightWorld;
  readonly log: FlightLog;
  aided: boolean;
}

function prepare(given: FlightOptions, named: NamedRules): Generation {
  const { options, rules } = resolveOptions(given, named);
  const ready = rules.ready(options);
  const log = new FlightLog(rules, rules.start(ready), options.replay);
  return { options, rules, ready, log, aided: options.replay.length > 0 };
}

function follow(
  first: FlightWorld,
  next: (world: FlightWorld) => FlightWorld | false,
): FlightWorld[] {
  const worlds: FlightWorld[] = [];
  for (let world: FlightWorld | false = first; world; world = next(world)) worlds.push(world);
  return worlds;
}

/**
 * One game of flight, under any rule set. Replay and rewind are one mechanism: the run obeys
 * the flaps that lie ahead in its log, and a live flap drops them and takes over.
 */
export class FlightRun extends Run<FlightWorld, 'lost', FlightSnapshot> {
  readonly #named: NamedRules;
  #current: Generation;
  #lastLiveFlap: { before: FlightWorld; after: FlightWorld } | null = null;

  /** `named` holds the rule sets that the `rules` option may ask for by name. */
  constructor(options: FlightOptions = {}, named: NamedRules = { standard }, generation = 1) {
    const attempt = prepare(options, named);
    super(attempt.ready, generation);
    this.#named = named;
    this.#current = attempt;
  }

  /** The options, with the defaults and the seed filled in. */
  get options(): ResolvedOptions {
    return this.#current.options;
  }

  /** The rule set in use, whether it was given by name or as a value. */
  get ruleSet(): FlightRules {
    return this.#current.rules;
  }

  get timing(): Timing {
    return this.#current.rules.timing;
  }

  /** Every tick in the log. As the `replay` of the same options, it repeats the run. */
  get flaps(): number[] {
    return this.#current.log.flaps;
  }

  /** The tick of each point, up to the furthest tick reached. */
  get points(): number[] {
    return this.#current.log.points;
  }

  /** The furthest tick that `seek` can go to. */
  get reached(): number {
    return this.#current.log.reached;
  }

  /** The tick at which the flight was lost, wherever it has been rewound to since. */
  get lossTick(): number | null {
    return this.#current.log.lossTick;
  }

  /** Whether this generation was replayed, rewound or stepped. */
  get aided(): boolean {
    return this.#current.aided;
  }

  /** Whether `flap` would do anything now. */
  get canFlap(): boolean {
    if (this.state === 'running') return hasStage(this.options, 'flap');
    return Boolean(this.#current.rules.flapRestarts) && this.state !== 'paused' && !this.settling;
  }

  get upcoming(): FlightSnapshot {
    return this.describe(this.#nextWorld, this.state);
  }

  /** The rules' own state at this moment. */
  get currentWorld(): FlightWorld {
    return this.world;
  }

  /** The flight as it is drawn, `blend` of the way to the next tick. */
  interpolate(blend: number): InterpolatedFrame {
    return interpolate(
      this.#current.rules,
      this.world,
      blend > 0 ? this.#nextWorld : this.world,
      blend,
    );
  }

  flap(): void {
    if (!this.canFlap) return;
    if (this.state === 'ready') return this.start();
    if (this.state === 'lost') return this.reset();
    const { rules, log } = this.#current;
    log.rewrite(this.world.tick, [this.world.tick]);
    const before = this.#worldBeforeFlap;
    this.world = rules.flap(before);
    this.#lastLiveFlap = { before, after: this.world };
    this.publish('flap');
  }

  /** Back to Ready, in the next generation. Options, if given, replace the old ones. */
  reset(options: FlightOptions = this.options): void {
    this.#current = prepare(options, this.#named);
    this.restart(this.#current.ready);
  }

  override step(ticks = 1): void {
    checkNumber('ticks', ticks, TICKS_PLAYED);
    if (this.state !== 'lost') this.#current.aided = true;
    super.step(ticks);
  }

  /** Inspection: goes to a tick already reached, as it was before that tick's flap. */
  seek(tick: number): void {
    checkNumber('tick', tick, wholeUpTo(this.reached));
    if (this.state === 'ready') return;
    this.#current.aided = true;
    this.world = this.#current.log.worldAt(tick);
    this.enter(this.world.loss ? 'lost' : 'paused', { inspecting: true });
  }

  /** Inspection: goes to any tick, playing on to it if need be, or as far as the flight lasts. */
  goTo(tick: number): void {
    if (tick > this.reached || this.state === 'ready') {
      this.step(tick - this.tick);
      // `step` stops at a loss, but the tick may lie in the fall that follows it.
      this.advance(tick - this.tick);
    }
    this.seek(Math.min(tick, this.reached));
  }

  /** While Paused, replaces the flaps from this tick on. With none, the player takes over. */
  plan(flaps: readonly number[] = []): void {
    const { tick } = this.world;
    const ahead = checkFlaps('flaps', flaps).filter((flap) => flap >= tick);
    if (this.state !== 'paused') return;
    this.#current.log.rewrite(tick, ahead);
    this.seek(tick);
  }

  /**
   * The snapshots of the ticks reached from `from` to `to`, each before its tick's flap unless
   * `flapped` is set. It changes nothing.
   */
  trace(from: number, to: number, { flapped = false } = {}): FlightSnapshot[] {
    const { log } = this.#current;
    const first = Math.max(from, 0);
    const last = Math.min(Math.floor(to), log.reached);
    if (this.state === 'ready' || first > last) return [];
    checkNumber('from', first, ANY_TICK);
    checkNumber('The ticks traced', last - first, TICKS_DESCRIBED);
    const worlds = follow(log.worldAt(first), (world) => world.tick < last && log.after(world));
    return worlds.map((world) => this.describe(flapped ? log.withFlap(world) : world, 'paused'));
  }

  /** Where the flyer goes from here, with a flap now or without, and none later. */
  forecast(ticks: number, { flap = false } = {}): FlightSnapshot[] {
    const { rules, log } = this.#current;
    const now = this.state === 'ready' ? log.worldAt(0) : this.world;
    const last = now.tick + checkNumber('ticks', ticks, TICKS_DESCRIBED);
    const worlds = follow(
      flap && !now.loss ? rules.flap(now) : now,
      (world) => world.tick < last && !world.loss && rules.step(world),
    );
    return worlds.map((world) => this.describe(world, 'paused'));
  }

  get #nextWorld(): FlightWorld {
    return this.moving ? this.#current.log.after(this.#worldBeforeFlap) : this.world;
  }

  /** A live flap shows at once, but the log makes it too, and a tick has one flap at most. */
  get #worldBeforeFlap(): FlightWorld {
    return this.#lastLiveFlap?.after === this.world ? this.#lastLiveFlap.before : this.world;
  }

  protected override get settling(): boolean {
    return this.#current.rules.isFalling?.(this.world) ?? false;
  }

  protected override begin(): void {
    this.world = this.#current.log.worldAt(0);
  }

  protected stepToward(last: number): 'lost' | null {
    this.world = this.#current.log.play(this.#worldBeforeFlap, last);
    return this.world.loss ? 'lost' : null;
  }

  protected describe(world: FlightWorld, state: RunState<'lost'>): FlightSnapshot {
    return snapshotOf(this.#current.rules, world, state, this.generation);
  }
}
