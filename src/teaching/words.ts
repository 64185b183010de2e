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
  'missing.named': 'for="{id}" names no <gap-flight> on this page.',
  'missing.any': 'Put this inside a <gap-flight>, or give it for="id".',

  seconds: '{seconds} s',
  'plot.time': 'time (s) →',
  'plot.y': 'y (px)',
  'plot.velocity': 'velocity (px/s)',
  'plot.y.picture': 'Plot of y over time. It ends at {value} after {seconds} s.',
  'plot.velocity.picture': 'Plot of velocity over time. It ends at {value} after {seconds} s.',
  'sum.flap': 'v is set to {velocity}',

  'input.empty': 'This is empty.',
  'input.unreadable': 'This cannot be read.',
  'input.ambiguous': 'This may or may not have a thousands separator.',
  'input.out-of-range': 'This is out of range.',
  'input.too-fine': 'This has too many decimals.',
  'input.too-long': 'This is too long.',
  'input.unfit': 'This does not suit the other settings.',
  'input.cut': 'This has a quote that is never closed.',
});
