import type { FlightRules } from '../core/flight-rules.js';
import type { FlightRun } from '../core/flight-run.js';
import { syncScores } from './score-store.js';
import type { FlightValues } from './settings.js';

/** One game's high scores, kept for each rule set in the way that it declares. */
export class Scoreboard {
  readonly #run: FlightRun;
  readonly #values: () => FlightValues;
  readonly #lists = new WeakMap<FlightRules, readonly number[]>();
  readonly #loaded = new WeakSet<FlightRules>();
  #slowedGeneration = 0;

  constructor(run: FlightRun, values: () => FlightValues) {
    this.#run = run;
    this.#values = values;
    run.subscribe(({ type, snapshot: { state, generation, score } }) => {
      const lost = state === 'lost';
      if ((lost || state === 'running') && values().playbackRate < 1)
        this.#slowedGeneration = generation;
      // News of a generation that a listener has already reset cannot be judged by this one.
      if ((type !== 'state' && type !== 'score') || generation !== run.generation) return;

      const aided = run.aided || this.#slowedGeneration === generation;
      const { scores } = this;
      if (run.ruleSet.scoreKeeping?.counts({ lost, aided }) && score > (scores[0] ?? 0)) {
        this.#keep([score, ...scores]);
      }
    });
  }

  /** Under the rules in use, greatest first. */
  get scores(): readonly number[] {
    const { ruleSet } = this.#run;
    if (this.#values().remember && !this.#loaded.has(ruleSet)) {
      this.#loaded.add(ruleSet);
      this.#keep(this.#lists.get(ruleSet) ?? []);
    }
    return this.#lists.get(ruleSet) ?? [];
  }

  #keep(scores: readonly number[]): void {
    const { ruleSet } = this.#run;
    const { remember, rules } = this.#values();
    const places = ruleSet.scoreKeeping?.places ?? 0;
    const kept = scores.slice(0, places);
    this.#lists.set(ruleSet, remember ? syncScores(String(rules), kept, places) : kept);
  }
}
