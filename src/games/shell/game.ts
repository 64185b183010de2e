import type { ReactiveElement } from 'lit';
import type { RunSnapshot } from '../../core/run.js';
import type { LanguageController } from '../../ui/element/language.js';
import type { SettingsController } from '../../ui/element/settings.js';
import type { Language } from '../../ui/words/language.js';
import type { AnyRun, Playback } from './time/playback.js';
import type { Surface } from './view/canvas.js';

/** How much stands under the field: every control and the status, one row, or nothing. */
export const PANELS = ['full', 'compact', 'none'] as const;
export type Panel = (typeof PANELS)[number];

/** What an element gives to its game. */
export interface GameHost<Values> {
  readonly settings: SettingsController<Values>;
  readonly language: LanguageController;
  readonly element: ReactiveElement;
}

/** One thing that a reader can do, and its button. */
export interface Control {
  /** Also the name of the button's part. */
  readonly name: string;
  readonly label: string;
  /** Shown after the label, and not spoken. */
  readonly symbol?: string;
  readonly applies: boolean;
  /** Whether it is left out of the row of buttons. */
  readonly isHidden?: boolean;
  /** Makes it a switch, which stands apart from the buttons, with a sentence about it. */
  readonly switch?: { readonly isOn: boolean; readonly help: string };
  /** Whether its button has a row to itself. */
  readonly isWide?: boolean;
  /** Keys that work anywhere in the focus region, as `KeyboardEvent.key` in lower case. */
  readonly keys?: readonly string[];
  /** Whether it acts as a pointer goes down, on its button or the field, and not on the click. */
  readonly isInstant?: boolean;
  /** Whether a held key acts at every repeat. */
  readonly repeats?: boolean;
  /** Whether it starts play, so that the whole field must be in view. */
  readonly plays?: boolean;
  /** Whether it throws away the run. */
  readonly discards?: boolean;
  /** Whether focus stays on this button after it is used. */
  readonly keepsFocus?: boolean;
  act(): void;
}

export interface Fact {
  readonly label: string;
  readonly value: string;
}

/** All that a game says between one change of its state or score and the next. */
export interface Status {
  readonly title: string;
  /** The canvas's text alternative. */
  readonly picture: string;
  /** Shown on the field. A game with no scoring has none. */
  readonly score: string | null;
  readonly prompt: { readonly title: string; readonly hint: string } | null;
  /** Whether a prompt that stands aside must go to the bottom, to leave the action uncovered. */
  readonly isPromptLow?: boolean;
  readonly help: string;
}

/** What changes all the time in play. */
export interface Numbers {
  /** Short values, side by side. */
  readonly facts: readonly Fact[];
  /** Longer ones, a row each. A game always gives the same number of them, so its height is fixed. */
  readonly rows: readonly Fact[];
}

/** All that the shell needs to know of a game. */
export interface Game<Snapshot extends RunSnapshot = RunSnapshot> {
  readonly run: AnyRun<Snapshot>;
  readonly playback: Playback;
  readonly language: Language;
  /** The name of the button where the reader's next press belongs. */
  readonly next: string;
  /** The field's width over its height. */
  readonly aspect: number;
  /** In the order of their buttons. */
  readonly controls: readonly Control[];
  readonly panel: Panel;
  /** Shown under the controls. */
  readonly legend?: unknown;
  /** What the author is told, beyond what is wrong with an attribute's text. */
  readonly notices?: readonly string[];
  /** Called just before time passes. */
  onFrame?(): void;
  reset(): void;
  onSettingsChange?(resetsRun: boolean): void;
  describe(snapshot: Snapshot): Status;
  numbers(snapshot: Snapshot): Numbers;
  /** What the live region says when the state or the score changes. */
  announce(change: 'state' | 'score', snapshot: Snapshot): string;
  /** `blend` is how far the present lies between this tick and the next. */
  paint(surface: Surface, blend: number): void;
}
