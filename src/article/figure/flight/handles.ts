import type { FlightRun } from '../../../core/flight-run.js';
import { blocksOf } from '../../../core/geometry.js';
import type { Handle } from '../../../games/shell/handles.js';

export function flightHandles({ ruleSet: rules, startWorld }: FlightRun): Handle[] {
  const { y, pairs } = rules.measure(startWorld);
  const { startY, startPairX } = rules.tunables ?? {};
  const handles: Handle[] = [];
  if (startPairX && pairs[0])
    handles.push({
      name: 'pair',
      boxes: blocksOf(rules, pairs[0]),
      x: { setting: 'startPairX', scale: startPairX.scale ?? 1 },
    });
  // It comes last, so that it lies on top of the pair.
  if (startY)
    handles.push({
      name: 'flyer',
      boxes: [rules.hitbox(y)],
      y: { setting: 'startY', scale: startY.scale ?? 1 },
    });
  return handles;
}
