import { ENGLISH, type Language } from '../words/language.js';
import { speaker, translatable } from '../words/phrases.js';

const NAMES = {
  gravity: 'Gravity ({unit})',
  flapVelocity: 'Flap velocity ({unit})',
  pairSpeed: 'Pair speed ({unit})',
  gapHeight: 'Gap height ({unit})',
  spawnInterval: 'Spawn interval ({unit})',
  startX: 'Starting x ({unit})',
  startY: 'Starting y ({unit})',
  startVelocity: 'Starting velocity ({unit})',
  startVx: 'Starting velocity on x ({unit})',
  startVy: 'Starting velocity on y ({unit})',
  startPairX: 'Starting x of the pair ({unit})',
  startPaddle: 'Starting x of the paddle ({unit})',
  tick: 'Tick',
  at: 'First tick',
  until: 'Last tick',
  fps: 'Frames a second',
  seed: 'Seed',
  playbackRate: 'Playback rate',
} as const;
const UNITS = {
  'unit.px': 'px',
  'unit.s': 's',
  'unit.tick': 'tick',
  'unit.cells': 'cells',
  'unit.sixteenths': 'sixteenths',
} as const;

export const tuningWords = translatable('tuning', { ...NAMES, ...UNITS });

/** A unit such as `px/tick²`, with its words translated. */
const unitText = (language: Language, unit: string): string =>
  unit.replace(/\b(px|s|tick|cells|sixteenths)\b/g, (word) =>
    tuningWords(language)(`unit.${word}` as keyof typeof UNITS),
  );

/** What a reader knows a number by, such as "Gravity (px/s²)". */
export const tuningLabel = (name: string, unit = '', language = ENGLISH): string =>
  tuningWords(language)(name as 'gravity', { unit: unitText(language, unit) });

export const say = speaker({
  'input.empty': 'This is empty.',
  'input.unreadable': 'This cannot be read.',
  'input.ambiguous': 'This may or may not have a thousands separator.',
  'input.out-of-range': 'This is out of range.',
  'input.too-fine': 'This has too many decimals.',
  'input.too-long': 'This is too long.',
  'input.unfit': 'This does not suit the other settings.',
  'input.cut': 'This has a quote that is never closed.',
});
