import { resolveOptions, type FlightOptions } from '../core/flight-options.js';
import { SEED } from '../core/limits.js';
import type { Tuning } from '../core/standard/tuning.js';
import { attributesOf } from '../settings/markup.js';
import { readSettings } from '../settings/read-settings.js';
import type { SettingsController } from '../shell/settings-controller.js';
import type { FigureLink } from './figure-link.js';
import { Loop } from './loop.js';
import { NamedRun } from './named-run.js';
import { Overrides } from './overrides.js';
import { RULE_SETS, type RulesName } from './rule-sets/index.js';
import {
  FLIGHT_SETTINGS,
  isFigure,
  isRandom,
  RUN_SETTINGS,
  type FlightValues,
} from './settings.js';

/** These say which part of a run is shown, and are no options of the run itself. */
const CUES: readonly string[] = ['at', 'until', 'loop'];

/** A run as the markup opens it, and all the ways in which a reader leaves that and comes back. */
export class Figure {
  readonly run: NamedRun;
  /** While the figure plays by itself. */
  loop: Loop | null = null;
  /** Whether the reader has left the author's flight for one of their own. */
  isOwn = false;
  /** Whether the markup opens it at a loss, so that Reset is no way to play again. */
  opensLost = false;
  linkNotices: readonly string[] = [];
  readonly #settings: SettingsController<FlightValues>;
  readonly #onChange: () => void;
  /** What a link has set. The reader's tunings lie on top of that. */
  readonly #linked: Overrides;
  readonly #tunings: Overrides;
  /** Where a replay stops, until the reader takes over. */
  #until: number | null = null;
  /** The one option that has no attribute, and the rules that it was given for. */
  #drawn: Pick<FlightOptions, 'rules' | 'draws'> = {};

  constructor(settings: SettingsController<FlightValues>, onChange: () => void) {
    this.#settings = settings;
    this.#onChange = onChange;
    this.#linked = new Overrides(settings);
    this.#tunings = new Overrides(settings);
    this.run = new NamedRun(this.#nextOptions());
    this.run.watch(({ type }) => type === 'flap' && this.handOver());
    this.#cue();
  }

  advance(ticks: number): void {
    const { run, loop } = this;
    if (loop) return loop.advance(ticks);
    const left = (this.#until ?? 0) - run.tick;
    run.advance(left > 0 ? Math.min(ticks, left) : ticks);
    if (left > 0 && run.tick === this.#until && run.state === 'running') run.step(0);
  }

  /** The flight is no longer the author's, so it neither stops nor loops where theirs does. */
  handOver(): void {
    this.loop?.stop();
    this.loop = this.#until = null;
  }

  /** Back to the markup. A game that is only to be played keeps the reader's tunings. */
  reset(): void {
    if (isFigure(this.#settings.read.values) || !this.#linked.isEmpty) this.#tunings.clear();
    this.#linked.clear();
    this.linkNotices = [];
    this.reopen();
  }

  /** Null is the page's own address, with no link in it. */
  follow(link: FigureLink | null): void {
    if (!link && this.#linked.isEmpty) return;
    this.#tunings.clear();
    this.#linked.clear();
    this.#linked.add(link?.settings ?? {});
    this.linkNotices = link?.notices ?? [];
    this.reopen();
  }

  reopen(): void {
    this.isOwn = false;
    this.restart();
  }

  flyOwn(tuning: Partial<Tuning> = {}): void {
    this.isOwn = true;
    this.tune(tuning);
  }

  tune(tuning?: Partial<Tuning>): void {
    if (tuning) this.#tunings.add(tuning);
    else this.#tunings.clear();
    this.restart();
  }

  restart(): void {
    this.handOver();
    this.run.reset(this.#nextOptions());
    if (!this.isOwn) this.#cue();
  }

  /** Replaces every option. It throws, and changes nothing, unless the attributes can hold them. */
  setOptions(options: FlightOptions<RulesName>): void {
    const { rules, draws } = resolveOptions(options, RULE_SETS).options;
    const attributes = attributesOf(FLIGHT_SETTINGS, { ...options, rules: undefined });
    // What is left over is an option that these rules have no use for, such as a seed.
    const { given, problems } = readSettings(FLIGHT_SETTINGS, attributes, { rules: options.rules });
    const refused = problems.find(({ fault }) => fault !== 'unused' && fault !== 'missing');
    if (refused) throw new RangeError(refused.format?.takes(refused.attribute));
    this.#drawn = { rules, draws };
    this.#tunings.clear();
    this.#linked.clear();
    this.#settings.writeAll(Object.fromEntries(RUN_SETTINGS.map((name) => [name, given[name]])));
  }

  #nextOptions(): FlightOptions<RulesName> {
    const { given, values } = this.#settings.read;
    const options = RUN_SETTINGS.filter((name) => !CUES.includes(name)).map((name) => [
      name,
      given[name],
    ]);
    const picksSeed = values.seed === null && isRandom(values);
    if (this.#drawn.rules !== values.rules) this.#drawn = {};
    return {
      ...(Object.fromEntries(options) as FlightOptions<RulesName>),
      ...(picksSeed && { seed: Math.floor(Math.random() * (SEED.max + 1)) }),
      ...(this.isOwn && { replay: [] }),
      draws: this.#drawn.draws,
    };
  }

  #cue(): void {
    const { run } = this;
    const { at, until, loop } = this.#settings.read.values;
    this.#until = until;
    this.opensLost = false;
    if (at === null && !loop) return;
    run.step(at ?? 0);
    // `step` stops at a loss, but the tick may lie in the fall that follows it.
    run.advance(Math.max((at ?? 0) - run.reached, 0));
    run.seek(run.reached);
    this.opensLost = run.hasEnded;
    if (loop) this.loop = new Loop(run, until, this.#onChange);
  }
}
