import type { Phrases } from '../../../ui/words/language.js';
import type { Scenario } from './scenario.js';
import type { Trials } from './trial.js';

/** All that there is to one of the nine steps. Each has a folder beside this file. */
export interface Step {
  /** The functions that the learner writes, each with its parameters. */
  readonly functions: Readonly<Record<string, string>>;
  readonly starter: string;
  /** Its text is in `article/examples/plain-game.ts`, since the reading copy quotes it too. */
  readonly answer: string;
  /** The values that are this step's to change. Left out where its trials compare the whole game. */
  readonly changes?: readonly string[];
  readonly trials: Trials;
  /** The flights in which a mistake may show. The picture begins with the first. */
  readonly scenarios: readonly [Scenario, ...Scenario[]];
  /** Its title, task and hint, and what the checker says of it. */
  readonly words: Phrases;
}
