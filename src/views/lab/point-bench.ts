import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { PAIR_X } from '../../lessons/gap.js';
import {
  ageAtX,
  FRESH_LEDGER,
  ledgerWorld,
  PAIR_AGE,
  updatePair,
  xAtAge,
  type Ledger,
  type PointOutcome,
} from '../../lessons/point.js';
import { look } from '../../lessons/staged.js';
import {
  drawing,
  emptyField,
  FIELD_WITH_MARGIN,
  label,
  scene,
  stroke,
} from '../figures/drawing.js';
import { changing } from '../figures/prose.js';
import { pairStatus } from '../flight/flight-words.js';
import { figure } from '../numbers.js';
import { N } from '../reading/numbers.js';
import { action, numberField, numberIn, verdict } from '../figures/fields.js';

export interface PointInput {
  /** The pair is placed by its x or by its age, whichever was chosen. */
  readonly by: 'x' | 'age';
  readonly text: string;
  readonly collides: boolean;
  readonly ledger: Ledger;
  /** Of the last update, until any input changes. */
  readonly outcome: PointOutcome | null;
}

export const FIRST_POINT_INPUT: PointInput = {
  by: 'x',
  text: '28',
  collides: false,
  ledger: FRESH_LEDGER,
  outcome: null,
};

const WAYS = {
  x: { choice: 'Place by x', label: 'Pair x (px)', range: PAIR_X, step: 0.1 },
  age: { choice: 'Place by age', label: 'Pair age (s)', range: PAIR_AGE, step: 0.01 },
};

function describe(outcome: PointOutcome, x: number, score: number): string {
  const edge = `The right edge, ${figure(x + N.pairWidth)},`;
  const reasons: Record<PointOutcome, string> = {
    'not-past': `No point. ${edge} is not less than ${N.left}.`,
    point: `One point. ${edge} is less than ${N.left}, so this ID is now Passed.`,
    'already-passed': 'No new point. This ID is already Passed.',
    lost: 'Lost, and no point. The collision is decided first, and scoring is skipped.',
  };
  return `${reasons[outcome]} Score: ${score}.`;
}

export function pointBench(input: PointInput, set: (input: PointInput) => void): TemplateResult {
  const { by, text, collides, ledger, outcome } = input;
  const value = numberIn(text, WAYS[by].range);
  const x = value !== null && by === 'age' ? xAtAge(value) : value;
  const change = (part: Partial<PointInput>): void => set({ ...input, outcome: null, ...part });
  const snapshot = look(ledgerWorld(ledger, x ?? N.width, collides));
  const [status] = snapshot.pairs.map((pair) => `${pair.id}: ${pairStatus(pair, snapshot)}`);

  const choice = (way: PointInput['by']): TemplateResult => {
    const converted = (x: number): string =>
      way === 'x' ? figure(x) : figure(Math.min(ageAtX(x), PAIR_AGE.max), PAIR_AGE.decimals);
    const choose = (): void => change({ by: way, text: x === null ? '' : converted(x) });
    return html`<label class="choice">
      <input type="radio" name="point-by" .checked=${live(by === way)} @change=${choose} />
      ${WAYS[way].choice}
    </label>`;
  };
  const nextPair = { ...ledger, index: ledger.index + 1, passed: false };

  return html`
    <p>
      Update the pair at x 28, then at 27.9, then at 27.9 again. Watch its ID as well as the score.
      Each update is tried on a living run.
    </p>
    <div class="columns">
      ${drawing("The pair, and a line at the flyer's left edge.", FIELD_WITH_MARGIN, [
        x === null ? emptyField() : scene(snapshot),
        stroke(
          [
            [N.left, 0],
            [N.left, N.height],
          ],
          'mark',
          { dash: '4 3' },
        ),
        label(N.left, N.height + 10, `x ${N.left}`, 'middle'),
      ])}
      <div>
        <div class="buttons" role="radiogroup" aria-label="How to place the pair">
          ${choice('x')} ${choice('age')}
        </div>
        ${numberField({ id: 'point-place', ...WAYS[by], text, onText: (text) => change({ text }) })}
        <label class="choice">
          <input
            type="checkbox"
            .checked=${live(collides)}
            @change=${() => change({ collides: !collides })}
          />
          The run collides on this update
        </label>
        <div class="buttons">
          ${action('Update this pair', () => change(updatePair(ledger, x as number, collides)), x !== null)}
          ${action('Next pair', () => change({ ledger: nextPair }))}
        </div>
        <p class="ledger">${changing(`${status}. Score: ${ledger.score}.`)}</p>
        ${verdict(outcome && x !== null ? describe(outcome, x, ledger.score) : '', outcome === 'lost')}
      </div>
    </div>
  `;
}
