import {
  ALL_BRICKS,
  BRICK_ID,
  BRICK_POSE,
  brickOverlapped,
  type BrickPose,
} from '../../core/bricks/pose.js';
import { ACTION_WORDS, inOrder, PADDLE_PLACE, type BrickInput } from '../../core/bricks/replay.js';
import { anyOf, oneOf, tunableSetting, type Format } from '../../ui/settings/formats.js';
import type { Settings } from '../../ui/settings/settings.js';
import {
  itemsOf,
  MAX_INPUTS,
  readChoice,
  readList,
  readNumber,
  readText,
  TICK,
  type Parsed,
} from '../../ui/settings/typed-text.js';
import { NONE, SHARED_SETTINGS, type SharedValues } from '../shell/settings.js';
import { LOOKS, type LookName } from './looks/index.js';
import { sayToAuthor } from './words.js';

const OVERLAYS = [
  'hitboxes',
  'trail',
  'arc',
  'contact',
  'velocity',
  'axes',
  'frames',
  'ids',
] as const;
export type Overlay = (typeof OVERLAYS)[number];

const MOVABLE = ['ball', 'velocity', 'paddle'] as const;

/** All that an author can set on `<gap-flight-bricks>`. */
export interface BrickValues extends SharedValues, BrickPose {
  readonly replay: readonly BrickInput[] | 'auto';
  readonly look: LookName | null;
  readonly show: readonly Overlay[];
  readonly movable: readonly (typeof MOVABLE)[number][];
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

const BRICK_IDS: Format<number[]> = {
  input: 'text',
  read(text) {
    const ids = readList(text, 100, BRICK_ID);
    if (ids.fault) return ids;
    const value = ALL_BRICKS.filter((id) => ids.value.includes(id));
    return value.length === 0 || ids.value.includes(0) ? { fault: 'out-of-range' } : { value };
  },
  takes: (attribute) => sayToAuthor('takes.bricks', { attribute }),
};

export const BRICK_SETTINGS: Settings<BrickValues> = {
  startBricks: { format: BRICK_IDS, initial: ALL_BRICKS, resetsRun: true },
  startX: tunableSetting(BRICK_POSE.startX),
  // At the usual y, the ball is clear of the bricks at any x.
  startY: {
    ...tunableSetting(BRICK_POSE.startY),
    fits: (startY, values) => !brickOverlapped({ ...values, startY }),
    whyUnfit: (startY, values) =>
      sayToAuthor('inBrick', {
        x: values.startX,
        y: startY,
        id: brickOverlapped({ ...values, startY })?.id ?? 0,
      }),
  },
  startVx: tunableSetting(BRICK_POSE.startVx),
  startVy: tunableSetting(BRICK_POSE.startVy),
  startPaddle: tunableSetting(BRICK_POSE.startPaddle),
  replay: { format: REPLAY, initial: NONE, resetsRun: true },
  ...SHARED_SETTINGS,
  look: { format: oneOf(Object.keys(LOOKS) as LookName[]), initial: null },
  show: { format: anyOf(OVERLAYS), initial: NONE },
  movable: { format: anyOf(MOVABLE), initial: NONE },
};

export function poseOf(values: BrickValues): BrickPose {
  const { startX, startY, startVx, startVy, startPaddle, startBricks } = values;
  return { startX, startY, startVx, startVy, startPaddle, startBricks };
}
