import type { Game } from './record.js';

export interface Attempt {
  /** Whether the page may be about to go. */
  readonly isUrgent: boolean;
  /** It aborts once the attempt is given up, or overtaken by a later one. */
  readonly signal: AbortSignal;
}

/** Where games are kept: the browser, or a platform. Any call may fail or hang. */
export interface Store {
  /** Merges a game with the copy that it holds, stores the result, and gives it. */
  save(game: Game, attempt: Attempt): Promise<Game>;
  /** How long after a change to save it, in milliseconds. */
  readonly delay: number;
  troubleOf(error: unknown): Trouble;
}

/** Why work is not in a store, or cannot be read from it. Each is also the name of its phrase. */
export type Trouble =
  | `store.${'refused' | 'full' | 'newer' | 'slow'}`
  | `host.${'failed' | 'too-long' | 'offline' | 'read-only' | 'other' | 'off' | 'damaged' | 'newer' | 'unreachable'}`;

const TIME_LIMIT_MS = 15_000;

/** Rejects with a `TimeoutError` if a call to a store hangs. */
export function withinTimeLimit<Result>(call: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException('', 'TimeoutError')), TIME_LIMIT_MS);
    void call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** How long after a failure a load or a save is tried again. */
export const RETRY_MS = 15_000;

/** Whether time alone may mend it. The others are tried again only at the next change. */
export const mayPass = (trouble: Trouble): boolean =>
  [...['store.slow', 'host.failed', 'host.offline'], ...['host.other', 'host.off']].includes(
    trouble,
  );

export const nameOfError = (error: unknown): string => String(Object(error).name);
