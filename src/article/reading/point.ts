import { html, type TemplateResult } from 'lit';
import { flyerY, NEW_SCORE_STATE, updatePair } from '../examples/point.js';
import { FLIGHTS, flown } from '../examples/flights.js';
import { drawing, FIELD_WITH_MARGIN, scene } from '../diagrams/drawing.js';
import { timeOf } from '../diagrams/motion-plot.js';
import { SCORE, STEP_FUNCTION } from '../examples/plain-game.js';
import { captioned, listing, table, type Content } from '../../ui/widgets/prose.js';
import { formatNumber } from '../../ui/words/numbers.js';
import { STANDARD } from '../examples/standard-values.js';
import { say } from './words.js';
import type { FlightLink } from './flight-links.js';

function passageRows(link: FlightLink): Content[][] {
  const level = STANDARD.left - STANDARD.pairWidth;
  const past = level - 0.1;
  const scored = updatePair(NEW_SCORE_STATE, past);
  const cases = [
    [`Pair at x ${level}`, level, updatePair(NEW_SCORE_STATE, level)],
    [`Pair at x ${formatNumber(past)}`, past, scored],
    ['The same ID again', past, updatePair(scored.scoreState, past)],
    ['A hit and a pass on one step', past, updatePair(NEW_SCORE_STATE, past, true)],
  ] as const;
  return cases.map(([name, x, { outcome }]) => [
    // The pair that has scored is shown a tick later.
    link(name, {
      at: outcome === 'already-passed' ? 1 : 0,
      pose: { x: Number(formatNumber(x)), y: flyerY(outcome === 'lost') },
      show: 'hitboxes',
    }),
    formatNumber(x + STANDARD.pairWidth),
    say(`outcome.${outcome}`),
  ]);
}

export function pointSection(link: FlightLink): TemplateResult {
  const flight = flown(FLIGHTS.steady, 500).trace(0, 500);
  const scoringTick = flight.findIndex(({ score }) => score > 0);
  const rightEdgeAt = (tick: number): TemplateResult =>
    html`${link(`${formatNumber(timeOf(tick))} s`, { replay: FLIGHTS.steady, at: tick, show: 'hitboxes' })}
    it is at ${formatNumber((flight[tick]?.pairs[0]?.x ?? 0) + STANDARD.pairWidth)}`;
  const entry = STANDARD.width + STANDARD.pairWidth;
  const clip = flown(FLIGHTS.lateClip, 500).snapshot;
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
      point. At age ${rightEdgeAt(scoringTick)}: one point, if the flyer is alive. These cases all
      assume a living run. An unflapped flyer is on the floor long before, and never scores.
    </p>
    <p>
      Score after the collision test. One step can both clip a corner and carry the pair past, and
      only the order of the phases decides which counts.
    </p>
    ${listing(STEP_FUNCTION)}
    ${captioned(
      drawing(
        'The flyer clipping the trailing corner of an upper block.',
        FIELD_WITH_MARGIN,
        scene(clip),
      ),
      html`Flaps at ticks ${FLIGHTS.lateClip.join(', ')}.
      ${link(`On tick ${clip.tick}`, { replay: FLIGHTS.lateClip, at: clip.tick, show: 'hitboxes trail' })}
      the pair is past, but the flyer clipped it on the way. The score stays ${clip.score}.`,
    )}
  `;
}
