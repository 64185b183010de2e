// Opens a downloaded game. The file is only ever read as text: nothing in it runs.
import { UnreadableFile } from '../messages/unreadable-file.js';
import type { OpenedFile } from '../saving/library-state.js';
import { merge } from '../saving/merge.js';
import { migrateGame } from '../saving/migration.js';
import { toGame } from '../saving/parse.js';
import { newGame, type Game } from '../saving/record.js';
import type { DraftName } from '../steps/index.js';
import { FILE_VERSION, PROGRAM_END, PROGRAM_START, RECORD_ID } from './format.js';
import type { FileRecord } from './format.js';
import { editsIn } from './text-edits.js';
import { phrase } from './words.js';

const MAX_FILE_MEGABYTES = 10;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1_000_000;

const RECORD_TAG = new RegExp(`<script[^<>]{1,80}id=["']?${RECORD_ID}[^<>]{0,80}>\\s*\\{`, 'g');

export const tooLarge = (): UnreadableFile =>
  new UnreadableFile(phrase('open.large', { megabytes: MAX_FILE_MEGABYTES }));

/** Whether a text is a download, or a good part of one, and so is no code for a step. */
export const looksLikeGame = (text: string): boolean =>
  text.search(RECORD_TAG) >= 0 || (text.includes(PROGRAM_START) && text.includes('<script>'));

/** The text of a file that a person has chosen. */
export async function textOfFile(file: Blob): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw tooLarge();
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Advice on encodings would make no sense for a photo or an essay. UTF-16 has a zero beside each letter.
    const letters = new TextDecoder('latin1').decode(bytes).replaceAll('\0', '');
    throw new UnreadableFile(phrase(looksLikeGame(letters) ? 'open.encoding' : 'open.foreign'));
  }
}

function recordIn(text: string): Partial<FileRecord> {
  // The learner's code comes first, and may hold the same words.
  const idAt = [...text.matchAll(RECORD_TAG)].at(-1)?.index;
  if (idAt === undefined) {
    if (text.trim() === '') throw new UnreadableFile(phrase('open.empty'));
    // Our own pages hold the workshop's script, and so every text that is looked for below.
    if (/<gap-flight-(workshop|marking)/.test(text))
      throw new UnreadableFile(phrase('open.tutorial'));
    if (text.includes(PROGRAM_START)) throw new UnreadableFile(phrase('open.damaged'));
    throw new UnreadableFile(
      phrase(text.includes('// The rest connects the game') ? 'open.old' : 'open.foreign'),
    );
  }
  const start = text.indexOf('{', idAt);
  let record: Partial<FileRecord>;
  try {
    // The record has no "<" of its own.
    record = JSON.parse(text.slice(start).split('<', 1)[0] as string);
  } catch {
    throw new UnreadableFile(phrase('open.damaged'));
  }
  if (Number(record.version) > FILE_VERSION) throw new UnreadableFile(phrase('open.newer'));
  const steps: unknown = record.version === 1 ? Reflect.get(record, 'drafts') : record.steps;
  if (!record.version || !steps || typeof steps !== 'object')
    throw new UnreadableFile(phrase('open.damaged'));
  return record;
}

function programIn(text: string): string | null {
  const [start, end] = [text.indexOf(PROGRAM_START), text.lastIndexOf(PROGRAM_END)];
  if (start < 0 || end < start) return null;
  return text.slice(start + PROGRAM_START.length, end);
}

/** Throws an UnreadableFile for text that is not a whole game of ours. `copyOf` gives what the page has of a game. */
export function readGameFile(fileText: string, copyOf: (id: string) => Game = newGame): OpenedFile {
  if (fileText.length > MAX_FILE_BYTES) throw tooLarge();
  const text = fileText.replace(/\r\n?/g, '\n');
  const record = recordIn(text);
  const game = record.version === 1 ? migrateGame(record) : toGame(record);
  if (!game.id) throw new UnreadableFile(phrase('open.damaged'));
  const program = programIn(text);
  if (program === null) return { game, edited: null };
  const steps = editsIn(program, game, copyOf(game.id), record);
  return { game: merge(game, { steps }), edited: Object.keys(steps) as DraftName[] };
}
