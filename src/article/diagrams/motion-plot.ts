import type { TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { standard } from '../../core/standard/rules.js';
import type { MotionEntry } from '../examples/motion.js';
import { formatNumber, signed } from '../../ui/words/numbers.js';
import { ring, stroke } from './drawing.js';
import { plot, valuesAround } from './plot.js';
import { say } from './words.js';

export const timeOf = (tick: number): number => tick * standard.timing.stepSeconds;

export const timeText = (tick: number): string =>
  say('seconds', { seconds: timeOf(tick).toFixed(2) });

/** One quantity along a path, with a ring at each of `marks`. */
export function motionPlot(
  quantity: 'y' | 'velocity',
  path: readonly FlightSnapshot[],
  marks: readonly FlightSnapshot[],
): TemplateResult {
  const last = path.at(-1) as FlightSnapshot;
  const end = timeOf(last.tick);
  return plot({
    title: say(`plot.${quantity}`),
    timeTitle: say('plot.time'),
    values: valuesAround(path.map((snapshot) => snapshot[quantity])),
    alternative: say(`plot.${quantity}.picture`, { value: last[quantity], seconds: end }),
    times: [0, Math.max(end, 0.5)],
    draw(place) {
      const at = (snapshot: FlightSnapshot): [number, number] =>
        place(timeOf(snapshot.tick), snapshot[quantity]);
      return [
        stroke(path.map(at), 'flyer', { width: 2 }),
        marks.map((mark) => ring(...at(mark), 2.5, 'flyer')),
      ];
    },
  });
}

/** The sums behind one entry. The results on the right are the core's, not these sums'. */
export function arithmetic({ action, before, after }: MotionEntry): string[] {
  if (action === 'flap') return [say('sum.flap', { velocity: after.velocity })];
  const time = timeOf(after.tick - before.tick);
  const gain = after.velocity - before.velocity;
  return [
    `y = ${formatNumber(before.y)} ${signed(before.velocity * time)} ${signed((gain * time) / 2)} = ${formatNumber(after.y)}`,
    `v = ${formatNumber(before.velocity)} ${signed(gain)} = ${formatNumber(after.velocity)}`,
  ];
}
