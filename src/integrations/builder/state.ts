// The builder's one state. The form, the preview and the text to paste are all derived from it.
import { RUN_SETTINGS } from '../../games/flight/settings.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { attributeOf } from '../../ui/settings/settings.js';
import { readForm, type ReadForm, type Texts } from '../embed/form.js';
import type { Route } from '../embed/snippets.js';
import { BRICK_ATTRIBUTES } from '../embed/table.js';
import { replayText, seedText } from './moment-link.js';
import { PRESETS, type PresetName } from './presets.js';

export interface State {
  /** The next three are layers, each on top of the one before. */
  readonly preset: PresetName | null;
  /** A flight that was played, with all the rules that it was played under. */
  readonly captured: Texts;
  readonly typed: Texts;
  /** For a figure that needs a seed, and has not been given one. */
  readonly spareSeed: string;
  readonly isCapturing: boolean;
  readonly route: Route;
  readonly folder: string;
  readonly theme: '' | 'light' | 'dark';
}

/** The inputs that a flight depends on. */
export const RULE_INPUTS = ['game', ...RUN_SETTINGS.map(attributeOf), ...BRICK_ATTRIBUTES];
/** The inputs that say what kind of figure it is. */
const KIND = ['controls', 'loop'];
/** How much of a captured flight a loop shows. */
const LOOP_SECONDS = 3;

const without = (texts: Texts, names: readonly string[]): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([name]) => !names.includes(name)));

export const firstState = (): State => ({
  preset: null,
  captured: {},
  typed: {},
  spareSeed: String(Math.ceil(Math.random() * 9999)),
  isCapturing: false,
  route: 'html',
  folder: '/',
  theme: '',
});

export const formOf = ({ preset, captured, typed, spareSeed }: State, more: Texts = {}): ReadForm =>
  readForm({ ...(preset && PRESETS[preset]), ...captured, ...typed, ...more }, spareSeed);

/** One game cannot read the replay of another, nor all of its overlays, things and places. */
function withGame(state: State, game: string): State {
  const typed = { ...without(state.typed, ['replay', 'show', 'movable', 'start-y']), game };
  return { ...state, preset: null, captured: {}, typed };
}

export const withText = (state: State, name: string, text: string): State =>
  name === 'game' ? withGame(state, text) : { ...state, typed: { ...state.typed, [name]: text } };

/** A preset changes the kind of figure, and keeps all else that the author has chosen or flown. */
export function withPreset(given: State, preset: PresetName): State {
  const { game = 'flight' }: Texts = PRESETS[preset];
  const state = game === formOf(given).embed.choices.game ? given : withGame(given, '');
  const emptied = Object.keys(state.typed).filter((name) => !state.typed[name]);
  return {
    ...state,
    preset,
    captured: without(state.captured, [...KIND, ...emptied]),
    typed: without(state.typed, [...KIND, ...emptied]),
    isCapturing: false,
  };
}

export const cleared = (state: State): State => ({
  ...state,
  preset: null,
  captured: {},
  typed: {},
  isCapturing: false,
});

/** Writes what was dragged in the preview into the form. */
export function withPose(state: State, { tuning }: AnyGameElement): State {
  const pose = Object.entries(tuning).map(([name, value]) => [attributeOf(name), String(value)]);
  return { ...state, typed: { ...state.typed, ...Object.fromEntries(pose) } };
}

export function withCapture(state: State, game: AnyGameElement, isLoop: boolean): State {
  const { texts } = formOf(state);
  const { tick } = game.snapshot;
  const from = Math.max(tick - Math.round(LOOP_SECONDS / game.timing.stepSeconds), 0);
  const captured = {
    ...Object.fromEntries(RULE_INPUTS.map((name) => [name, texts[name] ?? ''])),
    replay: replayText(game, tick),
    seed: seedText(game),
    at: String(isLoop ? from : tick),
    until: isLoop && tick > from ? String(tick) : '',
    loop: isLoop ? 'true' : '',
    controls: 'none',
  };
  return {
    ...state,
    captured,
    typed: without(state.typed, Object.keys(captured)),
    isCapturing: false,
  };
}
