import { foundFile, refused, type Found } from './gather.js';
import { phrase } from './words.js';

type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;

async function* filesUnderHandle(handle: Handle, path: string): AsyncGenerator<Found> {
  if (handle.kind === 'file') return yield foundFile(await handle.getFile(), path);
  for await (const each of handle.values()) yield* filesUnderHandle(each, `${path}/${each.name}`);
}

async function* filesUnderEntry(entry: FileSystemEntry): AsyncGenerator<Found> {
  if (entry.isFile) {
    const file = await new Promise<File>((...callbacks) =>
      (entry as FileSystemFileEntry).file(...callbacks),
    );
    return yield foundFile(file, entry.fullPath.slice(1));
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // Each call gives only the next hundred or so.
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((...callbacks) => reader.readEntries(...callbacks));
  for (let some = await next(); some.length > 0; some = await next())
    for (const each of some) yield* filesUnderEntry(each);
}

/** The files of a drop, with those in its folders. A browser lends its items only during the event, so call it then. */
export function droppedFiles(items: DataTransferItemList): AsyncIterable<Found> {
  const dropped = [...items].map((item) => ({
    file: item.getAsFile(),
    entry: item.webkitGetAsEntry(),
    // Chrome cannot read a folder's entries in a page that is opened from disk, and only Chrome has handles.
    handle: (item as { getAsFileSystemHandle?(): Promise<Handle | null> })
      .getAsFileSystemHandle?.()
      .catch(() => null),
  }));
  return (async function* () {
    for (const { file, entry, handle } of dropped) {
      if (!entry?.isDirectory) {
        if (file) yield foundFile(file);
        continue;
      }
      try {
        const folder = await handle;
        yield* folder ? filesUnderHandle(folder, entry.name) : filesUnderEntry(entry);
      } catch {
        yield refused(entry.name, phrase('unreadable.folder'));
      }
    }
  })();
}
