import { ENGLISH } from '../../../ui/words/language.js';
import { canReadCanvas } from '../files/decode.js';
import { GIVEN_FILE_SIZES, givenFile } from '../files/given.js';
import { phrase } from '../files/words.js';
import { sentences, type Message } from '../messages/message.js';
import { prepareWithoutRunning, withAnswersHeldBack } from '../program/prepare.js';
import { describeStandIns } from '../program/stand-ins.js';
import { writeWithin } from '../saving/merge.js';
import type { Game } from '../saving/record.js';
import { workOf } from '../saving/work.js';
import type { StepName } from '../steps/index.js';
import { prepareDownload } from './prepare-download.js';
import { MAX_FILE_BYTES } from './read.js';
import { filesUsedBy, writeGameFile } from './write.js';

export interface Export {
  readonly text: string;
  /** What is wrong with the game in it, if anything is. */
  readonly problems: readonly Message[];
  /** Which steps are ours. */
  readonly notes: readonly Message[];
}

/** In characters. It leaves room for those that take several bytes, so that the file can be opened again. */
const ROOM = MAX_FILE_BYTES * 0.9;

/** The text of a learner's download, which has been tried. */
export async function exportGame(
  game: Game,
  heldBack: readonly StepName[],
  language = ENGLISH,
): Promise<Export> {
  const work = workOf(game);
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
  const shown = withAnswersHeldBack(playable, heldBack);
  const isSpoiled = given.some(({ size }) => size) && !canReadCanvas();
  return {
    text: writeWithin(ROOM, game, (kept) => writeGameFile(kept, shown, given, language)),
    problems: sentences(...warning, ...(faulty ?? []), isSpoiled && phrase('files.spoiled')),
    notes: plain ?? [],
  };
}
