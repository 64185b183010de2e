import type { Status } from '../saving/work.js';
import type { StepName } from '../steps/index.js';

/** Here `ours` is any code that is not the pupil's own. */
export type StepProgress = Exclude<Status, 'outside'>;

export interface Progress {
  /** The pupil's own right steps, as a whole percentage of the nine. */
  readonly score: number;
  readonly steps: Readonly<Record<StepName, StepProgress>>;
}

/** By these a server can refuse a save that is for someone else, or older than the one that it holds. */
export interface SaveDetails {
  readonly pupilId: string;
  /** It is greater than that of any text that was loaded or sent before. */
  readonly number: number;
}

/** What a page sets as `window.gapFlightHost`, before the workshop's script runs, to name the pupil and keep their work. */
export interface WorkshopHost {
  readonly pupil: { readonly id: string; readonly name: string };
  /** The project that it keeps. By default, the one with no name. */
  readonly project?: string;
  /** Whether nothing can be saved in this visit. */
  readonly isReadOnly?: boolean;
  /** Whether `save` cannot know that the text has arrived. The pupil is then told that it is sent, and not that it is saved. */
  readonly isUnconfirmed?: boolean;
  /** The text that was last saved, or an empty one. It is called again before a save. */
  load(): string | Promise<string>;
  /**
   * Returns or resolves only once the text is stored. An error that is named `QuotaExceededError` means
   * that the text is too long, and one that is named `NetworkError` that the browser is offline.
   */
  save(text: string, progress: Progress, details: SaveDetails): void | Promise<void>;
}

declare global {
  /** A page sets this before the workshop's script runs. */
  var gapFlightHost: WorkshopHost | undefined;
}
