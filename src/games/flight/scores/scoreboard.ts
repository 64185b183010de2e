import { isTuned } from '../../../core/flight-options.js';
import type { FlightRules } from '../../../core/flight-rules.js';
import type { FlightRun } from '../../../core/flight-run.js';
import { syncScores } from './store.js';
import type { FlightValues } from '../settings.js';

export const STANDINGS = ['counts', 'pending', 'low', 'tuned', 'aided', 'slowed'] as const;

/** One game's high scores, kept for each rule set in the way that it declares. */
export class Scoreboard {
  readonly #run: FlightRun;
  readonly #values: () => FlightValues;
  readonly #lists = new WeakMap<FlightRules, readonly number[]>();
  #slowedGeneration = 0;
  #savedGeneration = 0;

  constructor(run: FlightRun, values: () => FlightValues) {
    this.#run = run;
    this.#values = values;
    run.watch(({ type, snapshot: { state, generation, score } }) => {
      // A listener may have reset the run before this event arrived.
      if (generation !== run.generation) return;
      if (type !== 'state' && type !== 'score') return;

      const { scoreKeeping } = run.ruleSet;
      const isDue = scoreKeeping && (scoreKeeping.countsAt === 'point' || state === 'lost');
      const { scores } = this;
      if (!isDue || this.#whyNot || score <= (scores[0] ?? 0)) return;
      this.#savedGeneration = generation;
      this.#save([score, ...scores]);
    });
  }

  /** Call this after any change of the settings, since one may ask for the stored scores. */
  load(): void {
    if (this.#values().remember) this.#save(this.scores);
  }

  /** Call this whenever time passes. */
  notePlay(): void {
    const { state, generation } = this.#run;
    if (state === 'running' && this.#values().playbackRate < 1) this.#slowedGeneration = generation;
  }

  /** Whether the present run counts, will count, has ended with no new best score, or cannot count. */
  get standing(): (typeof STANDINGS)[number] {
    const { hasEnded, generation, ruleSet } = this.#run;
    if (this.#whyNot) return this.#whyNot;
    if (hasEnded) return this.#savedGeneration === generation ? 'counts' : 'low';
    return ruleSet.scoreKeeping?.countsAt === 'loss' ? 'pending' : 'counts';
  }

  /** Only a run that is played at full speed, with the rules' own numbers, can count. */
  get #whyNot(): 'tuned' | 'aided' | 'slowed' | null {
    const run = this.#run;
    if (isTuned(run.ruleSet, run.options)) return 'tuned';
    if (run.aided) return 'aided';
    const isSlow = this.#values().playbackRate < 1 && run.state !== 'lost';
    return isSlow || this.#slowedGeneration === run.generation ? 'slowed' : null;
  }

  /** Under the rules in use, greatest first. */
  get scores(): readonly number[] {
    return this.#lists.get(this.#run.ruleSet) ?? [];
  }

  #save(scores: readonly number[]): void {
    const { ruleSet } = this.#run;
    const { remember, rules } = this.#values();
    const places = ruleSet.scoreKeeping?.places ?? 0;
    const kept = scores.slice(0, places);
    this.#lists.set(ruleSet, remember ? syncScores(String(rules), kept, places) : kept);
  }
}
