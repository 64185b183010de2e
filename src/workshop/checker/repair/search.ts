// Looks for a small edit that makes the check pass. Advice that comes from here has been tried.
import { parse } from '../../code/syntax.js';
import { applyChanges } from '../../code/text.js';
import type { StepName } from '../../steps/index.js';
import type { Mistake } from '../../steps/words.js';
import { hasForeignBlocks } from '../../program/errors.js';
import type { TrialRunner, Outcome } from '../trial-runner.js';
import { bracketEdits } from './brackets.js';
import type { Edit, EditFinder } from './edit.js';
import { signatureEdits, unknownNameEdits } from './names.js';
import { operatorEdits, valueEdits } from './neighbors.js';
import { deletionEdits, keywordEdits, moveEdits } from './statements.js';
import { trapEdits } from './traps.js';
import { fenceEdits, lastResortEdits, unreadableEdits } from './unreadable.js';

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
/** Errors whose own message says more than a guess could. */
const EXPLAINS_ITSELF =
  /not defined|not initialized|stack overflow|array length|'[A-Z_]+' is read-only|^refused.(?!too-much)/;

/** One of these often makes code a little better by chance, so it counts only if it makes it right. */
const WILD_GUESS = /^(missing-operator\.after|not-code|wrong-operator$)/;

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
}

/** An edit that has not made the code right, and may still be a step towards that. */
interface Lead {
  readonly edit: Edit;
  readonly edited: string;
  readonly after: Outcome;
}

const isUnreadable = (outcome: Outcome): boolean =>
  outcome.verdict === 'error' && outcome.error.failure.name === 'SyntaxError';

function findersFor(outcome: Outcome): EditFinder[] {
  if (isUnreadable(outcome)) return [fenceEdits, unreadableEdits, bracketEdits, lastResortEdits];
  const certainKinds = [fenceEdits, signatureEdits, unknownNameEdits, trapEdits];
  const mayGuess =
    outcome.verdict === 'wrong'
      ? !NEEDS_NEW_CODE.includes(outcome.mismatch.mistake)
      : outcome.verdict === 'error' && !EXPLAINS_ITSELF.test(outcome.error.failure.message);
  return mayGuess
    ? [...certainKinds, moveEdits, keywordEdits, deletionEdits, operatorEdits, valueEdits]
    : certainKinds;
}

/** Whether an edit has got past what was wrong, even if it now meets something else. */
function isProgress(before: Outcome, after: Outcome, edit: Edit): boolean {
  if (after.verdict === 'right') return true;
  // The test that had failed is tried first.
  if (before.verdict !== 'error') return after.verdict === 'wrong' && after.passed > 0;
  if (after.verdict === 'wrong') return true;
  if (isUnreadable(after) !== isUnreadable(before)) return isUnreadable(before);
  const [old, next] = [before.error, after.error];
  const isAnother = next.failure.message !== old.failure.message || next.line !== old.line;
  return isAnother && (Boolean(edit.isCertain) || (next.line ?? 0) > (old.line ?? Infinity) + 1);
}

/** A larger number for an outcome that is nearer to right. */
const rankOf = (outcome: Outcome): number =>
  outcome.verdict === 'wrong' ? outcome.passed : isUnreadable(outcome) ? -2 : -1;

export async function findRepair(
  search: Search,
  source: string,
  outcome: Outcome,
): Promise<Repair | null> {
  const { runner, maxWork, step, sharedNames } = search;
  const { sandbox } = runner.loaded;
  const lastWork = sandbox.meter.total + maxWork;
  const tried = new Set([source]);
  const canContinue = (): boolean =>
    tried.size < MAX_TRIES && sandbox.meter.total < lastWork && !sandbox.isBroken;

  async function repair(text: string, before: Outcome, editsLeft: number): Promise<Repair | null> {
    const error = before.verdict === 'error' ? before.error : null;
    const subject = { step, source: text, nodes: parse(text), error, sharedNames };
    const leads: Lead[] = [];
    const found = (
      edit: Edit,
      edited: string,
      leadsToRight: boolean,
      isComplete = false,
    ): Repair => ({ edit, source: edited, leadsToRight, isComplete });

    for (const finder of findersFor(before)) {
      for (const edit of finder(subject)) {
        const edited = applyChanges(text, edit.changes);
        if (!canContinue()) break;
        if (tried.has(edited)) continue;
        tried.add(edited);
        const after = await runner.quickCheck(
          edited,
          before.verdict === 'wrong' ? before.failed : undefined,
        );
        if (after.verdict === 'right') return found(edit, edited, true, true);
        // A certain slip may be hidden behind another, so it is followed even if nothing has changed yet.
        const isWorthFollowing =
          edit.isCertain && before.verdict === 'wrong' && after.verdict === 'wrong';
        const isByChance = WILD_GUESS.test(edit.slip);
        if ((isProgress(before, after, edit) && !isByChance) || isWorthFollowing)
          leads.push({ edit, edited, after });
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
    const isBetter = ({ edit, full }: (typeof ranked)[number]): boolean =>
      before.verdict === 'wrong' ? rankOf(full) > before.passed : isProgress(before, full, edit);
    const best = ranked
      .filter((lead) => lead.edit.isCertain || isBetter(lead))
      .sort(
        (a, b) =>
          Number(Boolean(b.edit.isCertain)) - Number(Boolean(a.edit.isCertain)) ||
          rankOf(b.full) - rankOf(a.full),
      );
    for (const { edit, edited, full } of editsLeft > 1 ? best.slice(0, MAX_LEADS) : []) {
      if (full.verdict === 'right' || (await repair(edited, full, editsLeft - 1))?.leadsToRight)
        return found(edit, edited, true);
    }
    // Code that could not be read at all is better for being readable.
    const partial = best.find(
      (lead) =>
        isBetter(lead) &&
        (lead.edit.isCertain || (isUnreadable(before) && !isUnreadable(lead.full))),
    );
    // Of the values that could stand in for an unknown name, one may pass more tests than any other.
    const [first, second] = best;
    const isClearWinner =
      first?.edit.slip === 'unknown-name' &&
      first.full.verdict === 'wrong' &&
      rankOf(first.full) > (second ? rankOf(second.full) : 0);
    const chosen = partial ?? (isClearWinner ? first : undefined);
    return chosen ? found(chosen.edit, chosen.edited, false) : null;
  }

  if (isUnreadable(outcome) && hasForeignBlocks(source)) return null;
  sandbox.meter.maxCallWork = MAX_CALL_WORK;
  return repair(source, outcome, MAX_EDITS);
}
