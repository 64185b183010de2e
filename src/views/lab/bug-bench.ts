import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { standard } from '../../core/standard/rules.js';
import {
  BUG_NAMES,
  BUGS,
  compare,
  COMPARED_TICKS,
  type BugName,
  type Comparison,
} from '../../lessons/wrong-rules.js';
import { drawing, FIELD, FIELD_WITH_MARGIN, scene, stroke } from '../figures/drawing.js';
import { timeOf } from '../figures/motion-figures.js';
import { captioned, changing, table } from '../figures/prose.js';
import { CAUSE_NAMES } from '../flight/flight-words.js';
import { pathOf } from '../flight/overlays.js';
import { STATE_NAMES } from '../game-words.js';
import { figure, seconds } from '../numbers.js';
import { BUG_WORDS } from './bug-words.js';
import { slider, verdict } from '../figures/fields.js';

export interface BugInput extends Comparison {
  readonly name: BugName;
  readonly tick: number;
}

/** A bug's bench, opened where the two games part. */
export function openBug(name: BugName): BugInput {
  const comparison = compare(name);
  return { ...comparison, name, tick: comparison.parting };
}

const VALUES: [label: string, read: (snapshot: FlightSnapshot) => string][] = [
  ['State', ({ loss }) => STATE_NAMES[loss ? 'lost' : 'running']],
  ['Steps taken', ({ tick }) => String(tick)],
  ['y', ({ y }) => figure(y)],
  ['Velocity', ({ velocity }) => figure(velocity)],
  ['Score', ({ score }) => String(score)],
];

function fate(flight: readonly FlightSnapshot[]): string {
  const { loss, score } = flight.at(-1) as FlightSnapshot;
  if (!loss) return `is still flying after ${seconds(timeOf(COMPARED_TICKS))}, with score ${score}`;
  const time = seconds(timeOf(flight.findIndex((snapshot) => snapshot.loss)));
  return `hits ${CAUSE_NAMES[loss.cause]} at ${time}, with score ${score}`;
}

/** One game at a tick, with the way that it came and, dashed, the way that it will go. */
function picture(name: string, flight: readonly FlightSnapshot[], tick: number): TemplateResult {
  const now = flight[tick] as FlightSnapshot;
  const way = (part: readonly FlightSnapshot[]): [number, number][] =>
    pathOf(standard, part, now.tick, standard.pairStep({ seed: 1 }))
      .filter(({ x }) => x >= 0 && x <= FIELD.width)
      .map(({ x, y }) => [x, y]);
  const content = [
    scene(now),
    stroke(way(flight.slice(0, tick + 1)), 'flyer', { width: 2 }),
    stroke(way(flight.slice(tick)), 'flyer', { width: 2, dash: '4 4' }),
  ];
  const caption = changing(`${name}: ${now.loss ? 'lost' : 'flying'}, score ${now.score}`);
  return captioned(drawing(`${name} at tick ${tick}.`, FIELD_WITH_MARGIN, content), caption);
}

export function bugBench(input: BugInput, set: (input: BugInput) => void): TemplateResult {
  const { name, tick, right, wrong, parting } = input;
  const valuesAt = (at: number): [string, string, string][] =>
    VALUES.map(([label, read]) => [
      label,
      read(right[at] as FlightSnapshot),
      read(wrong[at] as FlightSnapshot),
    ]);
  const differences = valuesAt(parting)
    .filter(([, one, other]) => one !== other)
    .map(([label, one, other]) => `${label.toLowerCase()} ${other}, not ${one}`);
  const choose = (event: Event): void =>
    set(openBug((event.target as HTMLSelectElement).value as BugName));
  const option = (bug: BugName): TemplateResult =>
    html`<option value=${bug} .selected=${live(bug === name)}>${BUG_WORDS[bug].title}</option>`;
  const presses = BUGS[name].presses.filter((press) => press < COMPARED_TICKS).join(', ');

  return html`
    <p>
      The same key presses go through the right rule and a wrong one, until the two part. The dashed
      line is where each flyer goes next.
    </p>
    <div class="field">
      <label for="bug">The wrong rule</label>
      <select id="bug" @change=${choose}>
        ${BUG_NAMES.map(option)}
      </select>
    </div>
    <p>${changing(`${BUG_WORDS[name].story} The presses are at ticks ${presses}.`)}</p>
    <div class="side-by-side">
      ${picture('The right rule', right, tick)} ${picture('The wrong rule', wrong, tick)}
    </div>
    ${slider({
      id: 'bug-tick',
      label: 'Tick',
      text: `${tick} of ${parting}`,
      value: tick,
      min: 0,
      max: parting,
      onValue: (to) => set({ ...input, tick: to }),
    })}
    ${verdict(
      `They part at tick ${parting}. The wrong game has ${differences.join('; ')}. ` +
        `Left to run, it ${fate(wrong)}. The right one ${fate(right)}.`,
    )}
    ${table(
      'The two games at this tick',
      ['Value', 'Right', 'Wrong'],
      valuesAt(tick).map(([label, one, other]) => [
        label,
        changing(one),
        html`<span ?data-bad=${one !== other}>${changing(other)}</span>`,
      ]),
    )}
  `;
}
