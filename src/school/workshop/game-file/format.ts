// A downloaded game is one HTML file: the program, which plays, and a record of the learner's work.
import { hashOf } from '../code/hash.js';
import { splitProgram } from '../program/program.js';
import type { Game, OwnFile, Part } from '../saving/record.js';

export const FILE_VERSION = 2;
export const RECORD_ID = 'gap-flight-game';
export const PROGRAM_START = '// >>>>> Your game starts here. Change it as you like.';
export const PROGRAM_END =
  '// <<<<< Your game ends here. Keep this line, and the one at the start.';

export interface FileRecord extends Part, Pick<Game, 'id'> {
  readonly version: number;
  /** Those of our pictures and sounds that the program uses. */
  readonly givenFiles: readonly OwnFile[];
  readonly isStudio: boolean;
  /** Of the program as it was written, so that changes made in a text editor can be found. */
  readonly fingerprints: Readonly<Record<string, number>>;
}

/** In a string or a comment, either of these would end the script early. */
export const escapeScript = (code: string): string => code.replace(/<(?=\/script|!--)/gi, '<\\');
export const unescapeScript = (code: string): string => code.replace(/<\\(?=\/script|!--)/gi, '<');

/** A hash that ignores indentation, empty lines and the kind of line end. */
export const fingerprint = (text: string): number =>
  hashOf(text.replace(/\s*[\r\n]\s*/g, '\n').trim());

/** One for the whole program, one for each step in it, and one for the rest. */
export const fingerprintsOf = (program: string): Record<string, number> =>
  Object.fromEntries(
    Object.entries({ program, ...splitProgram(program) }).map(([part, text]) => [
      part,
      fingerprint(text),
    ]),
  );
