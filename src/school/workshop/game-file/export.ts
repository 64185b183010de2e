import { ENGLISH } from '../../../ui/words/language.js';
import { GIVEN_FILE_SIZES, givenFile } from '../files/given.js';
import type { Message } from '../messages/message.js';
import { prepareWithoutRunning, withAnswersHeldBack } from '../program/prepare.js';
import { describeStandIns } from '../program/stand-ins.js';
import type { Copy } from '../saving/merge.js';
import type { StepName } from '../steps/index.js';
import { prepareDownload } from './prepare-download.js';
import { filesUsedBy, writeGameFile } from './write.js';

export interface Export {
  readonly text: string;
  /** What is wrong with the game in it, if anything is. */
  readonly problems: readonly Message[];
  /** Which steps are ours. */
  readonly notes: readonly Message[];
}

/** The text of a learner's download, which has been tried. */
export async function exportGame(
  work: Copy,
  heldBack: readonly StepName[],
  language = ENGLISH,
): Promise<Export> {
  // The work must get out even if the engine cannot start.
  const { playable, warning } = await prepareDownload(work).catch(() => ({
    playable: prepareWithoutRunning(work),
    warning: [],
  }));
  const names = Object.keys(GIVEN_FILE_SIZES).map((name) => ({ name }));
  const given = filesUsedBy(playable.program.text, names).map(({ name }) => givenFile(name));
  const [faulty, plain] = [/broken|freezes/, /untouched|set-aside/].map((reasons) =>
    describeStandIns(playable.standIns.filter(({ reason }) => reasons.test(reason))),
  );
  return {
    text: writeGameFile(work, withAnswersHeldBack(playable, heldBack), given, language),
    problems: [...warning, ...(faulty ?? [])],
    notes: plain ?? [],
  };
}
