import type { FileSizes } from '../sandbox/inside/media.js';
import type { OwnFile } from '../saving/record.js';
import { GIVEN_FILE_SIZES } from './given.js';

/** For a sound whose length was not recorded when it was added. */
const USUAL_SECONDS = 1;

/** A learner's own file takes the place of a given one with the same name. */
export const fileSizesOf = ({ files }: { files: readonly OwnFile[] }): FileSizes => ({
  ...GIVEN_FILE_SIZES,
  ...Object.fromEntries(
    files.map(({ name, size, seconds = USUAL_SECONDS }) => [name, size ?? { seconds }]),
  ),
});
