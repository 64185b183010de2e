// Looks for a small edit that makes the check pass. Advice that comes from here has been tried.
import { parse, UNREADABLE } from '../../code/syntax.js';
import { applyChanges } from '../../code/text.js';
import type { StepName } from '../../steps/index.js';
import type { Mistake } from '../../steps/words.js';
import type { TrialRunner, Outcome } from '../trial-runner.js';
import { bracketEdits } from './brackets.js';
import type { Edit, EditFinder } from './edit.js';
import { addsTrick, changesAnyOf, likenessToOurs, lineOf, rightLinesIn } from './fairness.js';
import { signatureEdits } from './functions.js';
import { unknownNameEdits } from './names.js';
import { operatorEdits, valueEdits } from './neighbors.js';
import { deletionEdits, keywordEdits, moveEdits } from './statements.js';
import { trapEdits } from './traps.js';
import { fenceEdits, lastResortEdits, proseEdits, unreadableEdits } from './unreadable.js';

/** How many edits a repair may take. The learner is told of the first. */
const MAX_EDITS = 3;
/** How many edits that help, and do not finish the job, are followed further. */
const MAX_LEADS = 2;
const MAX_TRIES = 700;
/** Many edits make an endless loop, so a call is stopped early. This is five times what right answers need. */
const MAX_CALL_WORK = 10;

/** A guess could hide these, as by making a loop draw nothing, but only new code would put them right. */
const NEEDS_NEW_CODE: readonly (Mistake | null)[] = [
  'no-begin-path',
  'no-restore',
  'no-such-color',
  'narrow-gap',
  'gap-outside',
  'same-object',
  'overwrites-lost',
  'stops-at-border',
  'bird-camouflaged',
  'pipe-camouflaged',
  'score-camouflaged',
  'score-off-canvas',
];
/** Something is painted over, so the lines are right and their order is not. */
const NEEDS_NEW_ORDER = /-covered$|^clears-last$/;
/** Errors whose own message says more than a guess could. */
const EXPLAINS_ITSELF =
  /not defined|not initialized|stack overflow|array length|'[A-Z_]+' is read-only|^refused.(?!too-much)/;

/** One of these often makes code a little better by chance, so it counts only if it makes it right. */
const WILD_GUESS = /^(missing-operator\.after|not-code|wrong-operator$|wrong-value)/;

export interface Repair {
  readonly edit: Edit;
  /** The source with this edit made. */
  readonly source: string;
  /** Whether that source is right. Otherwise it is only better, and more is still wrong. */
  readonly isComplete: boolean;
  /** Whether further edits are known to make it right. */
  readonly leadsToRight: boolean;
}

export interface Search {
  readonly step: StepName;
  readonly runner: TrialRunner;
  /** The search ends after this much of the sandbox's work. */
  readonly maxWork: number;
  readonly sharedNames: readonly string[];
  /** Properties that the learner has added to the game. Code that uses one is their feature, and is never deleted. */
  readonly ownProperties: readonly string[];
}

/** An edit that has not made the code right, and may still be a step towards that. */
interface Lead {
  readonly edit: Edit;
  readonly edited: string;
  readonly after: Outcome;
}

const isUnreadable = (outcome: Outcome): boolean =>
  outcome.verdict === 'error' && outcome.error.failure.name === 'SyntaxError';

export const SYNTAX_FINDERS = [
  fenceEdits,
  proseEdits,
  unreadableEdits,
  bracketEdits,
  lastResortEdits,
];
/** These change what a line says, and not only where it stands. */
const REWRITING_FINDERS = [deletionEdits, operatorEdits, valueEdits];

function findersFor(outcome: Outcome): EditFinder[] {
  if (isUnreadable(outcome)) return SYNTAX_FINDERS;
  const certainKinds = [fenceEdits, signatureEdits, unknownNameEdits, trapEdits];
  if (outcome.verdict === 'wrong' && NEEDS_NEW_ORDER.test(outcome.mismatch.mistake ?? ''))
    return [...certainKinds, moveEdits];
  const mayGuess =
    outcome.verdict === 'wrong'
      ? !NEEDS_NEW_CODE.includes(outcome.mismatch.mistake)
      : outcome.verdict === 'error' && !EXPLAINS_ITSELF.test(outcome.error.failure.message);
  return mayGuess ? [...certainKinds, keywordEdits, moveEdits, ...REWRITING_FINDERS] : certainKinds;
}

/** Whether an edit has got past what was wrong, even if it now meets something else. */
function isProgress(before: Outcome, after: Outcome, edit: Edit): boolean {
  if (after.verdict === 'right') return true;
  // The test that had failed is tried first.
  if (before.verdict !== 'error') return after.verdict === 'wrong' && after.passed > 0;
  if (after.verdict === 'wrong') return true;
  if (isUnreadable(after) !== isUnreadable(before)) return isUnreadable(before);
  if (edit.isCertain && isUnreadable(before)) return true;
  const [old, next] = [before.error, after.error];
  const isAnother = next.failure.message !== old.failure.message || next.line !== old.line;
  return isAnother && (Boolean(edit.isCertain) || (next.line ?? 0) > (old.line ?? Infinity) + 1);
}

const unreadablePlaces = (source: string): number =>
  parse(source).filter(({ type }) => type === UNREADABLE).length;

/** Whether an edit has mended one of several lines that cannot be read. */
const readsFurther = (source: string, before: Outcome, { edited, after }: Lead): boolean =>
  before.verdict === 'error' &&
  after.verdict === 'error' &&
  isUnreadable(before) &&
  (after.error.line ?? 0) > (before.error.line ?? Infinity) &&
  unreadablePlaces(edited) < unreadablePlaces(source);

/** A larger number for an outcome that is nearer to right. */
const rankOf = (outcome: Outcome): number =>
  outcome.verdict === 'wrong' ? outcome.passed : isUnreadable(outcome) ? -2 : -1;

export async function findRepair(
  search: Search,
  source: string,
  outcome: Outcome,
): Promise<Repair | null> {
  const { runner, maxWork, step, sharedNames, ownProperties } = search;
  const { sandbox } = runner.loaded;
  const lastWork = sandbox.meter.total + maxWork;
  const tried = new Set([source]);
  const canContinue = (): boolean =>
    tried.size < MAX_TRIES && sandbox.meter.total < lastWork && !sandbox.isBroken;

  const deletesFeature = (text: string, { slip, changes }: Edit): boolean =>
    slip.startsWith('extra-') &&
    changes.some(({ from, to, insert }) =>
      ownProperties.some((name) => text.slice(from, to).includes(name) && !insert.includes(name)),
    );

  /** `guessed` holds the lines that earlier edits have guessed at. One that needs a second edit was guessed wrongly. */
  async function repair(
    text: string,
    before: Outcome,
    editsLeft: number,
    guessed: readonly string[] = [],
  ): Promise<Repair | null> {
    const error = before.verdict === 'error' ? before.error : null;
    const subject = { step, source: text, nodes: parse(text), error, sharedNames };
    const leads: Lead[] = [];
    const found = (
      edit: Edit,
      edited: string,
      leadsToRight: boolean,
      isComplete = false,
    ): Repair => ({ edit, source: edited, leadsToRight, isComplete });

    const rightLines = rightLinesIn(step, text);
    const likeness = likenessToOurs(step, text);
    const isLikely = ({ edit, edited }: Lead): boolean =>
      Boolean(edit.isCertain) || likenessToOurs(step, edited) > likeness;

    for (const finder of findersFor(before)) {
      const fixedLines = REWRITING_FINDERS.includes(finder) ? [...guessed, ...rightLines] : [];
      for (const edit of finder(subject)) {
        if (changesAnyOf(fixedLines, text, edit) || deletesFeature(text, edit)) continue;
        const edited = applyChanges(text, edit.changes);
        if (!canContinue()) break;
        if (tried.has(edited)) continue;
        tried.add(edited);
        const after = await runner.quickCheck(
          edited,
          before.verdict === 'wrong' ? before.failed : undefined,
        );
        if (!edit.isCertain && after.verdict !== 'error' && addsTrick(text, edited)) continue;
        if (after.verdict === 'right') return found(edit, edited, true, true);
        const lead = { edit, edited, after };
        // One slip may hide another, so a likely edit is followed even if nothing has changed yet.
        const isWorthFollowing =
          before.verdict === 'wrong' && after.verdict === 'wrong' && isLikely(lead);
        const helps = isProgress(before, after, edit) || readsFurther(text, before, lead);
        if (isWorthFollowing || (helps && !WILD_GUESS.test(edit.slip))) leads.push(lead);
      }
      const helpful = leads.find(
        ({ edit, after }) => edit.isCertain && isProgress(before, after, edit),
      );
      if (helpful && error && editsLeft === MAX_EDITS)
        return found(helpful.edit, helpful.edited, false);
    }

    const ranked: (Lead & { full: Outcome })[] = [];
    for (const lead of leads.slice(0, 12))
      ranked.push({
        ...lead,
        full: canContinue() ? await runner.examine(lead.edited) : lead.after,
      });
    const isBetter = (lead: (typeof ranked)[number]): boolean =>
      before.verdict === 'wrong'
        ? rankOf(lead.full) > before.passed
        : isProgress(before, lead.full, lead.edit) || readsFurther(text, before, lead);
    const best = ranked
      .filter((lead) => isLikely(lead) || isBetter(lead))
      .sort((a, b) => Number(isLikely(b)) - Number(isLikely(a)) || rankOf(b.full) - rankOf(a.full));
    for (const { edit, edited, full } of editsLeft > 1 ? best.slice(0, MAX_LEADS) : []) {
      const guess =
        error && !edit.isCertain && !isUnreadable(before)
          ? [
              lineOf(edited, edit.at.from + edited.length - text.length),
              lineOf(edited, edit.at.from),
            ]
          : [];
      if (
        full.verdict === 'right' ||
        (await repair(edited, full, editsLeft - 1, [...guessed, ...guess]))?.leadsToRight
      )
        return found(edit, edited, true);
    }
    // Code that could not be read at all is better for being readable.
    const partial = best.find(
      (lead) =>
        isBetter(lead) &&
        (lead.edit.isCertain ||
          (isUnreadable(before) && !isUnreadable(lead.full)) ||
          readsFurther(text, before, lead)),
    );
    return partial ? found(partial.edit, partial.edited, false) : null;
  }

  sandbox.meter.maxCallWork = MAX_CALL_WORK;
  return repair(source, outcome, MAX_EDITS);
}
