import type { StepName } from '../steps/index.js';

/** `ours` is our answer, or code from outside the workshop. `started` has not been judged right. */
export type StepProgress = 'untouched' | 'started' | 'ours' | 'right';

export interface Progress {
  /** The pupil's own right steps, as a whole percentage of the nine. */
  readonly score: number;
  readonly steps: Readonly<Record<StepName, StepProgress>>;
}

/** What a page sets as `window.gapFlightHost`, before the workshop's script runs, to name the pupil and keep their work. */
export interface WorkshopHost {
  readonly pupil: { readonly id: string; readonly name: string };
  /** The project that it keeps. By default, the one with no name. */
  readonly project?: string;
  /** Whether nothing can be saved in this visit. */
  readonly isReadOnly?: boolean;
  /** The text that was last saved, or an empty one. */
  load(): string | Promise<string>;
  /**
   * Returns or resolves only once the text is stored. An error that is named `QuotaExceededError` means
   * that the text is too long.
   */
  save(text: string, progress: Progress): void | Promise<void>;
}

export interface HostHolder {
  gapFlightHost?: WorkshopHost | undefined;
}
