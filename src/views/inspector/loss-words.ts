import type { ResolvedOptions } from '../../core/flight-options.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { LOOK_BACK_TICKS, type Rescue, type RescueResult } from '../../lessons/rescue.js';
import { obstacleOf } from '../flight/flight-words.js';
import { FLIGHT_VIEWS } from '../flight/views.js';
import { count, figure } from '../numbers.js';
import { insightOf } from './insights.js';

export const NO_LOSS = 'Nothing is lost yet. When a run ends, the reason appears here.';

/** Which rule, which pair, by how much, and whether it fell between two ticks. */
export function lossWords(lost: FlightSnapshot, options: ResolvedOptions): string {
  const { tick, loss } = lost;
  if (!loss) return NO_LOSS;
  const what = obstacleOf(loss);
  const unit = FLIGHT_VIEWS[options.rules].units.length;
  const depth = `${figure(Number(loss.depth.toPrecision(4)), 9)} ${loss.depth === 1 ? unit.replace(/s$/, '') : unit}`;
  const how =
    loss.depth > 0 ? `went ${depth} into ${what}` : `touched ${what}, and here a touch loses`;
  const when = insightOf(options.rules).isClearAt?.(lost, options)
    ? `It happened between ticks ${tick - 1} and ${tick}. The flyer is clear at both, so only the sweep sees it.`
    : `The contact shows at tick ${tick} itself, and was not hidden between two ticks.`;
  return `Lost at tick ${tick}, by the ${loss.pairId ? 'gap' : 'border'} rule: the flyer ${how}. ${when}`;
}

/** `result` is null while the search goes on. */
export function rescueWords(result: RescueResult | null, lossTick: number): string {
  if (!result) return 'Searching for a rescue…';
  if (result.kind === 'found') {
    const move = result.flaps[0] === result.from ? 'flapping' : 'not flapping';
    const notice = count(lossTick - result.from, 'tick');
    return `The last chance was tick ${result.from}, ${notice} before the loss. The rescue begins by ${move} then.`;
  }
  return result.kind === 'impossible'
    ? 'No flaps at all could have got safely past the next pair with this tuning.'
    : `The search gave up. It tries a limited number of flights, at most ${LOOK_BACK_TICKS} ticks back, and a rescue may still exist.`;
}

export const watchingWords = ({ from }: Rescue): string =>
  `This is the rescue. It parts from the lost run at tick ${from}.`;
