import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { PAIR_X } from '../examples/gap.js';
import { button, numberInput, typedNumber, verdict } from '../../ui/widgets/inputs.js';
import {
  ageAtX,
  flyerY,
  NEW_SCORE_STATE,
  PAIR_AGE,
  updatePair,
  xAtAge,
  type ScoreState,
  type PointOutcome,
} from '../examples/point.js';
import { changingText } from '../../ui/widgets/prose.js';
import { STANDARD } from '../examples/standard-values.js';
import { formatNumber } from '../../ui/words/numbers.js';
import { posedFigure } from './posed-figure.js';
import { say } from './words.js';

const WAYS = {
  x: { range: PAIR_X, step: 0.1, toX: (x: number): number => x, fromX: (x: number): number => x },
  age: { range: PAIR_AGE, step: 0.01, toX: xAtAge, fromX: ageAtX },
};
type Way = keyof typeof WAYS;

export interface PointBench {
  /** Whether the input shows the pair's x or its age. */
  readonly shown: Way;
  /** The pair stays where it was typed to be. Showing it the other way rounds, and must not move it. */
  readonly typed: { readonly way: Way; readonly text: string };
  readonly collides: boolean;
  readonly scoreState: ScoreState;
  /** Of the last update, until any input changes. */
  readonly outcome: PointOutcome | null;
}

const FIRST: PointBench = {
  shown: 'x',
  typed: { way: 'x', text: '28' },
  collides: false,
  scoreState: NEW_SCORE_STATE,
  outcome: null,
};

export function pointBench(set: (bench: PointBench) => void, bench = FIRST): TemplateResult {
  const { shown, typed, collides, scoreState, outcome } = bench;
  const { score, passed, index } = scoreState;
  const value = typedNumber(typed.text, WAYS[typed.way].range);
  const x = value === null ? null : WAYS[typed.way].toX(value);
  const { range, step, fromX } = WAYS[shown];
  const converted = x === null ? '' : formatNumber(fromX(x), range.decimals);
  const change = (part: Partial<PointBench>): void => set({ ...bench, outcome: null, ...part });

  const choice = (way: Way): TemplateResult =>
    html`<label class="choice">
      <input
        type="radio"
        name="point-by"
        .checked=${live(shown === way)}
        @change=${() => change({ shown: way })}
      />
      ${say(`point.by.${way}`)}
    </label>`;
  const result =
    outcome && x !== null
      ? say(`point.${outcome}`, { edge: x + STANDARD.pairWidth, left: STANDARD.left, score })
      : '';

  return html`
    <p>${say('point.intro')}</p>
    <div class="columns">
      ${posedFigure({
        placement: x === null ? null : { x, y: flyerY(collides) },
        // Only an update gives the point, so the picture does not score.
        stages: 'pairs collide',
        movable: 'pair',
        labels: html`<gap-flight-label on="${STANDARD.left} 200"
          >${say('point.line', { x: STANDARD.left })}</gap-flight-label
        >`,
        onDrag: (to) => change({ typed: { way: 'x', text: formatNumber(to.x) } }),
      })}
      <div>
        <div class="buttons" role="radiogroup" aria-label=${say('point.ways')}>
          ${choice('x')} ${choice('age')}
        </div>
        ${numberInput({
          id: 'point-place',
          label: say(`point.${shown}`),
          range,
          step,
          text: shown === typed.way ? typed.text : converted,
          onText: (text) => change({ typed: { way: shown, text } }),
        })}
        <label class="choice">
          <input
            type="checkbox"
            .checked=${live(collides)}
            @change=${() => change({ collides: !collides })}
          />
          ${say('point.collides')}
        </label>
        <div class="buttons">
          ${button(say('point.update'), () => change(updatePair(scoreState, x as number, collides)), x !== null)}
          ${button(say('point.next'), () => change({ scoreState: { score, index: index + 1, passed: false } }))}
          ${button(say('point.reset'), () => set(FIRST))}
        </div>
        <p class="score-state">
          ${changingText(say(passed ? 'point.state.passed' : 'point.state.ahead', { number: index + 1, score }))}
        </p>
        ${verdict(result, outcome === 'lost')}
      </div>
    </div>
  `;
}
