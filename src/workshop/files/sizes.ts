import type { FileSizes } from '../sandbox/inside/media.js';
import type { Work } from '../saving/work.js';
import { GIVEN_FILE_SIZES } from './given.js';

/** A learner's own file takes the place of a given one with the same name. */
export const fileSizesOf = ({ files }: Pick<Work, 'files'>): FileSizes => ({
  ...GIVEN_FILE_SIZES,
  ...Object.fromEntries(files.map(({ name, size }) => [name, size])),
});
