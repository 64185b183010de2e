import type { RunState } from '../core/run.js';

export interface Fact {
  readonly label: string;
  readonly value: string;
}

/** All that a game says about one moment. */
export interface GameWords {
  readonly title: string;
  /** The canvas's text alternative. */
  readonly picture: string;
  readonly prompt: { readonly title: string; readonly hint: string } | null;
  /** Short values, side by side. */
  readonly facts: readonly Fact[];
  /** Longer ones, a row each. A game always gives the same number, so its height holds. */
  readonly rows: readonly Fact[];
  readonly help: string;
}

export const STATE_NAMES: Record<RunState, string> = {
  ready: 'Ready',
  running: 'Running',
  paused: 'Paused',
  lost: 'Lost',
  won: 'Won',
};

export const BUTTON_LABELS = {
  start: { text: 'Start' },
  flap: { text: 'Flap', symbol: '↑' },
  pause: { text: 'Pause' },
  resume: { text: 'Resume' },
  reset: { text: 'Reset' },
  launch: { text: 'Launch' },
  step: { text: 'Step' },
  left: { text: 'Left' },
  right: { text: 'Right' },
} satisfies Record<string, { text: string; symbol?: string }>;

export type ButtonName = keyof typeof BUTTON_LABELS;

export const SPEED_LABEL = 'Speed';
export const PAUSED_PROMPT = { title: 'Resume', hint: '' };
