// What the footer says: how far the learner has come, and where their work is kept.
import { sentences, type Message } from '../messages/message.js';
import type { LibraryState } from '../saving/library-state.js';
import { isWritten, stepsWith } from '../saving/work.js';
import { DRAFT_NAMES, STEP_NAMES } from '../steps/index.js';
import { phrase } from './words.js';

export function progressNote({ work, question }: LibraryState): Message[] {
  if (question && work.isEmpty) return question.kind === 'loading' ? [phrase('loading')] : [];
  const [done, ours] = [stepsWith(work, 'right').length, stepsWith(work, 'ours').length];
  const all = STEP_NAMES.length;
  return sentences(
    ours > 0
      ? phrase('progress.ours', { done, all, count: ours })
      : done === all
        ? phrase('progress.all', { all })
        : phrase('progress', { count: done, all }),
    isWritten(work.drafts.studio) && phrase('progress.studio'),
  );
}

export const troubleNote = ({ trouble, host }: LibraryState): Message[] =>
  trouble ? sentences(phrase(trouble), host?.hasBrowserCopy && phrase('host.copy')) : [];

export function safetyNote(state: LibraryState): { said: Message[]; isAtRisk: boolean } {
  const { work, question, trouble, host } = state;
  if (question && work.isEmpty) return { said: [], isAtRisk: false };
  if (!host) {
    const said = work.isEmpty ? [] : [phrase(work.isInFile ? 'work.safe' : 'work.new')];
    return { said, isAtRisk: !work.isEmpty && !work.isInFile };
  }
  const names = work.absentFiles.filter((name) =>
    DRAFT_NAMES.some((step) => work.drafts[step].source.includes(name)),
  );
  const said = sentences(
    phrase(trouble ? 'host.unsaved' : `host.${host.sending}`),
    work.files.length > 0 && !work.isInFile && phrase('host.files'),
    names.length > 0 && phrase('host.absent', { names }),
  );
  return { said, isAtRisk: trouble !== null || said.length > 1 };
}
