import { html, type TemplateResult } from 'lit';
import { TUNINGS } from '../../core/standard/tuning.js';
import { TUNING_NAMES } from '../../core/tunable.js';
import { FLIGHTS, standardSnapshot, worldWith } from '../examples/flights.js';
import { drawing, label, scene, stroke } from '../diagrams/drawing.js';
import { PIPES } from '../examples/plain-game.js';
import { captioned, listing, table } from '../../ui/widgets/prose.js';
import { formatNumber } from '../../ui/words/numbers.js';
import { tuningLabel } from '../../ui/widgets/words.js';
import { STANDARD } from '../examples/standard-values.js';
import type { FlightLink } from './flight-links.js';

function fieldDiagram(): TemplateResult {
  const x = 200;
  const right = x + STANDARD.pairWidth;
  const middle = STANDARD.height / 2;
  return drawing(
    'The field, with the flyer on the left and one pair of blocks coming from the right.',
    { x: -2, y: -2, width: STANDARD.width + 4, height: STANDARD.height + 4 },
    [
      scene(standardSnapshot(worldWith({ y: STANDARD.start, x }))),
      label(6, 12, '(0, 0)'),
      label(
        STANDARD.width - 6,
        STANDARD.height - 12,
        `(${STANDARD.width}, ${STANDARD.height})`,
        'end',
      ),
      label(
        STANDARD.left + STANDARD.size / 2,
        STANDARD.start - 12,
        `(${STANDARD.left}, ${STANDARD.start})`,
        'middle',
      ),
      label(
        STANDARD.left + STANDARD.size / 2,
        STANDARD.start + STANDARD.size + 12,
        `${STANDARD.size} × ${STANDARD.size}`,
        'middle',
      ),
      label(right + 6, STANDARD.gapTop, `y ${STANDARD.gapTop}`),
      label(right + 6, STANDARD.gapBottom, `y ${STANDARD.gapBottom}`),
      label(x - 6, STANDARD.gapTop / 2, `← ${STANDARD.speed} px/s`, 'end'),
      stroke(
        [
          [x + STANDARD.pairWidth / 2, STANDARD.gapTop],
          [x + STANDARD.pairWidth / 2, STANDARD.gapBottom],
        ],
        'ink',
        { dash: '3 3' },
      ),
      label(right - 10, middle - 9, 'one pair,'),
      label(right - 10, middle + 9, 'one ID'),
    ],
  );
}

export const fieldSection = (link: FlightLink): TemplateResult => html`
  <p>
    ${link('The field', { at: 0, pose: { x: 200 }, show: 'axes' })} is ${STANDARD.width} pixels wide
    and ${STANDARD.height} high, and y grows downward, so a negative velocity means rising. The
    flyer is a ${STANDARD.size} × ${STANDARD.size} square whose top-left corner starts at
    (${STANDARD.left}, ${STANDARD.start}), at rest. Its x never changes. The world comes to it.
  </p>
  ${captioned(
    fieldDiagram(),
    `A pair is ${STANDARD.pairWidth} px wide. Its upper block covers y 0 to ${STANDARD.gapTop}, and its lower block ${STANDARD.gapBottom} to ${STANDARD.height}.`,
  )}
  <p>
    ${link('A pair enters', { replay: FLIGHTS.steady, at: STANDARD.spawnTicks + 20 })} at x =
    ${STANDARD.width} and moves left at ${STANDARD.speed} px/s. The first enters at Start, on tick
    0, and another follows every ${STANDARD.spawnTicks} ticks (${STANDARD.interval} s), without end.
    Nothing is random, so the same flaps always give the same flight.
  </p>
  <p>
    You see two rectangles, but the program should hold <em>one</em> record: an x, an ID, and
    whether the pair has been resolved as Passed. Both blocks share it. The ID joins the generation,
    which counts Resets, to the order of spawning, as in
    “${standardSnapshot(worldWith({ y: STANDARD.start, x: STANDARD.width })).pairs[0]?.id}”. With
    one record, there is no second block to score by mistake.
  </p>
  <p>
    A pair is what most tutorials call a pipe, and the code in this text calls it that too. The
    listings are plain JavaScript, in pixels and seconds, with the numbers above as constants.
  </p>
  ${listing(PIPES)}
  <p>
    This text describes the defaults. An author may tune five values, to one decimal place (two for
    gravity and the interval), and the gap stays centered on y = ${STANDARD.height / 2}. A tuned
    game is just as exact.
  </p>
  ${table(
    'What can be tuned',
    ['Value', 'Default', 'Range'],
    TUNING_NAMES.map((name) => {
      const { initial, min, max, unit } = TUNINGS[name];
      return [
        tuningLabel(name, unit),
        formatNumber(initial),
        `${formatNumber(min)} to ${formatNumber(max)}`,
      ];
    }),
  )}
`;
