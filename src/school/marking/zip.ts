// Every zip that we read or write goes through this one library.
import {
  configure,
  TextReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';

export {
  BlobReader,
  BlobWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';

// A page that is opened from disk cannot start a worker.
configure({ useWebWorkers: false });

/** A zip of these texts, each under its path. */
export async function zipOf(texts: Record<string, string>): Promise<Uint8Array<ArrayBuffer>> {
  // Some unpackers, such as Java's, need each file's size before its data.
  const zip = new ZipWriter(new Uint8ArrayWriter(), { dataDescriptor: false });
  for (const [path, text] of Object.entries(texts)) await zip.add(path, new TextReader(text));
  return zip.close();
}
