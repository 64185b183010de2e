import { html, type TemplateResult } from 'lit';
import { rounded } from '../../core/limits.js';
import { flyerY, NEW_SCORE_STATE, updatePair, type PointOutcome } from '../examples/point.js';
import { FLIGHTS, flown } from '../examples/flights.js';
import { drawing, FIELD_WITH_MARGIN, scene } from '../diagrams/drawing.js';
import { timeOf } from '../diagrams/motion-plot.js';
import { SCORE, STEP_FUNCTION } from '../examples/plain-game.js';
import { captioned, listing, table, type Content } from '../../ui/widgets/prose.js';
import { formatNumber } from '../../ui/words/numbers.js';
import { STANDARD } from '../examples/standard-values.js';
import { say } from './words.js';
import { UPPER_CORNER, type FlightLink, type WorkedFlight } from './flight-links.js';

function passageRows(link: FlightLink): Content[][] {
  const level = STANDARD.left - STANDARD.pairWidth;
  const past = rounded(level - 0.1);
  const next = past - STANDARD.speed * STANDARD.step;
  const scored = updatePair(NEW_SCORE_STATE, past);
  const cases = [
    [`Pair at x ${level}`, level, updatePair(NEW_SCORE_STATE, level)],
    [`Pair at x ${formatNumber(past)}`, past, scored],
    ['The same ID again', next, updatePair(scored.scoreState, next)],
    ['A hit and a pass on one step', past, updatePair(NEW_SCORE_STATE, past, true)],
  ] as const;
  const flightFor = (x: number, outcome: PointOutcome): WorkedFlight => {
    const pose = { x, y: STANDARD.gapTop + 4 };
    const flight = { at: 0, pose, show: 'hitboxes', view: UPPER_CORNER };
    if (outcome === 'already-passed') return { ...flight, at: 1, pose: { ...pose, x: past } };
    if (outcome === 'lost')
      return { ...flight, pose: { ...pose, y: flyerY(true) }, view: '30 -8 80 60' };
    return flight;
  };
  return cases.map(([name, x, { outcome }]) => [
    link(name, flightFor(x, outcome)),
    formatNumber(x + STANDARD.pairWidth),
    say(`outcome.${outcome}`),
  ]);
}

export function pointSection(link: FlightLink): TemplateResult {
  const flight = flown(FLIGHTS.steady, 500).trace(0, 500);
  const scoringTick = flight.findIndex(({ score }) => score > 0);
  const rightEdgeAt = (tick: number): TemplateResult =>
    html`${link(`${formatNumber(timeOf(tick))} s`, { replay: FLIGHTS.steady, at: tick, show: 'hitboxes', view: UPPER_CORNER })}
    it is at ${formatNumber((flight[tick]?.pairs[0]?.x ?? 0) + STANDARD.pairWidth)}`;
  const entry = STANDARD.width + STANDARD.pairWidth;
  const clip = flown(FLIGHTS.lateClip, 500).snapshot;
  const clipAt = (at: number): Content =>
    link(`On tick ${at}`, {
      replay: FLIGHTS.lateClip,
      at,
      show: 'hitboxes trail',
      view: UPPER_CORNER,
    });
  return html`
    <p>
      A pair earns its point when its right edge is strictly less than ${STANDARD.left}, the flyer's
      left edge. Level is not past. At that moment the pair becomes Passed, and a Passed pair is
      never scored or tested for collision again. It stays in the picture, dimmed, until it leaves
      the field.
    </p>
    ${listing(SCORE)}
    ${table('Passing a pair', ['Case', 'Right edge', 'Result'], passageRows(link))}
    <p>
      The first pair's right edge is at ${entry} − ${STANDARD.speed} × age, so it crosses after
      ${entry - STANDARD.left}/${STANDARD.speed} s. At age ${rightEdgeAt(scoringTick - 1)}: no
      point.
    </p>
    <p>
      At age ${rightEdgeAt(scoringTick)}: one point, if the flyer is alive. These cases all assume a
      living run. An unflapped flyer is on the floor long before, and never scores.
    </p>
    <p>
      Score after the collision test. One step can both end in a crash and carry the pair past, and
      only the order of the phases decides which counts.
    </p>
    ${listing(STEP_FUNCTION)}
    <p>
      The game's sweep finds one more such case, which this listing would miss and would score.
      ${clipAt(clip.tick - 1)}, the flyer in this flight is still rising, just under a corner, and
      the pair has not quite passed.
    </p>
    ${captioned(
      drawing(
        'The flyer clipping the trailing corner of an upper block.',
        FIELD_WITH_MARGIN,
        scene(clip),
      ),
      html`Flaps at ticks ${FLIGHTS.lateClip.join(', ')}. ${clipAt(clip.tick)} the pair is past, but
      the flyer clipped it on the way. The score stays ${clip.score}.`,
    )}
  `;
}
