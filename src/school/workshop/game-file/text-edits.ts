// Finds what a learner has changed in their download with a text editor. A formatter changes nothing.
import { isSameCode, isSameText } from '../code/compare.js';
import { hiddenAnswer } from '../program/held-back.js';
import { answerWithHelpers, programOf, splitProgram } from '../program/program.js';
import { idFor } from '../saving/migration.js';
import { OUTSIDE, type Game, type History } from '../saving/record.js';
import { isWritten, workOf, type Draft } from '../saving/work.js';
import { STEP_NAMES, STEPS, type DraftName, type StepName } from '../steps/index.js';
import { escapeScript, fingerprint, fingerprintsOf, unescapeScript } from './format.js';
import type { FileRecord } from './format.js';

/** A formatter indents the whole program. */
function unindented(text: string): string {
  const indent = /^[ \t]*/.exec(text.replace(/^\s*\n/, ''))?.[0] ?? '';
  return text.replace(new RegExp(`^${indent}`, 'gm'), '').trim();
}

/** Each text that a download may have held for this step. */
function textsFor(step: StepName, { source }: Draft): string[] {
  const { answer } = STEPS[step];
  const standIns = [answer, answerWithHelpers(step, source)];
  return [source, ...standIns, ...standIns.map((text) => text.replace(answer, hiddenAnswer(step)))];
}

type Edit = Pick<History, 'revisions'>;

/** A verdict may have been added in the browser since the download, and the edit must follow that too. */
const LATER_MS = 1000;

/** Opening the file again gives the same revision. One that is `isBehind` joins the earlier versions. */
function editOf({ revisions }: Draft, source: string, author: string, isBehind = false): Edit {
  const time = (revisions[0]?.time ?? 0) + (isBehind ? -1 : LATER_MS);
  return { revisions: [{ id: idFor([source, time]), time, source, author }] };
}

/** `written` is the fingerprint of what the download held for this step. */
function stepEdit(gameId: string, draft: Draft, source: string, written: unknown): Edit {
  const isOwn = draft.revisions[0]?.author === gameId;
  if (isOwn && fingerprint(escapeScript(draft.source)) === written)
    return editOf(draft, source, gameId);
  // The edit began from other code, so it is not counted as theirs, and never takes the place of theirs.
  return editOf(draft, source, OUTSIDE, isOwn);
}

/** A revision for each draft whose part of the program has been changed. */
export function editsIn(
  program: string,
  game: Game,
  { fingerprints, isStudio }: Partial<FileRecord>,
): Partial<Record<DraftName, Edit>> {
  const { drafts } = workOf(game);
  const now = fingerprintsOf(program);
  const isRetyped = (part: string): boolean => now[part] !== fingerprints?.[part];
  if (!isRetyped('program')) return {};
  const text = unindented(unescapeScript(program));
  if (isStudio)
    return isSameText(text, drafts.studio.source)
      ? {}
      : { studio: editOf(drafts.studio, text, game.id) };

  const parts = splitProgram(text);
  const edited: Partial<Record<DraftName, Edit>> = {};
  for (const step of STEP_NAMES.filter((name) => name in parts && isRetyped(name))) {
    const source = unindented(parts[step] ?? '');
    if (!textsFor(step, drafts[step]).some((each) => isSameText(each, source)))
      edited[step] = stepEdit(game.id, drafts[step], source, fingerprints?.[step]);
  }
  // A change outside every step, such as another GRAVITY, fits only in the studio.
  const fitsSteps =
    STEP_NAMES.every((step) => step in parts) &&
    (!isRetyped('rest') || isSameCode(text, programOf(parts).text));
  if (fitsSteps) return edited;
  // A studio of their own that could not run was not in the program, and stays as it is.
  return { ...edited, studio: editOf(drafts.studio, text, game.id, isWritten(drafts.studio)) };
}
