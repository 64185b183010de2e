import { intersectionOf } from '../../../core/box.js';
import type { FlightRules, FlightSnapshot, LossCause } from '../../../core/flight-rules.js';
import { blocksOf, depthOf } from '../../../core/geometry.js';
import type { Language } from '../../../ui/words/language.js';
import { figureWords } from '../words.js';

/** What the flyer touches, without going into it. */
function touchIn(rules: FlightRules, { y, pairs }: FlightSnapshot): LossCause | undefined {
  const flyer = rules.hitbox(y);
  for (const pair of pairs.filter(({ passed }) => !passed)) {
    for (const [index, block] of blocksOf(rules, pair).entries()) {
      const shared = block.height > 0 && intersectionOf(flyer, block);
      if (shared && shared.width * shared.height === 0) return index === 0 ? 'upper' : 'lower';
    }
  }
  if (flyer.y === 0) return 'ceiling';
  return flyer.y + flyer.height === rules.field.height ? 'floor' : undefined;
}

/** How a flight stands, in one short sentence. */
export function verdictOf(
  language: Language,
  rules: FlightRules,
  snapshot: FlightSnapshot,
): string {
  const say = figureWords(language);
  const { loss, pairs } = snapshot;
  if (loss?.depth === 0) return say('verdict.contact');
  if (loss) {
    // A graze may be far shallower than a hundredth.
    const count = Number(depthOf(rules, snapshot)?.toPrecision(5));
    return say(`verdict.into.${loss.cause}`, {
      depth: say(`length.${rules.units.length}`, { count }),
    });
  }
  const touch = touchIn(rules, snapshot);
  return say(touch ? `verdict.touch.${touch}` : pairs[0]?.passed ? 'verdict.past' : 'verdict.safe');
}
