import { speaker } from '../../ui/words/phrases.js';

export const say = speaker({
  seconds: '{seconds} s',
  'plot.time': 'time (s) →',
  'plot.y': 'y (px)',
  'plot.velocity': 'velocity (px/s)',
  'plot.y.picture': 'Plot of y over time. It ends at {value} after {seconds} s.',
  'plot.velocity.picture': 'Plot of velocity over time. It ends at {value} after {seconds} s.',
  'sum.flap': 'v is set to {velocity}',
});
