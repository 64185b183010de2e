// Finds the files in what a teacher gives us: files, folders and zips, in any mixture.
import { MAX_FILE_BYTES, UnreadableFile, type Message } from '../workshop/for-marking.js';
import { phrase } from './words.js';
import { BlobReader, BlobWriter, ZipReader, type FileEntry } from './zip.js';

export const MAX_FILES = 1000;
const MAX_TOTAL_MEGABYTES = 500;
const MAX_INNER_ZIP_MEGABYTES = 50;
/** A platform's zip may hold the zip that a pupil made. */
const MAX_ZIP_DEPTH = 2;

/** What operating systems leave in folders and zips. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.[^/]*$|(thumbs\.db|desktop\.ini)$)/i;

/** A file that has been listed, and not yet unpacked or read. */
export interface Found {
  /** With its folders, where a platform often puts the pupil's name. */
  readonly path: string;
  readonly size: number;
  /** When it was last saved, unless it is in a zip. */
  readonly savedAt?: number;
  open(): Promise<Blob>;
}

export const foundFile = (file: File, path = file.webkitRelativePath || file.name): Found => ({
  path,
  size: file.size,
  savedAt: file.lastModified,
  open: async () => file,
});

export const refused = (path: string, reason: Message): Found => ({
  path,
  size: 0,
  open: () => Promise.reject(new UnreadableFile(reason)),
});

/** The library stops at the size that an entry declares, so a false one cannot fill the memory. */
const foundEntry = (entry: FileEntry, path: string): Found =>
  entry.encrypted
    ? refused(path, phrase('zip.locked'))
    : {
        path,
        size: entry.uncompressedSize,
        open: () =>
          entry
            .getData(new BlobWriter(), { checkSignature: true })
            .catch(() => Promise.reject(new UnreadableFile(phrase('zip.damaged')))),
      };

/** Yields every zip too, so that each is counted against the limits before it is opened. */
async function* unpack(found: Found, depth = 0): AsyncGenerator<[found: Found, isZip: boolean]> {
  const { path, size } = found;
  if (!/\.zip$/i.test(path)) return yield [found, false];
  if (depth >= MAX_ZIP_DEPTH) return yield [refused(path, phrase('zip.deep')), false];
  if (depth > 0 && size > MAX_INNER_ZIP_MEGABYTES * 1e6)
    return yield [
      refused(path, phrase('zip.large', { megabytes: MAX_INNER_ZIP_MEGABYTES })),
      false,
    ];
  if (depth > 0) yield [found, true];
  try {
    // No entry is written to a disk, so any name is safe. A zip from Dropbox begins with one named `/`.
    const zip = new ZipReader(new BlobReader(await found.open()), {
      filenameValidation: 'tolerant',
    });
    for await (const entry of zip.getEntriesGenerator())
      if (!entry.directory)
        yield* unpack(
          foundEntry(entry, `${path}/${entry.filename.replaceAll('\\', '/')}`),
          depth + 1,
        );
  } catch (error) {
    yield [
      refused(path, error instanceof UnreadableFile ? error.reason : phrase('zip.damaged')),
      false,
    ];
  }
}

/** Lists every file, and unpacks none but the zips. Past a limit, it throws an UnreadableFile that names it. */
export async function gather(given: Iterable<Found> | AsyncIterable<Found>): Promise<Found[]> {
  const files: Found[] = [];
  let [count, bytes] = [0, 0];
  for await (const each of given) {
    for await (const [found, isZip] of unpack(each)) {
      if (CLUTTER.test(found.path)) continue;
      // A file that is too large to be a game is never unpacked.
      if (isZip || found.size <= MAX_FILE_BYTES) bytes += found.size;
      if (++count > MAX_FILES)
        throw new UnreadableFile(phrase('refused.many', { most: MAX_FILES }));
      if (bytes > MAX_TOTAL_MEGABYTES * 1e6)
        throw new UnreadableFile(phrase('refused.large', { megabytes: MAX_TOTAL_MEGABYTES }));
      if (!isZip) files.push({ ...found, path: found.path.normalize() });
    }
  }
  return files;
}
