import { html, type TemplateResult } from 'lit';
import { standard } from '../../core/standard/rules.js';
import { FLYER_Y, GAP_CASES, PAIR_X, testGap, type GapVerdict } from '../../lessons/gap.js';
import { look, placed, type Placement } from '../../lessons/staged.js';
import {
  contactShape,
  drawing,
  emptyField,
  FIELD,
  FIELD_WITH_MARGIN,
  flyerShape,
  pairShapes,
} from '../figures/drawing.js';
import { CAUSE_NAMES } from '../flight/flight-words.js';
import { figure } from '../numbers.js';
import { dragHandle } from './drag.js';
import { action, clampedText, numberField, numberIn, verdict } from '../figures/fields.js';

/** The two fields, as typed. */
export type GapInput = Readonly<Record<keyof Placement, string>>;

export const FIRST_GAP_INPUT: GapInput = { y: '112', x: '60' };

const PRESETS: Record<keyof typeof GAP_CASES, string> = {
  touchUpper: 'Touch the upper block',
  intoUpper: '1 px into the upper block',
  touchLower: 'Touch the lower block',
  intoLower: '1 px into the lower block',
  touchFace: "Touch the pair's face",
  intoFace: "1 px into the pair's face",
  touchCeiling: 'Touch the ceiling',
  intoCeiling: '1 px into the ceiling',
  touchFloor: 'Touch the floor',
  intoFloor: '1 px into the floor',
};

/** The flyer is smaller than a fingertip, so its handle is not. */
const HANDLE_MARGIN = 14;

function describe({ snapshot: { loss }, overlapX, overlapY }: GapVerdict): string {
  const overlaps = `Overlap with a block: ${figure(overlapX)} px on x, ${figure(overlapY)} px on y.`;
  if (!loss) return `Safe. ${overlaps} Depth: 0 px. A hit needs an overlap on both axes.`;
  return `Lost: hit ${CAUSE_NAMES[loss.cause]}. ${overlaps} Depth: ${figure(loss.depth)} px.`;
}

export function gapBench(input: GapInput, set: (input: GapInput) => void): TemplateResult {
  const y = numberIn(input.y, FLYER_Y);
  const x = numberIn(input.x, PAIR_X);
  const result = y === null || x === null ? null : testGap({ y, x });
  const setY = (text: string): void => set({ ...input, y: text });
  const setX = (text: string): void => set({ ...input, x: text });

  const pair = (x: number): unknown[] => [
    pairShapes(look(placed({ y: 0, x }))),
    dragHandle('x', x, { ...FIELD, x, width: standard.pairWidth }, (to) =>
      setX(clampedText(to, PAIR_X)),
    ),
  ];
  const flyer = (y: number): unknown[] => {
    const box = standard.hitbox(y);
    const size = box.width + 2 * HANDLE_MARGIN;
    const grip = { x: box.x - HANDLE_MARGIN, y: y - HANDLE_MARGIN, width: size, height: size };
    return [flyerShape(y), dragHandle('y', y, grip, (to) => setY(clampedText(to, FLYER_Y)))];
  };
  const presets = Object.entries(PRESETS).map(([name, label]) => {
    const { y, x } = GAP_CASES[name as keyof typeof PRESETS];
    return action(label, () => set({ y: figure(y), x: figure(x) }));
  });

  return html`
    <p>
      Drag the flyer or the pair, or type their places. In a field, the up and down arrow keys move
      the value by one pixel.
    </p>
    <div class="columns">
      ${drawing('The flyer and one pair, placed as the fields say.', FIELD_WITH_MARGIN, [
        emptyField(),
        x === null ? null : pair(x),
        y === null ? null : flyer(y),
        result && contactShape(result.snapshot),
      ])}
      <div>
        <div class="fields">
          ${numberField({ id: 'gap-y', label: 'Flyer y', text: input.y, range: FLYER_Y, step: 1, onText: setY })}
          ${numberField({ id: 'gap-x', label: 'Pair x', text: input.x, range: PAIR_X, step: 1, onText: setX })}
        </div>
        ${verdict(result ? describe(result) : '', Boolean(result?.snapshot.loss))}
      </div>
    </div>
    <div class="presets" role="group" aria-label="Presets">${presets}</div>
  `;
}
