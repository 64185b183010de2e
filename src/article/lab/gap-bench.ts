import { html, type TemplateResult } from 'lit';
import { FLYER_Y, GAP_CASES, PAIR_X, testGap, type GapVerdict } from '../examples/gap.js';
import type { Placement } from '../examples/flights.js';
import { button, numberInput, typedNumber, verdict } from '../../ui/widgets/inputs.js';
import { formatNumber } from '../../ui/words/numbers.js';
import { posedFigure } from './posed-figure.js';
import { say } from './words.js';

/** The two places, as typed. */
export type GapBench = Readonly<Record<keyof Placement, string>>;

const FIRST: GapBench = { y: '112', x: '60' };

function describe({ snapshot: { loss }, overlapX: x, overlapY: y }: GapVerdict): string {
  if (!loss) return say('gap.safe', { x, y });
  // A flyer is as deep in a block as its shortest way out.
  return say(`gap.${loss.cause}`, { x, y, depth: loss.pairId ? Math.min(x, y) : loss.depth });
}

export function gapBench(set: (bench: GapBench) => void, bench = FIRST): TemplateResult {
  const y = typedNumber(bench.y, FLYER_Y);
  const x = typedNumber(bench.x, PAIR_X);
  const placement = y === null || x === null ? null : { y, x };
  const result = placement && testGap(placement);
  const place = (to: Placement): void => set({ y: formatNumber(to.y), x: formatNumber(to.x) });
  const setY = (text: string): void => set({ ...bench, y: text });
  const setX = (text: string): void => set({ ...bench, x: text });

  const presets = Object.entries(GAP_CASES).map(([name, preset]) =>
    button(say(`gap.${name as keyof typeof GAP_CASES}`), () => place(preset)),
  );

  return html`
    <p>${say('gap.intro')}</p>
    <div class="columns">
      ${posedFigure({ placement, stages: 'pairs collide', movable: 'flyer pair', onDrag: place })}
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
