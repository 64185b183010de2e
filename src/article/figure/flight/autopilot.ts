import { firstWorlds } from '../../../core/flight-log.js';
import { findRules, type FlightOptions } from '../../../core/flight-options.js';
import type { Course, FlightRules } from '../../../core/flight-rules.js';
import { hasStage, STAGES } from '../../../core/standard/course.js';
import { isBug } from '../../../games/flight/bug-names.js';
import { rulesWithBug, tickAt } from '../../examples/bugs.js';
import { RULE_SETS } from '../../../games/flight/rule-sets/index.js';
import type { FlightValues } from '../../../games/flight/settings.js';
import { planFlight, type Plan } from '../../../core/solver/autopilot.js';

const AUTO_SECONDS = 20;
/** How many slices of a search run in one task. Together they take a few milliseconds. */
const SLICES = 2;

type RuleValues = Pick<FlightValues, 'rules' | 'bug' | 'fps'>;

export const rulesFor = ({ rules, bug, fps }: RuleValues): FlightRules =>
  isBug(bug) && rules === 'standard' ? rulesWithBug(bug, fps) : findRules(rules, RULE_SETS);

/** Where a flight that flies itself ends, if the author has not said. */
export function autoEnd(rules: FlightRules, at: number): number {
  const ticks = tickAt(rules, AUTO_SECONDS);
  return at < ticks ? ticks : at + ticks;
}

/** Works out the flaps for `replay="auto"`. A long search goes on in the background. */
export class Autopilot {
  readonly #onDone: () => void;
  #asked: [rules: FlightRules, key: string] | null = null;
  #best: Plan = { flaps: [], lasts: 0 };
  #search: Iterator<unknown> | null = null;
  #timer: number | undefined;

  /** `onDone` is called when a background search ends. */
  constructor(onDone: () => void) {
    this.#onDone = onDone;
  }

  /** Until the search ends, its flaps may lead to a crash that could be avoided. */
  get isSearching(): boolean {
    return this.#search !== null;
  }

  /** Puts the search aside, until `carryOn`. */
  suspend(): void {
    clearTimeout(this.#timer);
  }

  carryOn(): void {
    this.suspend();
    if (!this.#search) return;
    this.#timer = window.setTimeout(() => {
      this.#advance();
      if (this.#search) this.carryOn();
      else this.#onDone();
    });
  }

  cancel(): void {
    this.suspend();
    if (this.#search) this.#search = this.#asked = null;
  }

  /**
   * The presses are those that suit the rules without their bug, so that a bug shows what it does to a
   * good flight. They and `until` are ticks of the rules with the bug, whose steps may be longer or shorter.
   */
  pressesFor(values: RuleValues, options: FlightOptions & Course, until: number): number[] {
    const [flown, right] = [rulesFor(values), rulesFor({ ...values, bug: null })];
    const [flownStep, rightStep] = [flown.timing.stepSeconds, right.timing.stepSeconds];
    return this.#plan(right, options, tickAt(right, until * flownStep)).map((tick) =>
      Math.ceil(tick * (rightStep / flownStep)),
    );
  }

  #plan(rules: FlightRules, options: FlightOptions & Course, until: number): number[] {
    if (!hasStage(options, 'flap')) return [];
    // With no collision any flight would do, and a calm one is still wanted.
    const stages =
      options.stages && STAGES.filter((stage) => stage === 'collide' || hasStage(options, stage));
    const course = { ...options, stages, rules: undefined, replay: undefined };
    const key = JSON.stringify([course, until]);
    if (this.#asked?.[0] !== rules || this.#asked[1] !== key) {
      this.#asked = [rules, key];
      this.#best = { flaps: [], lasts: 0 };
      this.#search = planFlight(rules, firstWorlds(rules, course).started, until, this.#best);
      this.#advance();
      this.carryOn();
    }
    return this.#best.flaps;
  }

  #advance(): void {
    for (let slice = 0; slice < SLICES; slice++) if (this.#search?.next().done) this.#search = null;
  }
}
