// All that the marking page may use of the workshop.
// The elements come too, since a handout takes its script from that page.
import './index.js';
import { ENGLISH_WORDS } from './elements/words.js';

export { commentsIn } from './code/compare.js';
export { parse } from './code/syntax.js';
export { applyChanges } from './code/text.js';
export { MAX_FILE_BYTES, readGameFile, textOfFile, tooLarge } from './game-file/read.js';
export { LANGUAGE_NAMES } from './languages.js';
export { markWork, type Marks, type Status } from './mark.js';
export { messageNamed, phrases, textOf, type Message } from './messages/message.js';
export { UnreadableFile } from './messages/unreadable-file.js';
export { loadEngine } from './sandbox/engine.js';
export { merge } from './saving/merge.js';
export { tableOf, type Game } from './saving/record.js';
export { isSameName, isWritten, workOf, type Work } from './saving/work.js';
export { WORKSHOP_SETTINGS, type Answers } from './settings.js';
export { DRAFT_NAMES, STEP_NAMES, STEPS, type DraftName, type StepName } from './steps/index.js';
export { codeBlock, withCode } from './elements/code.js';
export { code as codeStyles } from './elements/code.styles.js';
export { download } from './elements/download.js';
export { fileButton, fileButtonStyles } from './elements/file-button.js';
export type { StepPicture } from './elements/picture.js';
export { pictureStyles } from './elements/picture.styles.js';

export const { timeText, titleText } = ENGLISH_WORDS;
