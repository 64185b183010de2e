import { toOrigin, type Origin } from './origin.js';
import { toDrafts, toLanguage, toName, toOwnFiles, type OwnFile, type Work } from './work.js';

/** All that a browser keeps of one learner's game. Times are in milliseconds since 1970. */
export interface GameState extends Work, Origin {
  readonly id: string;
  /** When it was last typed in, checked or chosen, or 0 if it never was. */
  readonly usedAt: number;
  /** Whether a copy has left or entered this browser since the last change. */
  readonly isShared: boolean;
  /** Whether all of the work is in a file that was downloaded or opened. */
  readonly isInFile: boolean;
  /** A deleted game is kept for a while, so that it can be brought back. */
  readonly deletedAt: number | null;
  /** The same for the latest files that were removed, the newest first. */
  readonly removedFiles: readonly OwnFile[];
}

export type Change = (game: GameState) => GameState;

export const MAX_REMOVED_FILES = 5;

/** Makes a game of stored data. Anything that is missing, or of the wrong type, takes its default. */
export function toGameState(id: string, data?: unknown): GameState {
  const stored = Object(data) as Record<string, unknown>;
  const { changedAt, lineage } = toOrigin(stored);
  return {
    id,
    name: toName(stored.name),
    drafts: toDrafts((name) => Object(stored.drafts)[name]),
    files: toOwnFiles(stored.files),
    language: toLanguage(stored.language),
    changedAt,
    lineage: lineage.length > 0 ? lineage : [id],
    usedAt: Number(stored.usedAt) || 0,
    isShared: stored.isShared === true,
    isInFile: stored.isInFile === true,
    deletedAt: Number(stored.deletedAt) || null,
    removedFiles: toOwnFiles(stored.removedFiles),
  };
}
