import { html, type TemplateResult } from 'lit';
import { standard } from '../../core/standard/rules.js';
import { FLYER_Y, GAP_CASES, PAIR_X, testGap, type GapVerdict } from '../examples/gap.js';
import { standardSnapshot, worldWith, type Placement } from '../examples/flights.js';
import {
  contactShape,
  drawing,
  emptyField,
  FIELD,
  FIELD_WITH_MARGIN,
  flyerShape,
  pairShapes,
} from '../diagrams/drawing.js';
import { button, clampedText, numberInput, typedNumber, verdict } from '../../ui/widgets/inputs.js';
import { formatNumber } from '../../ui/words/numbers.js';
import { dragHandle } from './drag.js';
import { say } from './words.js';

/** The two places, as typed. */
export type GapBench = Readonly<Record<keyof Placement, string>>;

const FIRST: GapBench = { y: '112', x: '60' };

/** The flyer is smaller than a fingertip, so its handle is larger. */
const HANDLE_MARGIN = 14;

function describe({ snapshot: { loss }, overlapX: x, overlapY: y }: GapVerdict): string {
  if (!loss) return say('gap.safe', { x, y });
  // A flyer is as deep in a block as its shortest way out.
  return say(`gap.${loss.cause}`, { x, y, depth: loss.pairId ? Math.min(x, y) : loss.depth });
}

export function gapBench(set: (bench: GapBench) => void, bench = FIRST): TemplateResult {
  const y = typedNumber(bench.y, FLYER_Y);
  const x = typedNumber(bench.x, PAIR_X);
  const result = y === null || x === null ? null : testGap({ y, x });
  const setY = (text: string): void => set({ ...bench, y: text });
  const setX = (text: string): void => set({ ...bench, x: text });

  const pair = (x: number): unknown[] => [
    pairShapes(standardSnapshot(worldWith({ y: 0, x }))),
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
  const presets = Object.entries(GAP_CASES).map(([name, { y, x }]) =>
    button(say(`gap.${name as keyof typeof GAP_CASES}`), () =>
      set({ y: formatNumber(y), x: formatNumber(x) }),
    ),
  );

  return html`
    <p>${say('gap.intro')}</p>
    <div class="columns">
      ${drawing(say('gap.picture'), FIELD_WITH_MARGIN, [
        emptyField(),
        x === null ? null : pair(x),
        y === null ? null : flyer(y),
        result && contactShape(result.snapshot),
      ])}
      <div>
        <div class="inputs">
          ${numberInput({ id: 'gap-y', label: say('gap.y'), text: bench.y, range: FLYER_Y, step: 1, onText: setY })}
          ${numberInput({ id: 'gap-x', label: say('gap.x'), text: bench.x, range: PAIR_X, step: 1, onText: setX })}
        </div>
        ${verdict(result ? describe(result) : '', Boolean(result?.snapshot.loss))}
        <div class="buttons">${button(say('gap.reset'), () => set(FIRST))}</div>
      </div>
    </div>
    <div class="presets" role="group" aria-label=${say('gap.presets')}>${presets}</div>
  `;
}
