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
    run.watch(({ type, snapshot: { state, generation, score } }) => {
      // News of a generation that a listener has already reset cannot be judged by this one.
      if (generation !== run.generation) return;
      if (type !== 'state' && type !== 'score') return;

      const { scoreKeeping } = run.ruleSet;
      const isDue = scoreKeeping && (scoreKeeping.countsAt === 'point' || state === 'lost');
      const { scores } = this;
      if (isDue && this.standing === 'counts' && score > (scores[0] ?? 0))
        this.#keep([score, ...scores]);
    });
  }

  /** Told whenever time is about to pass. */
  notePlay(): void {
    if (this.#values().playbackRate < 1) this.#slowedGeneration = this.#run.generation;
  }

  /** Whether the present run counts, or why not. Only one that is played at full speed does. */
  get standing(): 'counts' | 'aided' | 'slowed' {
    const run = this.#run;
    if (run.aided) return 'aided';
    const isSlow = this.#values().playbackRate < 1 && run.state !== 'lost';
    return isSlow || this.#slowedGeneration === run.generation ? 'slowed' : 'counts';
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
