import { html, type TemplateResult } from 'lit';
import { TUNING_NAMES, TUNINGS } from '../../core/standard/tuning.js';
import { look, placed } from '../../lessons/staged.js';
import { drawing, label, scene, stroke } from '../figures/drawing.js';
import { captioned, table } from '../figures/prose.js';
import { figure } from '../numbers.js';
import { SETTING_LABELS } from '../setting-labels.js';
import { N } from './numbers.js';

function fieldFigure(): TemplateResult {
  const x = 200;
  const right = x + N.pairWidth;
  const middle = N.height / 2;
  return drawing(
    'The field, with the flyer on the left and one pair of blocks coming from the right.',
    { x: -2, y: -2, width: N.width + 4, height: N.height + 4 },
    [
      scene(look(placed({ y: N.start, x }))),
      label(6, 12, '(0, 0)'),
      label(N.width - 6, N.height - 12, `(${N.width}, ${N.height})`, 'end'),
      label(N.left + N.size / 2, N.start - 12, `(${N.left}, ${N.start})`, 'middle'),
      label(N.left + N.size / 2, N.start + N.size + 12, `${N.size} × ${N.size}`, 'middle'),
      label(right + 6, N.gapTop, `y ${N.gapTop}`),
      label(right + 6, N.gapBottom, `y ${N.gapBottom}`),
      label(x - 6, N.gapTop / 2, `← ${N.speed} px/s`, 'end'),
      stroke(
        [
          [x + N.pairWidth / 2, N.gapTop],
          [x + N.pairWidth / 2, N.gapBottom],
        ],
        'ink',
        { dash: '3 3' },
      ),
      label(right - 10, middle, 'one pair, one ID'),
    ],
  );
}

export const fieldSection = (): TemplateResult => html`
  <p>
    The field is ${N.width} pixels wide and ${N.height} high, and y grows downward, so a negative
    velocity means rising. The flyer is a ${N.size} × ${N.size} square whose top-left corner starts
    at (${N.left}, ${N.start}), at rest. Its x never changes. The world comes to it.
  </p>
  ${captioned(
    fieldFigure(),
    `A pair is ${N.pairWidth} px wide. Its upper block covers y 0 to ${N.gapTop}, and its lower block ${N.gapBottom} to ${N.height}.`,
  )}
  <p>
    A pair enters at x = ${N.width} and moves left at ${N.speed} px/s. The first enters at Start, on
    tick 0, and another follows every ${N.spawnTicks} ticks (${N.interval} s), without end. Nothing
    is random, so the same flaps always give the same flight.
  </p>
  <p>
    You see two rectangles, but the program should hold <em>one</em> record: an x, an ID, and
    whether the pair has been resolved as Passed. Both blocks share it. The ID joins the generation,
    which counts Resets, to the order of spawning, as in
    “${look(placed({ y: N.start, x: N.width })).pairs[0]?.id}”. With one record, there is no second
    block to score by mistake.
  </p>
  <p>
    This text describes the defaults. An author may tune five values, to one decimal place (two for
    the interval), and the gap stays centered on y = ${N.height / 2}. A tuned game is just as exact.
  </p>
  ${table(
    'What can be tuned',
    ['Value', 'Default', 'Range'],
    TUNING_NAMES.map((name) => {
      const { initial, min, max } = TUNINGS[name];
      return [SETTING_LABELS[name], figure(initial), `${figure(min)} to ${figure(max)}`];
    }),
  )}
`;
