import type { FlightRules, FlightSnapshot } from '../../core/flight-rules.js';
import { overlapOf, type Point } from '../../core/box.js';
import { blocksOf, pairHitIn } from '../../core/geometry.js';
import { pairName } from '../../games/flight/text/status.js';
import type { Language } from '../../ui/words/language.js';
import { LOOK_BACK_TICKS, type RescueResult } from '../../core/solver/rescue.js';
import { inspectorWords } from './words.js';

/** How far the flyer and what it hit overlap in the picture of the loss. */
function overlapAt(rules: FlightRules, lost: FlightSnapshot): Point {
  const flyer = rules.hitbox(lost.y);
  const pair = pairHitIn(lost);
  if (pair) return overlapOf(flyer, blocksOf(rules, pair)[lost.loss?.cause === 'upper' ? 0 : 1]);
  const y = lost.loss?.cause === 'ceiling' ? -flyer.height : rules.field.height;
  return overlapOf(flyer, { ...flyer, y });
}

/** Which rule, which pair, by how much, and whether it fell between two ticks. */
export function explainLoss(language: Language, rules: FlightRules, lost: FlightSnapshot): string {
  const say = inspectorWords(language);
  const { tick, loss } = lost;
  if (!loss) return say('loss.none');
  if (loss.depth === 0) return say('loss.touch', { tick });
  const length = (value: number): string =>
    say(`length.${rules.units.length}`, {
      count: Number(value.toPrecision(4)),
    });
  const { x, y } = overlapAt(rules, lost);
  const isHidden = rules.workings.isSwept && (x === 0 || y === 0);
  const hit = pairHitIn(lost);
  const { cause } = loss;
  const isGraze = isHidden && (cause === 'upper' || cause === 'lower');
  const how = say(isGraze ? `graze.${cause}` : `loss.${cause}`, {
    tick,
    pair: hit ? pairName(language, hit) : '',
    depth: length(loss.depth),
    x: length(x),
    y: length(y),
  });
  return `${how} ${say(isHidden ? 'loss.between' : 'loss.at', { tick, before: tick - 1 })}`;
}

/** `result` is null while the search goes on. */
export function explainRescue(
  language: Language,
  result: RescueResult | null,
  lossTick: number,
): string {
  const say = inspectorWords(language);
  if (!result) return say('rescue.searching');
  if (result.kind !== 'found') return say(`rescue.${result.kind}`, { ticks: LOOK_BACK_TICKS });
  const { from, flaps } = result;
  const chance = say('rescue.found', { from, count: lossTick - from });
  return `${chance} ${say(flaps[0] === from ? 'rescue.flap' : 'rescue.wait')}`;
}
