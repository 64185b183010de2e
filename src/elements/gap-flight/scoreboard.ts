import { syncScores } from '../../controllers/score-store.js';
import type { FlightRun } from '../../core/flight-run.js';
import { RULE_SETS, type RulesName } from '../../core/rule-sets.js';

interface Player {
  readonly remember: boolean;
  readonly playbackRate: number;
}

/** One element's high scores, kept for each rule set in the way that it declares. */
export class Scoreboard {
  readonly #player: Player;
  readonly #lists = new Map<RulesName, readonly number[]>();
  readonly #loaded = new Set<RulesName>();
  #slowedGeneration = 0;

  constructor(player: Player) {
    this.#player = player;
  }

  watch(run: FlightRun): void {
    run.subscribe(({ type, snapshot: { state, generation, score } }) => {
      const lost = state === 'lost';
      if ((lost || state === 'running') && this.#player.playbackRate < 1)
        this.#slowedGeneration = generation;
      // News of a generation that a listener has already reset cannot be judged by this one.
      if ((type !== 'state' && type !== 'score') || generation !== run.generation) return;

      const { rules } = run.options;
      const aided = run.aided || this.#slowedGeneration === generation;
      const scores = this.scores(rules);
      if (RULE_SETS[rules].scoreKeeping?.counts({ lost, aided }) && score > (scores[0] ?? 0)) {
        this.#keep(rules, [score, ...scores]);
      }
    });
  }

  /** Greatest first. */
  scores(rules: RulesName): readonly number[] {
    if (this.#player.remember && !this.#loaded.has(rules)) {
      this.#loaded.add(rules);
      this.#keep(rules, this.#lists.get(rules) ?? []);
    }
    return this.#lists.get(rules) ?? [];
  }

  #keep(rules: RulesName, scores: readonly number[]): void {
    const { places = 0, storable = false } = RULE_SETS[rules].scoreKeeping ?? {};
    const kept = scores.slice(0, places);
    this.#lists.set(
      rules,
      storable && this.#player.remember ? syncScores(rules, kept, places) : kept,
    );
  }
}
