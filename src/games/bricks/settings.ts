import { ACTION_WORDS, inOrder, PADDLE_PLACE, type BrickInput } from '../../core/bricks/replay.js';
import { anyOf, type Format } from '../../ui/settings/formats.js';
import type { Settings } from '../../ui/settings/settings.js';
import {
  itemsOf,
  MAX_INPUTS,
  readChoice,
  readNumber,
  readText,
  TICK,
  type Parsed,
} from '../../ui/settings/typed-text.js';
import { SHARED_SETTINGS, type SharedValues } from '../shell/settings.js';
import { sayToAuthor } from './words.js';

const OVERLAYS = ['hitboxes', 'trail', 'arc', 'contact', 'velocity', 'axes', 'frames'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** All that an author can set on `<gap-flight-bricks>`. */
export interface BrickValues extends SharedValues {
  readonly replay: readonly BrickInput[] | 'auto';
  readonly show: readonly Overlay[];
}

function readInput(item: string): Parsed<BrickInput> {
  const [, digits, typed = ''] = /^(\d+):([^:]+)$/.exec(item) ?? [];
  if (!digits) return { fault: 'unreadable' };
  if (Number(digits) > TICK.max) return { fault: 'out-of-range' };
  const word = ACTION_WORDS.find((each) => each === typed);
  const action: Parsed<BrickInput[1]> = word ? { value: word } : readNumber(typed, PADDLE_PLACE);
  return action.fault ? action : { value: [Number(digits), action.value] };
}

function readInputs(typed: string): Parsed<BrickInput[]> {
  const text = readText(typed);
  if (text.fault) return text;
  const items = itemsOf(text.value.replace(/ ?: ?/g, ':'), MAX_INPUTS);
  if (items.length > MAX_INPUTS) return { fault: 'too-long' };
  const inputs: BrickInput[] = [];
  for (const item of items) {
    const input = readInput(item);
    if (input.fault) return input;
    inputs.push(input.value);
  }
  return { value: inOrder(inputs) };
}

const REPLAY: Format<BrickValues['replay']> = {
  input: 'text',
  read(text) {
    const word = readChoice(text, ['auto'] as const);
    return word.fault ? readInputs(text) : word;
  },
  writeItem: (input: BrickInput | string) => [input].flat().join(':'),
  takes: (attribute) => sayToAuthor('takes.replay', { attribute, most: MAX_INPUTS, max: TICK.max }),
};

const NONE = Object.freeze([]);

export const BRICK_SETTINGS: Settings<BrickValues> = {
  replay: { format: REPLAY, initial: NONE, resetsRun: true },
  ...SHARED_SETTINGS,
  show: { format: anyOf(OVERLAYS), initial: NONE },
};
