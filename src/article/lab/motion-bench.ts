import { html, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { TUNINGS } from '../../core/standard/tuning.js';
import { button, numberInput, typedNumber, verdict } from '../../ui/widgets/inputs.js';
import { arithmetic, motionPlot, timeText } from '../diagrams/motion-plot.js';
import { ADVANCE_TICKS, playMotion, type Motion, type MotionAction } from '../examples/motion.js';
import { changingText, table, type Content } from '../../ui/widgets/prose.js';
import { STANDARD } from '../examples/standard-values.js';
import { tuningLabel } from '../../ui/widgets/words.js';
import { formatNumber } from '../../ui/words/numbers.js';
import { say } from './words.js';

const INPUTS = {
  y: {
    label: say('motion.y'),
    range: { min: 0, max: STANDARD.height - STANDARD.size, decimals: 2 },
    step: 1,
  },
  gravity: {
    label: tuningLabel('gravity', TUNINGS.gravity.unit),
    range: TUNINGS.gravity,
    step: 10,
  },
  flapVelocity: {
    label: tuningLabel('flapVelocity', TUNINGS.flapVelocity.unit),
    range: TUNINGS.flapVelocity,
    step: 10,
  },
};
type InputName = keyof typeof INPUTS;

/** The presses so far, and the numbers as typed. A new number plays the same presses again. */
export interface MotionBench extends Readonly<Record<InputName, string>> {
  readonly actions: readonly MotionAction[];
}

const FIRST: MotionBench = {
  actions: [],
  y: formatNumber(STANDARD.start),
  gravity: formatNumber(STANDARD.gravity),
  flapVelocity: STANDARD.flap,
};

const row = (name: string, { tick, y, velocity }: FlightSnapshot, sums: string[]): Content[] => [
  name,
  ...[timeText(tick), formatNumber(y), formatNumber(velocity)].map(changingText),
  html`<div>${sums.map((sum) => html`<div>${changingText(sum)}</div>`)}</div>`,
];

function summary({ tick, y, velocity, loss }: FlightSnapshot): string {
  const now = say('motion.now', { time: timeText(tick), y, velocity });
  return loss ? `${now} ${say(loss.cause === 'floor' ? 'motion.floor' : 'motion.ceiling')}` : now;
}

function results({ entries, path }: Motion): TemplateResult {
  const first = path[0] as FlightSnapshot;
  const marks = [first, ...entries.map(({ after }) => after)];
  return html`
    <div class="columns">
      ${motionPlot('y', path, marks)} ${motionPlot('velocity', path, marks)}
    </div>
    ${table(
      say('motion.caption'),
      [say('press'), say('time'), say('y'), say('velocity'), say('arithmetic')],
      [
        row(say('motion.row.start'), first, [say('motion.rest')]),
        ...entries.map((entry) =>
          row(say(`motion.row.${entry.action}`), entry.after, arithmetic(entry)),
        ),
      ],
    )}
  `;
}

export function motionBench(set: (bench: MotionBench) => void, bench = FIRST): TemplateResult {
  const typed = (name: InputName): number | null => typedNumber(bench[name], INPUTS[name].range);
  const [y, gravity, flapVelocity] = [typed('y'), typed('gravity'), typed('flapVelocity')];
  const isValid = y !== null && gravity !== null && flapVelocity !== null;
  const motion = isValid ? playMotion(bench.actions, { startY: y, gravity, flapVelocity }) : null;
  const now = motion?.path.at(-1);

  const input = (name: InputName): TemplateResult =>
    numberInput({
      id: `motion-${name}`,
      ...INPUTS[name],
      text: bench[name],
      onText: (text) => set({ ...bench, [name]: text }),
    });
  const press = (label: string, action: MotionAction): TemplateResult =>
    button(label, () => set({ ...bench, actions: [...bench.actions, action] }), now?.loss === null);

  return html`
    <p>${say('motion.intro')}</p>
    <div class="inputs">${input('y')} ${input('gravity')} ${input('flapVelocity')}</div>
    <div class="buttons">
      ${press(say('motion.flap'), 'flap')}
      ${press(say('motion.advance', { time: timeText(ADVANCE_TICKS) }), 'advance')}
      ${button(say('motion.clear'), () => set({ ...bench, actions: [] }), bench.actions.length > 0)}
      ${button(say('motion.reset'), () => set(FIRST))}
    </div>
    ${verdict(now ? summary(now) : '', Boolean(now?.loss))} ${motion && results(motion)}
  `;
}
