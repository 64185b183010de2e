// Finds what a learner has changed in their download with a text editor. A formatter changes nothing.
import { isSameCode, isSameText } from '../code/compare.js';
import { hiddenAnswer } from '../program/held-back.js';
import { answerWithHelpers, programOf, splitProgram } from '../program/program.js';
import { withSource, withVersion, type Draft } from '../saving/draft.js';
import { authorOf, type Work } from '../saving/work.js';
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

/** `written` is the fingerprint of what the download held for this step. */
function withEdit(step: StepName, draft: Draft, source: string, written: unknown): Draft {
  const author = authorOf(step, draft);
  const heldDraft = fingerprint(escapeScript(draft.source)) === written;
  if (author === 'own' && heldDraft) return withSource(step, draft, source);
  // The edit began from our code, so it is not counted as theirs, and never takes the place of theirs.
  const marked = { ...draft, outsideSource: source };
  return author === 'own'
    ? withVersion(step, marked, { source, isRight: false, savedAt: null })
    : withSource(step, marked, source);
}

/** Each draft whose part of the program has been changed, with that change made. */
export function draftsEditedIn(
  program: string,
  drafts: Work['drafts'],
  { fingerprints, isStudio }: Partial<FileRecord>,
): Partial<Record<DraftName, Draft>> {
  const now = fingerprintsOf(program);
  const isRetyped = (part: string): boolean => now[part] !== fingerprints?.[part];
  if (!isRetyped('program')) return {};
  const text = unindented(unescapeScript(program));
  const inStudio = { studio: withSource('studio', drafts.studio, text) };
  if (isStudio) return isSameText(text, drafts.studio.source) ? {} : inStudio;

  const parts = splitProgram(text);
  const edited: Partial<Record<DraftName, Draft>> = {};
  for (const step of STEP_NAMES.filter((name) => name in parts && isRetyped(name))) {
    const source = unindented(parts[step] ?? '');
    if (!textsFor(step, drafts[step]).some((each) => isSameText(each, source)))
      edited[step] = withEdit(step, drafts[step], source, fingerprints?.[step]);
  }
  // A change outside every step, such as another GRAVITY, fits only in the studio.
  const fitsSteps =
    STEP_NAMES.every((step) => step in parts) &&
    (!isRetyped('rest') || isSameCode(text, programOf(parts).text));
  if (fitsSteps) return edited;
  // A studio of their own that could not run was not in the program, and stays as it is.
  const version = { source: text, isRight: false, savedAt: null };
  const hasStudio = drafts.studio.source.trim() !== '';
  return {
    ...edited,
    ...(hasStudio ? { studio: withVersion('studio', drafts.studio, version) } : inStudio),
  };
}
