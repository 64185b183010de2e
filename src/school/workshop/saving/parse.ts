// Makes a game of stored data. Anything that is missing, or of the wrong type, takes its default.
import { DRAFT_NAMES } from '../steps/index.js';
import { merge } from './merge.js';
import { LABEL_NAMES, MAX_NAME_LENGTH, newGame, OUTSIDE, tableOf } from './record.js';
import type { FileEntry, Game, History, Label, Revision } from './record.js';

/** Later than any clock, and early enough that what follows it is still a date. */
const MAX_TIME = 1e15;

export const fieldsOf = (data: unknown): Record<string, unknown> => Object(data);
export const toList = (data: unknown): unknown[] => (Array.isArray(data) ? data : []);
export const toText = (data: unknown): string => (typeof data === 'string' ? data : '');
export const toCount = (data: unknown): number =>
  typeof data === 'number' && data > 0 && data < MAX_TIME ? Math.floor(data) : 0;

function toRevision(data: unknown): Revision[] {
  const { id, time, source, author, isRight, isSetAside } = fieldsOf(data);
  if (typeof source !== 'string') return [];
  return [
    {
      id: toText(id),
      time: toCount(time),
      source,
      author: toText(author) || OUTSIDE,
      ...(typeof isRight === 'boolean' && { isRight }),
      ...(isSetAside === true && { isSetAside }),
    },
  ];
}

function toHistory(data: unknown): History {
  const { revisions, checks, hasFailed, hasSeenAnswer } = fieldsOf(data);
  return {
    revisions: toList(revisions).flatMap(toRevision),
    checks: toCount(checks),
    hasFailed: hasFailed === true,
    hasSeenAnswer: hasSeenAnswer === true,
  };
}

/** A file's data must be held in the address itself, so that nothing is ever fetched. */
function toFile(stored: unknown): FileEntry[] {
  const { id, time, name, data, size, seconds, isRemoved } = fieldsOf(stored);
  if (typeof name !== 'string' || typeof data !== 'string') return [];
  if (data && !/^data:(image|audio)\/[\w.+-]+;base64,[\w+/=]*$/.test(data)) return [];
  const { width, height } = fieldsOf(size);
  const isPicture = data ? data.startsWith('data:image') : Boolean(size);
  return [
    {
      id: toText(id),
      time: toCount(time),
      name,
      data,
      size: isPicture ? { width: toCount(width) || 1, height: toCount(height) || 1 } : null,
      ...(typeof seconds === 'number' && seconds > 0 && { seconds }),
      ...(isRemoved === true && { isRemoved }),
    },
  ];
}

function toLabel(data: unknown): Label {
  const { text, time } = fieldsOf(data);
  return { text: toText(text).slice(0, MAX_NAME_LENGTH), time: toCount(time) };
}

export function toGame(data: unknown): Game {
  const { id, labels, steps, files } = fieldsOf(data);
  return merge(newGame(toText(id)), {
    labels: tableOf(LABEL_NAMES, (name) => toLabel(fieldsOf(labels)[name])),
    steps: tableOf(DRAFT_NAMES, (name) => toHistory(fieldsOf(steps)[name])),
    files: toList(files).flatMap(toFile),
  });
}
