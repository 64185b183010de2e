// The builder's one state. The form, the preview and the text to paste are all derived from it.
import { RUN_SETTINGS } from '../../games/flight/settings.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { attributeOf } from '../../ui/settings/settings.js';
import { readForm, type ReadForm, type Texts } from '../embed/form.js';
import type { Route } from '../embed/snippets.js';
import { BRICK_ATTRIBUTES } from '../embed/table.js';
import { replayText, seedText } from './moment-link.js';
import { PRESETS, type PresetName } from './presets.js';

type Kind = 'still' | 'loop' | 'game';

/** A run that was played. It is kept whole, so that it can be shown as any kind of figure in turn. */
interface Capture {
  /** All the rules that it was played under. */
  readonly rules: Texts;
  readonly replay: string;
  /** The tick that was chosen, and the one at which a loop that ends there begins. */
  readonly tick: number;
  readonly from: number;
  readonly kind: Kind;
}

export interface State {
  /** The next three are layers, each on top of the one before. */
  readonly preset: PresetName | null;
  readonly capture: Capture | null;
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
  capture: null,
  typed: {},
  spareSeed: String(Math.ceil(Math.random() * 9999)),
  isCapturing: false,
  route: 'html',
  folder: '/',
  theme: '',
});

/** A game to play keeps the course, and nothing of the flight. */
function textsOf({ rules, replay, tick, from, kind }: Capture): Texts {
  if (kind === 'game') return { ...rules, replay: '', at: '', until: '', loop: '' };
  const isLoop = kind === 'loop' && tick > from;
  return {
    ...rules,
    replay,
    at: String(isLoop ? from : tick),
    until: isLoop ? String(tick) : '',
    loop: isLoop ? 'true' : '',
    controls: 'none',
  };
}

export const formOf = ({ preset, capture, typed, spareSeed }: State, more: Texts = {}): ReadForm =>
  readForm(
    { ...(preset && PRESETS[preset]), ...(capture && textsOf(capture)), ...typed, ...more },
    spareSeed,
  );

/** One game cannot read the replay of another, nor all of its overlays, things and places. */
function withGame(state: State, game: string): State {
  const typed = { ...without(state.typed, ['replay', 'show', 'movable', 'start-y']), game };
  return { ...state, preset: null, capture: null, typed };
}

export const withText = (state: State, name: string, text: string): State =>
  name === 'game' ? withGame(state, text) : { ...state, typed: { ...state.typed, [name]: text } };

/** A preset changes the kind of figure, and keeps all else that the author has chosen or flown. */
export function withPreset(given: State, preset: PresetName): State {
  const { game = 'flight', at, loop, movable }: Texts = PRESETS[preset];
  const kind: Kind = loop ? 'loop' : at ? 'still' : 'game';
  const state = game === formOf(given).embed.choices.game ? given : withGame(given, '');
  const emptied = Object.keys(state.typed).filter((name) => !state.typed[name]);
  return {
    ...state,
    preset,
    // A pose is a start of its own, which no flight that was played has.
    capture:
      state.capture && !movable
        ? { ...state.capture, kind, rules: without(state.capture.rules, emptied) }
        : null,
    typed: without(state.typed, [...KIND, ...emptied]),
    isCapturing: false,
  };
}

export const cleared = (state: State): State => ({
  ...state,
  preset: null,
  capture: null,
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
  const capture: Capture = {
    rules: {
      ...Object.fromEntries(RULE_INPUTS.map((name) => [name, texts[name] ?? ''])),
      seed: seedText(game),
      flapped: '',
    },
    replay: replayText(game, tick),
    tick,
    from,
    kind: isLoop ? 'loop' : 'still',
  };
  const typed = without(state.typed, Object.keys(textsOf(capture)));
  return { ...state, capture, typed, isCapturing: false };
}
