import { isSameCode } from '../code/compare.js';
import { DRAFT_NAMES, starterOf, STEP_NAMES, STEPS } from '../steps/index.js';
import type { DraftName, Sources, StepName } from '../steps/index.js';
import { toDraft, type Draft } from './draft.js';

/** A picture or a sound that a learner has added. */
export interface OwnFile {
  readonly name: string;
  /** A `data:` address. */
  readonly data: string;
  /** A picture's size in pixels. A sound has none. */
  readonly size: { readonly width: number; readonly height: number } | null;
  /** A sound's length. */
  readonly seconds?: number;
}

/** All of one learner's game, as it is saved, downloaded and opened. */
export interface Work {
  readonly name: string;
  readonly drafts: Readonly<Record<DraftName, Draft>>;
  readonly files: readonly OwnFile[];
  /** The code of the language that the learner has picked, if they have. It is no part of their work. */
  readonly language?: string | undefined;
}

export const MAX_NAME_LENGTH = 60;

export const toName = (data: unknown): string =>
  typeof data === 'string' ? data.slice(0, MAX_NAME_LENGTH) : '';

export const toLanguage = (data: unknown): string | undefined =>
  typeof data === 'string' && /^[a-z]{2,3}$/.test(data) ? data : undefined;

export const toDrafts = (dataFor: (name: DraftName) => unknown): Work['drafts'] =>
  Object.fromEntries(
    DRAFT_NAMES.map((name) => [name, toDraft(name, dataFor(name))]),
  ) as Work['drafts'];

/** Null unless the data is a whole file, held in the address itself. */
function toOwnFile(stored: unknown): OwnFile | null {
  const { name, data, size, seconds } = Object(stored) as Record<string, unknown>;
  if (typeof name !== 'string' || typeof data !== 'string') return null;
  if (!/^data:(image|audio)\/[\w.+-]+;base64,[\w+/=]*$/.test(data)) return null;
  const { width, height } = Object(size) as Record<string, unknown>;
  const isPicture = data.startsWith('data:image');
  return {
    name,
    data,
    size: isPicture ? { width: Number(width) || 1, height: Number(height) || 1 } : null,
    ...(typeof seconds === 'number' && seconds > 0 && { seconds }),
  };
}

export const toOwnFiles = (stored: unknown): OwnFile[] =>
  Array.isArray(stored) ? stored.flatMap((file) => toOwnFile(file) ?? []) : [];

/** Whether the learner has written any code in this step. */
export function isTouched(name: DraftName, { source }: Draft): boolean {
  const starter = starterOf(name);
  return source !== starter && source.trim() !== '' && !isSameCode(source, starter);
}

/** Whose code a step holds. Only a change that matters makes our answer, or code from outside, the learner's own. */
export function authorOf(step: StepName, draft: Draft): 'nobody' | 'ours' | 'outside' | 'own' {
  const { source, hasUsedAnswer, outsideSource } = draft;
  if (!isTouched(step, draft)) return 'nobody';
  if (hasUsedAnswer && isSameCode(source, STEPS[step].answer)) return 'ours';
  return outsideSource !== null && isSameCode(source, outsideSource) ? 'outside' : 'own';
}

/** Whose code a step holds, if it is finished. */
export function standingOf({ drafts }: Work, step: DraftName): 'done' | 'ours' | 'outside' | null {
  const author = step === 'studio' ? 'own' : authorOf(step, drafts[step]);
  if (author === 'ours' || author === 'outside') return author;
  return drafts[step].isRight ? 'done' : null;
}

/** Counts and earlier versions are not compared. */
export const isSameWork = (one: Work, other: Work): boolean =>
  one.name === other.name &&
  DRAFT_NAMES.every(
    (name) =>
      one.drafts[name].source === other.drafts[name].source &&
      one.drafts[name].isSetAside === other.drafts[name].isSetAside,
  ) &&
  one.files.length === other.files.length &&
  one.files.every((file) => other.files.some((each) => isSameFile(each, file)));

export const isSameFile = (one: OwnFile, other: OwnFile): boolean =>
  one.name === other.name && one.data === other.data;

const names = new Intl.Collator('en', { sensitivity: 'accent' });
export const isSameName = (one: string, other: string): boolean =>
  names.compare(one.trim(), other.trim()) === 0;

/** The code of each step that has any, right or not. */
export const sourcesOf = (drafts: Work['drafts']): Sources =>
  Object.fromEntries(
    STEP_NAMES.filter((step) => isTouched(step, drafts[step])).map((step) => [
      step,
      drafts[step].source,
    ]),
  );
