import { firstWorlds, flightLog, type FlightLog } from './flight-log.js';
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
import { checkNumber, TICKS_DESCRIBED } from './limits.js';
import { follow, LoggedRun } from './logged-run.js';
import type { RunState, Timing } from './run.js';
import { hasStage } from './standard/course.js';
import { standard } from './standard/rules.js';

interface Generation {
  readonly options: ResolvedOptions;
  readonly rules: FlightRules;
  readonly ready: FlightWorld;
  readonly log: FlightLog;
}

function prepare(given: FlightOptions, named: NamedRules): Generation {
  const { options, rules } = resolveOptions(given, named);
  const { ready, started } = firstWorlds(rules, options);
  return { options, rules, ready, log: flightLog(rules, started, options.replay) };
}

/** One game of flight, under any rule set. */
export class FlightRun extends LoggedRun<
  FlightWorld,
  number,
  'lost',
  FlightSnapshot,
  boolean | undefined
> {
  readonly #named: NamedRules;
  #current: Generation;

  /** `named` holds the rule sets that the `rules` option may ask for by name. */
  constructor(options: FlightOptions = {}, named: NamedRules = { standard }, generation = 1) {
    const first = prepare(options, named);
    super(first.ready, first.log, generation);
    this.#named = named;
    this.#current = first;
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

  /** The tick of every flap in the log. */
  get flaps(): number[] {
    return this.inputs;
  }

  /** The tick at which the flight was lost, wherever it has been rewound to since. */
  get lossTick(): number | null {
    return this.log.stops[0] ?? null;
  }

  /** The world at tick 0, just after Start. */
  get startWorld(): FlightWorld {
    return this.log.worldAt(0);
  }

  /** Whether `flap` would do anything now. */
  get canFlap(): boolean {
    if (this.state === 'running') return hasStage(this.options, 'flap');
    return Boolean(this.#current.rules.flapRestarts) && this.state !== 'paused' && !this.settling;
  }

  /** The flight as it is drawn, `blend` of the way to the next tick. */
  interpolate(blend: number): InterpolatedFrame {
    return interpolate(this.ruleSet, this.world, blend > 0 ? this.nextWorld : this.world, blend);
  }

  flap(): void {
    if (!this.canFlap) return;
    if (this.state === 'ready') return this.start();
    if (this.state === 'lost') return this.reset();
    this.obey(true);
  }

  /** Back to Ready, in the next generation. Options, if given, replace the old ones. */
  reset(options: FlightOptions = this.options): void {
    this.#current = prepare(options, this.#named);
    this.restartWith(this.#current.ready, this.#current.log);
  }

  /** With `flapped`, each snapshot is after its tick's flap. */
  override trace(from: number, to: number, { flapped = false } = {}): FlightSnapshot[] {
    return this.worldsBetween(from, to).map((world) =>
      this.describe(flapped ? this.log.withInputs(world) : world, 'paused'),
    );
  }

  /** Where the flyer goes from here, or else from another world, with a flap then or without, and none later. */
  forecast(ticks: number, { flap = false, from = this.world } = {}): FlightSnapshot[] {
    const rules = this.ruleSet;
    const now = this.isAtStart ? this.startWorld : from;
    const last = now.tick + checkNumber('ticks', ticks, TICKS_DESCRIBED);
    const worlds = follow(
      flap && !now.loss ? rules.flap(now) : now,
      (world) => world.tick < last && !world.loss && rules.step(world),
    );
    return worlds.map((world) => this.describe(world, 'paused'));
  }

  protected override get settling(): boolean {
    return this.#current.rules.isFalling?.(this.world) ?? false;
  }

  protected override begin(): 'lost' | null {
    this.world = this.startWorld;
    return this.stateOf(this.world);
  }

  protected obey(flaps: boolean | undefined): void {
    if (!flaps || !hasStage(this.options, 'flap')) return;
    // A tick has one flap at most.
    this.record(() => [this.tick]);
    this.publish('flap');
  }

  protected stateOf({ loss }: FlightWorld): 'lost' | null {
    return loss ? 'lost' : null;
  }

  protected checkInputs(flaps: unknown): number[] {
    return checkFlaps('flaps', flaps);
  }

  protected describe(world: FlightWorld, state: RunState<'lost'>): FlightSnapshot {
    return snapshotOf(this.#current.rules, world, state, this.generation);
  }
}
