import { CONSTANTS, type Constants } from '../../teaching/program.js';
import { lineCount, type Program } from '../program.js';
import { loadEngine } from '../sandbox/engine.js';
import { KEY_EVENTS } from '../sandbox/key-events.js';
import { RECORDER } from '../sandbox/recorder.js';
import { Failure, Sandbox, type Notes } from '../sandbox/sandbox.js';
import { MAX_SOURCE_LENGTH, STEP_NAMES, STEPS, type Sources, type StepName } from '../steps.js';
import { say, type Mistake } from '../words.js';
import { tryCollide } from './collide.js';
import { tryDraw } from './draw.js';
import { explainAbsent, explainFailure, explainTrap, type Explanation } from './explain.js';
import { harnessFor } from './harness.js';
import { tryKeys } from './keys.js';
import { tryLoop } from './loop.js';
import { tryFall, tryFlap } from './motion.js';
import { explainMisspelling, explainSlip } from './names.js';
import { tryPipes } from './pipes.js';
import { tryScore } from './score.js';
import { tryStep } from './step.js';
import { tryTogether } from './together.js';
import type { Example, Finding, Trial, Try } from './trial.js';

const TRIALS: Record<StepName, Trial> = {
  draw: tryDraw,
  fall: tryFall,
  flap: tryFlap,
  keys: tryKeys,
  pipes: tryPipes,
  collide: tryCollide,
  score: tryScore,
  step: tryStep,
  loop: tryLoop,
};

/** The steps that work on the same pipes. */
const RULE_STEPS: readonly StepName[] = ['pipes', 'collide', 'score', 'step'];

export interface Result {
  readonly verdict: 'right' | 'wrong' | 'error';
  readonly mistake: Mistake | null;
  /** All of it in words: the summary, and then any example. */
  readonly message: string;
  readonly line: number | null;
  readonly summary: string;
  readonly example: Example | null;
  /** What the code wrote with `console.log`. */
  readonly logs: readonly string[];
}

type Verdict = Pick<Result, 'verdict' | 'summary'> &
  Partial<Result> & { readonly ranOutOfTime?: boolean };

const error = ({ message, line }: Explanation): Verdict => ({
  verdict: 'error',
  summary: message,
  line,
});

/** A learner may give a constant another value, as long as it still means the same. */
function ownConstants(sandbox: Sandbox): Constants | null {
  const theirs = sandbox.ask<Constants>('$workshop.make()');
  const names = (Object.keys(CONSTANTS) as (keyof Constants)[]).filter(
    (name) =>
      typeof theirs[name] === 'number' &&
      theirs[name] !== CONSTANTS[name] &&
      theirs[name] / CONSTANTS[name] > 0.1 &&
      theirs[name] / CONSTANTS[name] < 10,
  );
  return names.length > 0
    ? { ...CONSTANTS, ...Object.fromEntries(names.map((name) => [name, theirs[name]])) }
    : null;
}

function verdictOn(source: string, finding: Finding, notes: Notes): Verdict {
  if (!finding.fault) {
    const sentences = [
      say(finding.remark ? `remark.${finding.remark}` : 'right'),
      explainMisspelling(notes),
    ];
    return { verdict: 'right', summary: sentences.filter(Boolean).join(' ') };
  }
  const { mistake, spoiled, given, got, expected } = finding.fault;
  const nothingWorks = Boolean(spoiled) || mistake === 'changes-nothing';
  const slip = explainTrap(source) ?? explainSlip(source, notes, nothingWorks);
  // Where a slip explains it all, any other cause would mislead.
  const named = slip && nothingWorks ? null : mistake;
  const cause = spoiled ? say('spoiled', spoiled) : say(named ? `mistake.${named}` : 'wrong');
  return {
    verdict: 'wrong',
    mistake: named,
    summary: slip ? `${slip} ${cause}` : cause,
    example: { given, got, expected },
  };
}

/** Another step whose code stops the program from loading, perhaps for want of something that this one had. */
type Obstacle = { readonly obstacle: StepName };

function judge(
  sandbox: Sandbox,
  step: StepName,
  source: string,
  others: Sources,
): Verdict | Obstacle {
  let placeOf: Program['placeOf'] = (line) => ({ step, line: Math.min(line, lineCount(source)) });
  try {
    sandbox.compile(source);
    sandbox.provide(RECORDER + KEY_EVENTS);
    const harness = harnessFor(step, source, others);
    ({ placeOf } = harness);
    sandbox.load(harness.text);
    for (const [name, parameters] of Object.entries(STEPS[step].functions)) {
      if (sandbox.ask(`typeof $workshop.make().${name}`) !== 'function')
        return error(explainAbsent(source, name, parameters));
    }
    const constants = ownConstants(sandbox);
    sandbox.takeNotes();

    const attempt: Try = (probe, inputs) =>
      sandbox.ask(
        `((probe) => ${JSON.stringify(inputs)}.map((input) => probe($workshop.make(), input)))($workshop.inScope(${JSON.stringify(`(${probe})`)}))`,
      );
    let finding = TRIALS[step](attempt, CONSTANTS);
    const notes = sandbox.takeNotes();
    if (finding.fault && constants && !TRIALS[step](attempt, constants).fault)
      finding = { remark: 'own-constants' };
    const hasCompany = STEP_NAMES.some((name) => name !== step && others[name] !== undefined);
    if (!finding.fault && hasCompany && RULE_STEPS.includes(step))
      finding = { remark: tryTogether(sandbox) ?? finding.remark };
    return { ...verdictOn(source, finding, notes), logs: notes.logs };
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    const { logs, missing } = sandbox.takeNotes();
    const places = failure.lines.flatMap((line) => placeOf(line) ?? []);
    const own = places.find((place) => place.step === step);
    if (!own && places[0]) return { obstacle: places[0].step };
    const isInOurs = failure.kind === 'thrown' && own && !placeOf(failure.lines[0] ?? 0);
    if (isInOurs) return { ...error({ line: own.line, message: say('error.passed') }), logs };
    const explanation = explainFailure(source, failure, own?.line ?? null, missing);
    return { ...error(explanation), logs, ranOutOfTime: failure.kind === 'endless' };
  }
}

async function verdictFor(step: StepName, source: string, others: Sources): Promise<Verdict> {
  if (source.length > MAX_SOURCE_LENGTH)
    return error({ line: null, message: say('error.long', { most: MAX_SOURCE_LENGTH }) });
  const sandbox = new Sandbox(await loadEngine());
  let verdict: Verdict | Obstacle;
  try {
    verdict = judge(sandbox, step, source, others);
  } finally {
    sandbox.close();
  }
  return 'obstacle' in verdict
    ? verdictFor(step, source, { ...others, [verdict.obstacle]: undefined })
    : verdict;
}

/**
 * Judges a learner's code for one step, by what it does. `others` is their code for other steps,
 * whose helpers and variables it may use.
 */
export async function check(step: StepName, source: string, others: Sources = {}): Promise<Result> {
  if (!STEP_NAMES.includes(step))
    throw new RangeError(`step must be one of ${STEP_NAMES.join(', ')}`);
  if (typeof source !== 'string') throw new TypeError('source must be a string');
  let verdict = await verdictFor(step, source, others);
  // A slow device that is starting the engine can miss a deadline with right code, but hardly twice.
  if (verdict.ranOutOfTime) verdict = await verdictFor(step, source, others);
  const { summary, example = null, line = null, mistake = null, logs = [] } = verdict;
  const message = example
    ? `${summary} ${say('example', { ...example })}`
    : line
      ? say('onLine', { line, summary })
      : summary;
  return { verdict: verdict.verdict, mistake, message, line, summary, example, logs };
}
