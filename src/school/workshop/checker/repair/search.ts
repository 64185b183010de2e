// Finds the one thing to tell a learner about their code. A fault that reading shows comes first.
// Any other edit is offered only if it makes the whole step right, and never for getting further.
import { isInside, parse, UNREADABLE } from '../../code/syntax.js';
import { applyChanges, lineAt, MAX_PATTERN_LINE } from '../../code/text.js';
import { unknownNameIn } from '../../program/errors.js';
import { errorBeforeRunning, type StepError } from '../../program/load.js';
import type { TimeSlicer } from '../../sandbox/time-slicer.js';
import type { Mistake } from '../../steps/words.js';
import type { TrialRunner, Outcome } from '../trial-runner.js';
import { bracketEdits } from './brackets.js';
import { ofType, type Edit, type EditFinder, type Subject } from './edit.js';
import { signatureEdits } from './functions.js';
import { listEdits } from './lists.js';
import { unknownNameEdits } from './names.js';
import { operatorEdits, valueEdits } from './neighbors.js';
import { deletionEdits, keywordEdits, nestingEdits } from './statements.js';
import { trapEdits } from './traps.js';
import { commaEdits, lastResortEdits, pastedEdits, unreadableEdits } from './unreadable.js';

const MAX_TRIES = 300;
/** Many edits make an endless loop, so a call is stopped early. This is five times what right answers need. */
const MAX_CALL_WORK = 10;

/** An edit could hide these, as by making a loop draw nothing. Their own advice says what to write. */
const NEEDS_NEW_CODE: readonly (Mistake | null)[] = [
  'no-begin-path',
  'no-restore',
  'no-such-color',
  'clears-last',
  'bird-covered',
  'pipe-covered',
  'score-covered',
  'bird-camouflaged',
  'pipe-camouflaged',
  'score-camouflaged',
  'score-off-canvas',
  'narrow-gap',
  'gap-outside',
  'same-object',
  'overwrites-lost',
  'stops-at-border',
];

export interface Repair {
  readonly edit: Edit;
  /** Whether the step is right once this edit is made. */
  readonly isComplete: boolean;
}

/** Each of these mends a known slip, so it is enough that the code then reads further. */
const SYNTAX_FINDERS = [pastedEdits, unreadableEdits, bracketEdits, commaEdits];

const editsOf = (subject: Subject, finders: readonly EditFinder[]): Edit[] =>
  subject.source.split('\n').some(({ length }) => length > MAX_PATTERN_LINE)
    ? []
    : finders.flatMap((finder) => [...finder(subject)]);

const isUnreadable = (error: StepError | null): boolean => error?.failure.name === 'SyntaxError';

const READING_FINDERS = [pastedEdits, signatureEdits, unknownNameEdits, listEdits, trapEdits];
const NEIGHBOR_FINDERS = [valueEdits, operatorEdits];

function editsFor(subject: Subject, outcome: Outcome): Edit[] {
  const { source, error } = subject;
  if (isUnreadable(error)) return editsOf(subject, [...SYNTAX_FINDERS, lastResortEdits]);
  const edits = editsOf(subject, READING_FINDERS);
  if (outcome.verdict === 'wrong' && NEEDS_NEW_CODE.includes(outcome.mismatch.mistake))
    return edits;
  if (error && unknownNameIn(error.failure)) return edits;
  edits.push(...keywordEdits(subject));
  if (!error)
    return [...edits, ...editsOf(subject, [nestingEdits, deletionEdits, ...NEIGHBOR_FINDERS])];
  if (error.failure.kind === 'endless')
    return [...edits, ...editsOf(subject, [nestingEdits, ...NEIGHBOR_FINDERS])];
  // Elsewhere, an edit could keep the failing line from running, which hides the error and does not mend it.
  const loopHeads = ofType(subject.nodes, /^ForSpec$/);
  const mayBeCause = ({ at }: Edit): boolean =>
    lineAt(source, at.from) === error.line || loopHeads.some((head) => isInside(at, head));
  return [...edits, ...editsOf(subject, NEIGHBOR_FINDERS).filter(mayBeCause)];
}

const unreadablePlaces = (source: string): number =>
  parse(source).filter(({ type }) => type === UNREADABLE).length;

/** For code that JavaScript cannot read: an edit that makes it readable, or else one that mends its first such line. */
export async function findSyntaxEdit(subject: Subject, slicer: TimeSlicer): Promise<Edit | null> {
  const { source, error } = subject;
  const places = unreadablePlaces(source);
  let partial: Edit | null = null;
  for (const edit of editsOf(subject, SYNTAX_FINDERS).slice(0, MAX_TRIES)) {
    await slicer.pause();
    const edited = applyChanges(source, edit.changes);
    const next = await errorBeforeRunning(edited, [], Infinity);
    if (!next) return edit;
    if ((next.line ?? 0) > (error?.line ?? Infinity) && unreadablePlaces(edited) < places)
      partial ??= edit;
  }
  return partial;
}

/** The search ends after `maxWork` of the sandbox's work. */
export async function findRepair(
  subject: Subject,
  outcome: Outcome,
  { runner, slicer, maxWork }: { runner: TrialRunner; slicer: TimeSlicer; maxWork: number },
): Promise<Repair | null> {
  const { source, error } = subject;
  const { sandbox } = runner.loaded;
  sandbox.meter.maxCallWork = MAX_CALL_WORK;
  const lastWork = sandbox.meter.total + maxWork;
  const tried = new Set([source]);
  const failed = outcome.verdict === 'wrong' ? outcome.failed : undefined;

  async function firstComplete(edits: readonly Edit[]): Promise<Repair | null> {
    for (const edit of edits) {
      if (tried.size > MAX_TRIES || sandbox.meter.total > lastWork || sandbox.isBroken) break;
      const edited = applyChanges(source, edit.changes);
      if (tried.has(edited)) continue;
      tried.add(edited);
      if (await runner.isRight(edited, failed)) return { edit, isComplete: true };
    }
    return null;
  }

  const edits = editsFor(subject, outcome);
  const faults = edits.filter(({ isCertain }) => isCertain);
  const mended = await firstComplete(faults);
  if (mended) return mended;

  // A name that does not exist is a fault too, so those below it wait for their turn.
  const lastLine = (error && unknownNameIn(error.failure) && error.line) || Infinity;
  const fault = faults.find(({ at }) => lineAt(source, at.from) <= lastLine);
  if (fault) return { edit: fault, isComplete: false };

  const complete = await firstComplete(edits);
  const edit = !complete && isUnreadable(error) && (await findSyntaxEdit(subject, slicer));
  return edit ? { edit, isComplete: false } : complete;
}
