import { html, svg, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { GAP_CASES, testGap } from '../examples/gap.js';
import { FLIGHTS, flown, type Placement } from '../examples/flights.js';
import { drawing, label, rectangle } from '../diagrams/drawing.js';
import { COLLIDE } from '../examples/plain-game.js';
import { captioned, listing, table, type Content } from '../../ui/widgets/prose.js';
import { formatNumber } from '../../ui/words/numbers.js';
import { STANDARD } from '../examples/standard-values.js';
import { say } from './words.js';
import { UPPER_CORNER, type FlightLink } from './flight-links.js';

const { touchUpper, intoUpper, touchLower, intoLower, touchFace, touchCeiling, touchFloor } =
  GAP_CASES;

function verdictOf(placement: Placement): string {
  const { loss } = testGap(placement).snapshot;
  return loss ? say(`into.${loss.cause}`, { depth: loss.depth }) : say('safe');
}

/** The flyer against the edge of a block, magnified so that one pixel shows. */
function closeUp(placement: Placement, index: number): TemplateResult {
  const zoom = 3;
  const { loss } = testGap(placement).snapshot;
  const isUpper = placement.y < STANDARD.start;
  const [edge, shownEdge] = isUpper ? [STANDARD.gapTop, 30] : [STANDARD.gapBottom, 60];
  const flyer = {
    x: 12,
    y: shownEdge + (placement.y - edge) * zoom,
    width: STANDARD.size * zoom,
    height: STANDARD.size * zoom,
  };
  const depth = (loss?.depth ?? 0) * zoom;
  return svg`<g transform="translate(${index * 84} 0)">
    ${rectangle({ x: 0, y: isUpper ? 0 : shownEdge, width: 72, height: 30 }, 'block')}
    ${rectangle(flyer, 'flyer')}
    ${loss && rectangle({ ...flyer, y: isUpper ? flyer.y : shownEdge, height: depth }, 'mark')}
    ${label(36, 104, `y ${placement.y}`, 'middle')} ${label(36, 120, loss ? 'lost' : 'safe', 'middle')}
  </g>`;
}

export function gapSection(link: FlightLink): TemplateResult {
  const clip = flown(FLIGHTS.earlyClip, 1000);
  const [before, after] = clip.trace(clip.reached - 1, clip.reached) as [
    FlightSnapshot,
    FlightSnapshot,
  ];
  const place = ({ tick, y, pairs }: FlightSnapshot): TemplateResult =>
    html`${link(`tick ${tick}`, { replay: FLIGHTS.earlyClip, at: tick, show: 'hitboxes trail', view: UPPER_CORNER })},
    the pair is at x = ${pairs[0]?.x} and y is ${y}`;
  const row = (name: string, pose: Placement, view?: string): Content[] => [
    link(name, { at: 0, pose, view, show: 'hitboxes' }),
    verdictOf(pose),
  ];
  const lowestTop = STANDARD.gapBottom - STANDARD.size;
  return html`
    <p>
      Ask about the gap only while
      ${link('the pair is beside the flyer', { at: 0, pose: { x: touchUpper.x }, show: 'hitboxes' })}:
      its left edge less than ${STANDARD.right}, and its right edge greater than ${STANDARD.left}.
      Then the flyer's top must be at least ${STANDARD.gapTop}, and its bottom at most
      ${STANDARD.gapBottom}. A hit needs a strictly positive overlap on both axes. Touching is safe.
      So the gap fits a top from ${STANDARD.gapTop} to ${lowestTop} inclusive, and at
      ${lowestTop + 1} the bottom reaches ${STANDARD.gapBottom + 1}.
    </p>
    ${captioned(
      drawing(
        'Four close-ups: the flyer touching each block, and one pixel into each.',
        { x: 0, y: 0, width: 324, height: 130 },
        [touchUpper, intoUpper, touchLower, intoLower].map(closeUp),
      ),
      'The two edges of the gap, magnified three times. One pixel decides.',
    )}
    <p>
      The borders are a separate test, made whether or not a pair is near. The run is lost if
      <code>y &lt; 0</code> or <code>y + ${STANDARD.size} &gt; ${STANDARD.height}</code>. If a block
      and a border are both hit, the block is the cause.
    </p>
    ${listing(COLLIDE)}
    ${table(
      'Edge cases, as the game decides them',
      ['Case', 'Verdict'],
      [
        ...[touchUpper, intoUpper, touchLower, intoLower].map((at) =>
          row(
            `Pair beside the flyer, y ${at.y}`,
            at,
            at.y < STANDARD.start ? UPPER_CORNER : '30 120 80 60',
          ),
        ),
        row(`Pair at x ${touchFace.x}, at any y in the field`, touchFace),
        row(`No pair near, y ${touchCeiling.y}`, touchCeiling),
        row(`No pair near, bottom ${touchFloor.y + STANDARD.size}`, touchFloor),
      ],
    )}
    <p>
      Test these cases again after any change, since a single <code>=</code> turns a touch into a
      crash.
    </p>
    <p>
      The listing tests only where a step ends. That will do for a first game, but it misses what
      happens on the way. Flap at ticks ${FLIGHTS.earlyClip.join(', ')}. At ${place(before)}: the
      pair has not arrived.
    </p>
    <p>
      At ${place(after)}: the flyer is inside the gap. Both are clear, yet in between the pair
      arrived while the flyer was still ${formatNumber(after.loss?.depth ?? 0, 3)} px too high.
    </p>
    <p>
      So the game <em>sweeps</em>. Within a step the flyer follows its parabola and the pair its
      line. The game finds the part of the step in which they overlap on x, and tests the highest
      and lowest points of the arc in that part. No move, however large, can jump a block or a
      border. A lost run keeps its end-of-step values, and skips scoring and spawning.
    </p>
  `;
}
