import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref, type Ref } from 'lit/directives/ref.js';
import type { FlightSnapshot } from '../core/flight-rules.js';
import { pathOf } from '../core/geometry.js';
import { standard } from '../core/standard/rules.js';
import '../flight/index.js';
import { gameWords } from '../shell/words.js';
import { ENGLISH } from '../words/language.js';
import { drawing, FIELD, FIELD_WITH_MARGIN, scene, stroke } from '../diagrams/drawing.js';
import { button, verdict } from '../widgets/inputs.js';
import { slider } from '../widgets/slider.js';
import { timeText } from '../diagrams/motion-plot.js';
import { captioned, changing, table } from '../widgets/prose.js';
import {
  BUG_NAMES,
  BUGS,
  compare,
  COMPARED_TICKS,
  DISPLAY_HERTZ,
  flapsOf,
  KEYBOARD,
  type BugName,
  type Comparison,
} from '../experiments/bugs.js';
import { formatNumber } from '../words/numbers.js';
import { BUG_CODE } from './bug-code.js';
import { say } from './words.js';

export interface BugBench extends Comparison {
  readonly name: BugName;
  readonly tick: number;
}

type Side = 'right' | 'wrong';

/** A bug's bench, opened where the two games part. */
export function openBug(name: BugName): BugBench {
  const comparison = compare(name);
  return { ...comparison, name, tick: comparison.parting };
}

const VALUES: [label: string, read: (snapshot: FlightSnapshot) => string][] = [
  [
    gameWords(ENGLISH)('state'),
    ({ loss }) => gameWords(ENGLISH)(loss ? 'state.lost' : 'state.running'),
  ],
  [say('bugs.steps'), ({ tick }) => String(tick)],
  [say('y'), ({ y }) => formatNumber(y)],
  [say('velocity'), ({ velocity }) => formatNumber(velocity)],
  [gameWords(ENGLISH)('score'), ({ score }) => String(score)],
];

const bothAt = ({ right, wrong }: Comparison, tick: number): [FlightSnapshot, FlightSnapshot] => [
  right[tick] as FlightSnapshot,
  wrong[tick] as FlightSnapshot,
];

function parting(bench: BugBench): string {
  const [right, wrong] = bothAt(bench, bench.parting);
  return say(`${bench.name}.parting`, {
    tick: bench.parting,
    velocity: wrong.velocity,
    rightVelocity: right.velocity,
    score: wrong.score,
    rightScore: right.score,
    steps: wrong.tick,
    rightSteps: right.tick,
  });
}

function fate(bench: BugBench, side: Side): string {
  const { loss, score } = bench[side].at(-1) as FlightSnapshot;
  const tick = loss ? bench[side].findIndex((snapshot) => snapshot.loss) : COMPARED_TICKS;
  return say(`bugs.${side}.${loss ? 'ends' : 'flies'}`, { time: timeText(tick), score });
}

/** One game at a tick, with the way that it came and, dashed, the way that it will go. */
function column(bench: BugBench, side: Side): TemplateResult {
  const { tick, name, [side]: flight } = bench;
  const now = flight[tick] as FlightSnapshot;
  const way = (part: readonly FlightSnapshot[]): [number, number][] =>
    pathOf(standard, part, now.tick, standard.pairStep({ seed: 1 }))
      .filter(({ x }) => x >= 0 && x <= FIELD.width)
      .map(({ x, y }) => [x, y]);
  const picture = drawing(say(`bugs.picture.${side}`, { tick }), FIELD_WITH_MARGIN, [
    scene(now),
    stroke(way(flight.slice(0, tick + 1)), 'flyer', { width: 2 }),
    stroke(way(flight.slice(tick)), 'flyer', { width: 2, dash: '4 4' }),
  ]);
  return html`
    <b>${say(`bugs.${side}`)}</b>
    <pre class=${side}><code .textContent=${BUG_CODE[name][side]}></code></pre>
    ${captioned(picture, changing(say(now.loss ? 'bugs.lost' : 'bugs.flying', { score: now.score })))}
  `;
}

/** The page must not get this game's events. */
const stopEvent = (event: Event): void => event.stopPropagation();

export function bugBench(
  set: (bench: BugBench) => void,
  bench: BugBench,
  select: Ref<HTMLSelectElement>,
): TemplateResult {
  const { name, tick } = bench;
  const [right, wrong] = bothAt(bench, tick);
  const choose = (event: Event): void =>
    set(openBug((event.target as HTMLSelectElement).value as BugName));
  const option = (bug: BugName): TemplateResult =>
    html`<option value=${bug} .selected=${live(bug === name)}>${say(bug)}</option>`;
  const story = say(`${name}.story`, { ...KEYBOARD, hertz: DISPLAY_HERTZ });
  const ticks = BUGS[name].presses.filter((press) => press < COMPARED_TICKS).join(', ');

  return html`
    <p>${say('bugs.intro')}</p>
    <div class="input">
      <label for="bug">${say('bugs.choice')}</label>
      <select id="bug" ${ref(select)} @change=${choose}>
        ${BUG_NAMES.map(option)}
      </select>
    </div>
    <p>${changing(`${story} ${say('bugs.presses', { ticks })}`)}</p>
    <div class="side-by-side">${column(bench, 'right')} ${column(bench, 'wrong')}</div>
    ${slider({
      id: 'bug-tick',
      label: say('bugs.tick'),
      text: say('bugs.at', { tick, last: COMPARED_TICKS }),
      value: tick,
      min: 0,
      max: COMPARED_TICKS,
      onValue: (to) => set({ ...bench, tick: to }),
    })}
    ${verdict([parting(bench), fate(bench, 'wrong'), fate(bench, 'right')].join(' '))}
    <div class="buttons">
      ${button(say('bugs.reset'), () => set({ ...bench, tick: bench.parting }), tick !== bench.parting)}
    </div>
    ${table(
      say('bugs.caption'),
      [say('bugs.value'), say('bugs.right'), say('bugs.wrong')],
      VALUES.map(([label, read]) => [
        label,
        changing(read(right)),
        html`<span ?data-bad=${read(right) !== read(wrong)}>${changing(read(wrong))}</span>`,
      ]),
    )}
    <p>${say('bugs.fly')}</p>
    <gap-flight
      controls="compact"
      .rules=${BUGS[name].rules}
      replay=${flapsOf(BUGS[name]).join(' ')}
      @gap-flight-state=${stopEvent}
      @gap-flight-score=${stopEvent}
      @gap-flight-flap=${stopEvent}
      @gap-flight-update=${stopEvent}
    ></gap-flight>
  `;
}
