import type { TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { standard } from '../../core/standard/rules.js';
import { TUNINGS } from '../../core/standard/tuning.js';
import type { MotionEntry } from '../../lessons/motion.js';
import { figure, signed } from '../numbers.js';
import { ring, stroke } from './drawing.js';
import { plot, valuesAround } from './plot.js';

export const timeOf = (tick: number): number => tick * standard.timing.stepSeconds;

const TITLES = { y: 'y (px)', velocity: 'velocity (px/s)' };

/** One quantity along a path, with a ring at each of `marks`. */
export function motionPlot(
  quantity: keyof typeof TITLES,
  path: readonly FlightSnapshot[],
  marks: readonly FlightSnapshot[],
): TemplateResult {
  const last = path.at(-1) as FlightSnapshot;
  const end = timeOf(last.tick);
  return plot({
    title: TITLES[quantity],
    values: valuesAround(path.map((snapshot) => snapshot[quantity])),
    alternative: `Plot of ${quantity} over time. It ends at ${figure(last[quantity])} after ${figure(end)} s.`,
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
  if (action === 'flap') return [`v is set to ${figure(after.velocity)}`];
  const time = timeOf(after.tick - before.tick);
  const gain = TUNINGS.gravity.initial * time;
  return [
    `y = ${figure(before.y)} ${signed(before.velocity * time)} ${signed((gain * time) / 2)} = ${figure(after.y)}`,
    `v = ${figure(before.velocity)} ${signed(gain)} = ${figure(after.velocity)}`,
  ];
}
