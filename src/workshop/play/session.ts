import type { RuleSet } from '../../flight/rule-set.js';
import type { Result } from '../checker/check.js';
import { explainFailure } from '../checker/explain.js';
import { programOf, type Program } from '../program.js';
import type { Engine } from '../sandbox/engine.js';
import type { Sources, StepName } from '../steps.js';
import { say } from '../words.js';
import { LearnerFlight } from './flight.js';
import { learnerRules, MAX_SECONDS, type LearnerWorld } from './rule-set.js';
import { frameSecondsFor } from './scenarios.js';

/** A learner's program, running in a game. */
export class Session {
  readonly rules: RuleSet<LearnerWorld>;
  /** The world that the game last showed. */
  world: LearnerWorld | null = null;
  readonly #sources: Sources;
  readonly #program: Program;
  readonly #flight: LearnerFlight;

  constructor(engine: Engine, step: StepName, sources: Sources, { verdict, mistake }: Result) {
    this.#sources = sources;
    this.#program = programOf(sources);
    this.#flight = new LearnerFlight(engine, this.#program.text);
    this.rules = learnerRules(this.#flight, {
      frameSeconds: frameSecondsFor(step),
      flapRepeats: mistake === 'key-repeat',
      maySmear: step === 'draw' && verdict !== 'right',
      onShow: (world) => (this.world = world),
    });
  }

  /** Why the flight can go no further, if so. */
  get ending(): string | null {
    const failure = this.world?.moment.failure;
    if (!failure)
      return this.world?.isSpent ? say('playing.over', { minutes: MAX_SECONDS / 60 }) : null;
    const [place] = failure.lines.flatMap((line) => this.#program.placeOf(line) ?? []);
    if (!place) return explainFailure('', failure, null).message;
    const { line, message } = explainFailure(this.#sources[place.step] ?? '', failure, place.line);
    return say('error.inStep', {
      step: say(`title.${place.step}`),
      line: line ?? place.line,
      summary: message,
    });
  }

  close(): void {
    this.#flight.close();
  }
}
