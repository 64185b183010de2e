// Finds what a learner has changed in their download with a text editor. A formatter changes nothing.
import { isSameCode, isSameText } from '../code/compare.js';
import { hiddenAnswer } from '../program/held-back.js';
import { answerWithHelpers, programOf, splitProgram } from '../program/program.js';
import { authorOf } from '../saving/authorship.js';
import { idFor } from '../saving/migration.js';
import { OUTSIDE, type Game, type History, type Stamped } from '../saving/record.js';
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

/** A verdict, a comment or another edit of the same file is dated within this long of the code that it follows. */
const NO_LATER_MS = 1000;

/** Opening the file again gives the same revision. One that is `isBehind` joins the earlier versions. */
function revisionFor(draft: Draft, known: History, source: string, isBehind: boolean): Stamped {
  const written = draft.revisions[0]?.time ?? 0;
  const id = idFor([source, written]);
  const times = known.revisions
    .map(({ time }) => time)
    .filter((time) => time < written + NO_LATER_MS);
  const time = isBehind ? written - 1 : Math.max(written, ...times) + 1;
  return known.revisions.find((each) => each.id === id) ?? { id, time };
}

/** A revision for each draft whose part of the program has been changed. `known` is what the page has of that game. */
export function editsIn(
  program: string,
  game: Game,
  known: Game,
  { fingerprints, isStudio }: Partial<FileRecord>,
): Partial<Record<DraftName, Edit>> {
  const { drafts } = workOf(game);
  const now = fingerprintsOf(program);
  const isRetyped = (part: string): boolean => now[part] !== fingerprints?.[part];
  if (!isRetyped('program')) return {};
  const text = unindented(unescapeScript(program));
  const editOf = (name: DraftName, source: string, author: string, isBehind = false): Edit => ({
    revisions: [
      { source, author, ...revisionFor(drafts[name], known.steps[name], source, isBehind) },
    ],
  });
  if (isStudio)
    return isSameText(text, drafts.studio.source)
      ? {}
      : { studio: editOf('studio', text, game.id) };

  const parts = splitProgram(text);
  const edited: Partial<Record<DraftName, Edit>> = {};
  for (const step of STEP_NAMES.filter((name) => name in parts && isRetyped(name))) {
    const source = unindented(parts[step] ?? '');
    const draft = drafts[step];
    const heldDraft = fingerprint(escapeScript(draft.source)) === fingerprints?.[step];
    // A learner who mends their own code may well arrive at our answer, and that is a change.
    const held = heldDraft ? [draft.source] : textsFor(step, draft);
    if (held.some((each) => isSameText(each, source))) continue;
    const isOwn = draft.revisions[0]?.author === game.id;
    // An edit that began from other code is not counted as theirs, and never takes the place of theirs.
    edited[step] =
      isOwn && heldDraft
        ? editOf(step, source, authorOf(game, step, source))
        : editOf(step, source, OUTSIDE, isOwn);
  }
  // A change outside every step, such as another GRAVITY, fits only in the studio.
  const fitsSteps =
    STEP_NAMES.every((step) => step in parts) &&
    (!isRetyped('rest') || isSameCode(text, programOf(parts).text));
  if (fitsSteps) return edited;
  // A studio of their own that could not run was not in the program, and stays as it is.
  return { ...edited, studio: editOf('studio', text, game.id, isWritten(drafts.studio)) };
}
