// What the footer says: how far the learner has come, and where their work is kept.
import { sentences } from '../messages/message.js';
import { HostedLibrary } from '../platform/hosted-library.js';
import type { Library } from '../saving/library.js';
import { standingOf, type Work } from '../saving/work.js';
import { STEP_NAMES } from '../steps/index.js';
import { phrase, type Words } from './words.js';

export function progressNote(words: Words, work: Work): { text: string; isComplete: boolean } {
  const standings = STEP_NAMES.map((step) => standingOf(work, step));
  const [done = 0, ours = 0] = ['done', 'ours'].map(
    (kind) => standings.filter((each) => each === kind).length,
  );
  const all = STEP_NAMES.length;
  const steps =
    ours > 0
      ? words.say('progress.ours', { done, all, count: ours })
      : done === all
        ? words.say('progress.all', { all })
        : words.say('progress', { count: done, all });
  const studio = work.drafts.studio.source.trim() ? ` ${words.say('progress.studio')}` : '';
  return { text: steps + studio, isComplete: done + ours === all };
}

interface SafetyNote {
  readonly text: string;
  readonly isAtRisk: boolean;
}

function hostNote(words: Words, { status, current, absentFiles }: HostedLibrary): SafetyNote {
  const { files, isInFile } = current.state;
  const hasFailed = !['empty', 'waiting', 'saved'].includes(status);
  const said = sentences(
    phrase(`host.${status}`),
    hasFailed && !current.trouble && phrase('host.copy'),
    files.length > 0 && !isInFile && phrase('host.files'),
    absentFiles.length > 0 && phrase('host.absent', { names: absentFiles }),
  );
  return { text: words.textOf(...said), isAtRisk: hasFailed || said.length > 1 };
}

export function safetyNote(words: Words, library: Library): SafetyNote {
  if (library.question) return { text: '', isAtRisk: false };
  if (library instanceof HostedLibrary) return hostNote(words, library);
  const { isInFile, changedAt } = library.current.state;
  const isAtRisk = !isInFile && changedAt > 0;
  return {
    text: isInFile ? words.say('work.safe') : isAtRisk ? words.say('work.new') : '',
    isAtRisk,
  };
}
