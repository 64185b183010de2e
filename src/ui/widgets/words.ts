import { speaker, translatable } from '../words/phrases.js';

export const TUNING_LABELS = {
  gravity: 'Gravity (px/s²)',
  flapVelocity: 'Flap velocity (px/s)',
  pairSpeed: 'Pair speed (px/s)',
  gapHeight: 'Gap height (px)',
  spawnInterval: 'Spawn interval (s)',
} as const;

export const tuningWords = translatable('tuning', TUNING_LABELS);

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
