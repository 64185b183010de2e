import { html, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { ADVANCE_TICKS, applyMotion, type Motion } from '../../lessons/motion.js';
import { arithmetic, motionPlot, timeOf } from '../figures/motion-figures.js';
import { table, type Content } from '../figures/prose.js';
import { CAUSE_NAMES } from '../flight/flight-words.js';
import { figure, seconds } from '../numbers.js';
import { action, verdict } from '../figures/fields.js';

const row = (name: string, { tick, y, velocity }: FlightSnapshot, sums: string[]): Content[] => [
  name,
  seconds(timeOf(tick)),
  figure(y),
  figure(velocity),
  html`<div>${sums.map((sum) => html`<div>${sum}</div>`)}</div>`,
];

function summary({ tick, y, velocity, loss }: FlightSnapshot): string {
  const now = `At ${seconds(timeOf(tick))}: y ${figure(y)}, velocity ${figure(velocity)}.`;
  return loss ? `${now} The flyer hit ${CAUSE_NAMES[loss.cause]}. Reset the lab to go on.` : now;
}

export function motionBench(
  motion: Motion,
  set: (motion: Motion) => void,
  resetLab: () => void,
): TemplateResult {
  const { entries, path } = motion;
  const [first, now] = [path[0], path.at(-1)] as [FlightSnapshot, FlightSnapshot];
  const marks = [first, ...entries.map(({ after }) => after)];
  const advance = `Advance lab ${seconds(timeOf(ADVANCE_TICKS))}`;
  return html`
    <p>
      Time stands still until you advance it. Flap, advance twice, and flap again. Before that last
      press, predict the velocity.
    </p>
    <div class="buttons">
      ${action('Apply lab flap', () => set(applyMotion(motion, 'flap')), !now.loss)}
      ${action(advance, () => set(applyMotion(motion, 'advance')), !now.loss)}
      ${action('Reset lab', resetLab)}
    </div>
    ${verdict(summary(now), now.loss !== null)}
    <div class="columns">
      ${motionPlot('y', path, marks)} ${motionPlot('velocity', path, marks)}
    </div>
    ${table(
      'Every press so far',
      ['Press', 'Time', 'y', 'Velocity', 'Arithmetic'],
      [
        row('Start', first, ['at rest']),
        ...entries.map((entry) =>
          row(entry.action === 'flap' ? 'Flap' : 'Advance', entry.after, arithmetic(entry)),
        ),
      ],
    )}
  `;
}
