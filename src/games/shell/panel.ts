// What a game gives the shell to put on its field and under it.

/** One thing that a reader can do, and its button. */
export interface Control {
  /** Also the name of the button's part. */
  readonly name: string;
  readonly label: string;
  /** The longest label that its button can have, if it shares that button. */
  readonly longestLabel?: string;
  /** Shown after the label, and not spoken. */
  readonly symbol?: string;
  readonly applies: boolean;
  /** Whether it has no button just now. Its keys still work. */
  readonly isHidden?: boolean;
  /** Whether its button stands behind Options, and not in the row. */
  readonly isOption?: boolean;
  /** Makes it a switch. Its sentence is shown while it is on. */
  readonly switch?: { readonly isOn: boolean; readonly help: string };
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

/** A fact in the status. */
export interface StatusFact extends Fact {
  /** The longest value that it can have. Room is kept for that, so that nothing moves in play. */
  readonly longest: string;
  /** A fuller form of the label. */
  readonly title?: string;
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
  /** Whether the last row of the numbers has anything to tell yet. Until then, the help stands in its place. */
  readonly hasProgress: boolean;
}

/** What changes all the time in play. A game always gives the same number of facts, so its height is fixed. */
export interface Numbers {
  readonly rows: readonly (readonly StatusFact[])[];
  /** The last row, which tells how far play has come. */
  readonly progress: readonly StatusFact[];
}

/** One kind of mark on the inspector's timeline. */
export interface Marks {
  readonly kind: 'presses' | 'points' | 'loss';
  readonly ticks: readonly number[];
  /** For the key, such as "3 points". */
  readonly text: string;
}

/** What the inspector says of a game. */
export interface Inspection {
  readonly marks: readonly Marks[];
  /** The last contact, in words and in numbers. */
  readonly contact?: {
    readonly title: string;
    readonly sentence: string;
    readonly rows: readonly Fact[];
  };
}
