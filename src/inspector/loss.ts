import type { FlightRules, FlightSnapshot } from '../core/flight-rules.js';
import { blocksOf, overlapOf, pairHitIn } from '../core/geometry.js';
import { pairName } from '../flight/status.js';
import { formatNumber } from '../words/numbers.js';
import { LOOK_BACK_TICKS, type RescueResult } from './rescue.js';
import { say } from './words.js';

/** Whether the flyer is clear again at the tick of its loss. */
function isClear(rules: FlightRules, lost: FlightSnapshot): boolean {
  const flyer = rules.hitbox(lost.y);
  const pair = pairHitIn(lost);
  if (!pair) return flyer.y >= 0 && flyer.y + flyer.height <= rules.field.height;
  return blocksOf(rules, pair).every((block) => {
    const { x, y } = overlapOf(flyer, block);
    return x === 0 || y === 0;
  });
}

/** Which rule, which pair, by how much, and whether it fell between two ticks. */
export function explainLoss(rules: FlightRules, lost: FlightSnapshot): string {
  const { tick, loss } = lost;
  if (!loss) return say('loss.none');
  const count = loss.depth === 1 ? 1 : formatNumber(Number(loss.depth.toPrecision(4)), 9);
  const depth = say(`length.${rules.units.length}`, { count });
  const hit = pairHitIn(lost);
  const pair = hit ? pairName(lost, hit) : '';
  const how = say(loss.depth > 0 ? `loss.${loss.cause}` : 'loss.touch', { tick, depth, pair });
  const isHidden = rules.workings.isSwept && isClear(rules, lost);
  return `${how} ${say(isHidden ? 'loss.between' : 'loss.at', { tick, before: tick - 1 })}`;
}

/** `result` is null while the search goes on. */
export function explainRescue(result: RescueResult | null, lossTick: number): string {
  if (!result) return say('rescue.searching');
  if (result.kind !== 'found') return say(`rescue.${result.kind}`, { ticks: LOOK_BACK_TICKS });
  const { from, flaps } = result;
  const chance = say('rescue.found', { from, count: lossTick - from });
  return `${chance} ${say(flaps[0] === from ? 'rescue.flap' : 'rescue.wait')}`;
}
