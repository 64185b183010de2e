// All that the elements show of a library. It is a new object after each change.
import type { DraftName } from '../steps/index.js';
import type { Game } from './record.js';
import type { Trouble } from './store.js';
import type { Work } from './work.js';

export interface OpenedFile {
  readonly game: Game;
  /** The drafts that took in changes made in a text editor. Null if the program could not be found to look. */
  readonly edited: readonly DraftName[] | null;
}

/** What must be answered before anything can be typed. */
export type Question =
  | { readonly kind: 'loading' | 'whose' | 'browser-copy' | 'name' }
  | { readonly kind: 'new-pupil'; readonly name: string }
  | { readonly kind: 'file'; readonly file: OpenedFile }
  | { readonly kind: 'unreadable'; readonly trouble: Trouble; readonly replace?: () => void };

/** How the work stands with a host that has not failed. */
export type Sending = 'empty' | 'waiting' | 'saved' | 'sent';

export interface LibraryState {
  readonly work: Work;
  /** It changes when another game is opened, and not when the open one takes its host's ID. */
  readonly turn: string;
  /** The other games that can be opened, or brought back. */
  readonly others: readonly Work[];
  readonly question: Question | null;
  /** The code of the language that the pupil has picked, or nothing. */
  readonly language: string;
  /** Why the work is not where it is meant to be kept, if it is not. */
  readonly trouble: Trouble | null;
  /** Null unless a host has named the pupil. */
  readonly host: { readonly sending: Sending; readonly hasBrowserCopy: boolean } | null;
}
