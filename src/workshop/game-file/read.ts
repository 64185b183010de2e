// Opens a downloaded game. The file is only ever read as text: nothing in it runs.
import { UnreadableFile } from '../messages/unreadable-file.js';
import { splitProgram } from '../program/program.js';
import { withSource } from '../saving/draft.js';
import { toOrigin, type Origin } from '../saving/origin.js';
import { toDrafts, toName, toOwnFile, type Work } from '../saving/work.js';
import { STEP_NAMES, type DraftName } from '../steps/index.js';
import {
  FILE_VERSION,
  fingerprintsOf,
  PROGRAM_END,
  PROGRAM_START,
  RECORD_ID,
  unescapeScript,
} from './format.js';
import type { FileRecord } from './format.js';
import { phrase } from './words.js';

const MAX_FILE_MEGABYTES = 10;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1_000_000;

export interface OpenedFile {
  readonly work: Work;
  readonly origin: Origin;
  /** The drafts that took in changes made in a text editor. Null if the program could not be found to look. */
  readonly changed: readonly DraftName[] | null;
}

const RECORD_TAG = new RegExp(`<script[^<>]{1,80}id=["']?${RECORD_ID}[^<>]{0,80}>\\s*\\{`, 'g');

export const tooLarge = (): UnreadableFile =>
  new UnreadableFile(phrase('open.large', { megabytes: MAX_FILE_MEGABYTES }));

/** The text of a file that a person has chosen. */
export async function textOfFile(file: Blob): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw tooLarge();
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadableFile(phrase('open.encoding'));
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
  if (record.version !== FILE_VERSION || !record.drafts || typeof record.drafts !== 'object')
    throw new UnreadableFile(phrase('open.damaged'));
  return record;
}

function programIn(text: string): string | null {
  const [start, end] = [text.indexOf(PROGRAM_START), text.lastIndexOf(PROGRAM_END)];
  if (start < 0 || end < start) return null;
  return text.slice(start + PROGRAM_START.length, end).trim();
}

/** The new source of each draft whose part of the program has been changed. */
function changesIn(
  program: string,
  { fingerprints, isStudio }: Partial<FileRecord>,
): [DraftName, string][] {
  const now = fingerprintsOf(program);
  const isChanged = (part: string): boolean => now[part] !== fingerprints?.[part];
  if (!isChanged('program')) return [];
  if (isStudio) return [['studio', program]];
  const parts = splitProgram(program);
  const steps = STEP_NAMES.flatMap((step): [DraftName, string][] => {
    const source = parts[step];
    return source !== undefined && isChanged(step) ? [[step, source]] : [];
  });
  // A change outside every step, such as another GRAVITY, fits only in the studio.
  const fitsSteps = !isChanged('rest') && STEP_NAMES.every((step) => step in parts);
  return fitsSteps ? steps : [...steps, ['studio', program]];
}

/** Throws an UnreadableFile for text that is not a whole game of ours. */
export function readGameFile(fileText: string): OpenedFile {
  if (fileText.length > MAX_FILE_BYTES) throw tooLarge();
  const text = fileText.replace(/\r\n?/g, '\n');
  const record = recordIn(text);
  const drafts = { ...toDrafts((name) => record.drafts?.[name]) };
  const program = programIn(text);
  const changes = program === null ? null : changesIn(program, record);
  for (const [name, source] of changes ?? [])
    drafts[name] = withSource(name, drafts[name], unescapeScript(source));
  const files = Array.isArray(record.files)
    ? record.files.flatMap((file) => toOwnFile(file) ?? [])
    : [];
  return {
    work: { name: toName(record.name), drafts, files },
    origin: toOrigin(record),
    changed: changes && changes.map(([name]) => name),
  };
}
