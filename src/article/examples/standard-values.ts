import { standard } from '../../core/standard/rules.js';
import { POSE, TUNINGS } from '../../core/standard/tuning.js';
import { readyWorld, toPixels } from '../../core/standard/world.js';
import { formatNumber } from '../../ui/words/numbers.js';

const { physics } = readyWorld();
const flyer = standard.hitbox(POSE.startY.initial);

/** The constants of the standard rules, for the prose to quote. */
export const STANDARD = {
  width: standard.field.width,
  height: standard.field.height,
  size: flyer.width,
  left: flyer.x,
  right: flyer.x + flyer.width,
  start: flyer.y,
  pairWidth: standard.pairWidth,
  gapTop: standard.field.height / 2 - toPixels(physics.halfGap),
  gapBottom: standard.field.height / 2 + toPixels(physics.halfGap),
  spawnTicks: physics.spawnTicks,
  step: standard.timing.stepSeconds,
  frame: standard.timing.frameSeconds,
  gravity: TUNINGS.gravity.initial,
  flap: formatNumber(TUNINGS.flapVelocity.initial),
  speed: TUNINGS.pairSpeed.initial,
  interval: TUNINGS.spawnInterval.initial,
};
