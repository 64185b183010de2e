import { isSameCode } from '../code/syntax.js';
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
}

export const MAX_NAME_LENGTH = 60;

export const toName = (data: unknown): string =>
  typeof data === 'string' ? data.slice(0, MAX_NAME_LENGTH) : '';

export const toDrafts = (dataFor: (name: DraftName) => unknown): Work['drafts'] =>
  Object.fromEntries(
    DRAFT_NAMES.map((name) => [name, toDraft(name, dataFor(name))]),
  ) as Work['drafts'];

/** Null unless the data is a whole file, held in the address itself. */
export function toOwnFile(stored: unknown): OwnFile | null {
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

/** Whether the learner has written any code in this step. */
export function isTouched(name: DraftName, { source }: Draft): boolean {
  const starter = starterOf(name);
  return source !== starter && source.trim() !== '' && !isSameCode(source, starter);
}

/** Whether the learner took our answer, and has changed nothing that matters. */
export const isOurs = (step: StepName, { source, hasUsedAnswer }: Draft): boolean =>
  hasUsedAnswer && (source === STEPS[step].answer || isSameCode(source, STEPS[step].answer));

/** The code of each step that has any, right or not. */
export const sourcesOf = (drafts: Work['drafts']): Sources =>
  Object.fromEntries(
    STEP_NAMES.filter((step) => isTouched(step, drafts[step])).map((step) => [
      step,
      drafts[step].source,
    ]),
  );
