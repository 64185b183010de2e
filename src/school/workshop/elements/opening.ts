import { sentences, type Message } from '../messages/message.js';
import type { OpenedFile } from '../saving/library-state.js';
import { isWritten, workOf, type Work } from '../saving/work.js';
import { DRAFT_NAMES, titleOf, type DraftName } from '../steps/index.js';
import { phrase } from './words.js';

/** Which steps a file has changed, and where the other text is. */
export function describeOpening(
  { game, edited }: OpenedFile,
  before: Work,
  after: Work,
): Message[] {
  const differsFrom = ({ drafts }: Work): DraftName[] =>
    DRAFT_NAMES.filter((name) => drafts[name].source !== after.drafts[name].source);
  const lostBy = (work: Work): DraftName[] =>
    differsFrom(work).filter(
      (name) =>
        isWritten(work.drafts[name]) &&
        after.drafts[name].revisions.some(({ source }) => source === work.drafts[name].source),
    );
  const about = (
    name: 'brought' | 'replaced' | 'kept' | 'changed',
    steps: readonly DraftName[],
  ): Message | false => steps.length > 0 && phrase(`opened.${name}`, { steps: steps.map(titleOf) });
  return sentences(
    about('brought', differsFrom(before)) || phrase('opened.same'),
    about('replaced', lostBy(before)),
    about('kept', lostBy(workOf(game))),
    edited ? about('changed', edited) : phrase('opened.unmarked'),
  );
}
