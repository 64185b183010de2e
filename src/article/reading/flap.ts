import { html, type TemplateResult } from 'lit';
import { flown } from '../examples/flights.js';
import { playMotion, type MotionEntry } from '../examples/motion.js';
import { motionPlot, timeOf } from '../diagrams/motion-plot.js';
import { FLAP, KEYS } from '../examples/plain-game.js';
import { captioned, listing } from '../../ui/widgets/prose.js';
import { formatNumber } from '../../ui/words/numbers.js';
import { STANDARD } from '../examples/standard-values.js';
import { FIRST_FLAPS, type FlightLink } from './flight-links.js';

export function flapSection(link: FlightLink): TemplateResult {
  const actions = ['flap', 'advance', 'advance', 'flap', 'advance', 'advance', 'advance'] as const;
  const { path, entries } = playMotion(actions);
  const { before, after } = entries[3] as MotionEntry;
  const replay = [0, before.tick];
  const view = FIRST_FLAPS;
  return html`
    <p>
      A flap <em>sets</em> the velocity to ${STANDARD.flap} px/s. It does not add to it.
      ${link(`Flap once, wait ${formatNumber(timeOf(before.tick))} s`, { replay: [0], at: before.tick, view })},
      and gravity has worn the velocity down to ${formatNumber(before.velocity)}.
    </p>
    <p>
      ${link('Flap again', { replay, at: before.tick, flapped: true, view })} and it is
      ${formatNumber(after.velocity)}, not ${formatNumber(before.velocity + after.velocity)}.
      ${link('One tick later', { replay, at: before.tick + 1, view })}, gravity has made it
      ${formatNumber(flown(replay, before.tick + 1).snapshot.velocity)}. Every flap therefore begins
      the same arc, which is what lets a player learn it.
    </p>
    ${captioned(
      motionPlot('velocity', path, [before, after]),
      `Two flaps. Each drops the old velocity and starts again from ${STANDARD.flap}. The slope between them is gravity.`,
    )}
    ${listing(FLAP)}
    <p>
      If you have written a platform game, you guarded its jump with a test for the ground. Leave
      that test out. A flap is allowed in the air, at any height and any speed, whenever the game is
      running.
    </p>
    <p>
      One press is one action. A held key sends <code>keydown</code> again and again, so ignore an
      event whose <code>repeat</code> is true. A single press can also arrive twice: Space on a
      focused button sends a <code>keydown</code> and then a <code>click</code>, and a tap sends a
      <code>pointerdown</code> and then a <code>click</code>. Act on one of them. Act at once, too,
      and keep no queue, or a press made during a pause will fire later.
    </p>
    ${listing(KEYS)}
    <p>
      Start is not a flap. It sets the clock going with the velocity still 0, so the simplest case
      of all, a flyer that only falls, is one that anyone can reproduce.
    </p>
  `;
}
