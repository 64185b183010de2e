import { html, type TemplateResult } from 'lit';
import { playMotion } from '../examples/motion.js';
import { flown } from '../examples/flights.js';
import { arithmetic, timeOf, timeText } from '../diagrams/motion-plot.js';
import { FALL, LOOP } from '../examples/plain-game.js';
import { listing, table } from '../../ui/widgets/prose.js';
import { formatNumber } from '../../ui/words/numbers.js';
import { STANDARD } from '../examples/standard-values.js';
import { FIRST_FLAPS, type FlightLink } from './flight-links.js';

export function integrationSection(link: FlightLink): TemplateResult {
  const { entries } = playMotion(['flap', 'advance', 'advance']);
  const fall = flown([], 1000).snapshot;
  return html`
    <p>
      Time passes in fixed steps of ${STANDARD.step} s, and a <em>tick</em> counts the steps since
      Start. Each step has four phases, always in this order: move, collide, score, spawn. The first
      applies a gravity of ${STANDARD.gravity} px/s² to the flyer, using the old velocity for the
      position, and then moves the pairs. Our listings also spawn there, which comes to the same,
      since a new pair is far from the flyer.
    </p>
    ${listing(FALL)}
    <p>
      With that last term, and under constant gravity, this is no approximation. Ten small steps
      land exactly where one large one does, so you can check a trace by hand.
      ${link('Over a tenth of a second', { replay: [0], at: 10, view: FIRST_FLAPS })}, the velocity
      contributes a tenth of itself and gravity adds
      ${formatNumber((STANDARD.gravity * 0.1 ** 2) / 2)} px.
    </p>
    ${table(
      'The trace of one flap at tick 0',
      ['Time', 'Position', 'Velocity'],
      entries.map((entry) => {
        const sums = arithmetic(entry);
        const { tick: at } = entry.after;
        const time = link(timeText(at), { replay: [0], at, flapped: true, view: FIRST_FLAPS });
        return entry.action === 'flap' ? [time, `y = ${entry.after.y}`, ...sums] : [time, ...sums];
      }),
    )}
    <p>
      ${link('With no flap', { at: fall.tick, view: '0 130 160 120' })}, the flyer is at y =
      ${fall.y} after ${formatNumber(timeOf(fall.tick))} s. Its bottom edge is at
      ${fall.y + STANDARD.size}, past the floor, and the run is lost before any pair arrives.
    </p>
    <p>
      Keep the game's time as a count of ticks, and not as a sum of seconds. Binary floating point
      cannot hold ${STANDARD.step}, so a running total drifts, and a spawn comes a step late or a
      touch is called a hit. This game also keeps every length as a whole number of millionths of a
      pixel, and divides only for display.
    </p>
    <p>
      A display frame is not a step. Seconds decide only how many steps are due. Each frame runs
      those, but at most ${STANDARD.frame} s of them, which is ${STANDARD.frame / STANDARD.step}
      steps, and throws the rest away. A slow device slows the game down. It never skips ahead into
      a block that the player could not see.
    </p>
    ${listing(LOOP)}
    <p>
      Drawing is passive. It reads the state and changes nothing, so you can draw twice, or not at
      all, and get the same flight.
    </p>
  `;
}
