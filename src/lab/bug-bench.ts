import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref, type Ref } from 'lit/directives/ref.js';
import type { FlightSnapshot } from '../core/flight-rules.js';
import { snapshotOf } from '../core/flight-snapshot.js';
import { standard } from '../core/standard/rules.js';
import { timeOf, timeText } from '../diagrams/motion-plot.js';
import { BUG_NAMES, type BugName } from '../experiments/bug-names.js';
import {
  BUGS,
  DEFAULT_FPS,
  withKeyRepeat,
  KEYBOARD,
  rulesWithBug,
  tickAt,
} from '../experiments/bugs.js';
import { Track } from '../experiments/track.js';
import type { GapFlight } from '../flight/gap-flight.js';
import { gameWords } from '../shell/words.js';
import { button, verdict } from '../widgets/inputs.js';
import { changingText, table } from '../widgets/prose.js';
import { slider } from '../widgets/slider.js';
import { ENGLISH } from '../words/language.js';
import { formatNumber } from '../words/numbers.js';
import { say } from './words.js';

const COMPARED_TICKS = 500;

type Side = 'right' | 'wrong';

export interface BugBench {
  readonly name: BugName;
  readonly tracks: Readonly<Record<Side, Track>>;
  /** The presses, in the wrong game's own ticks. */
  readonly presses: readonly number[];
  /** The first tick at which the two games differ. */
  readonly parting: number;
  readonly tick: number;
}

/** A game after this many ticks of the right rules. */
const at = (track: Track, tick: number): FlightSnapshot =>
  snapshotOf(track.rules, track.worldAt(tickAt(track.rules, timeOf(tick))));

/** A bug's bench, opened where the two games part. */
export function openBug(name: BugName): BugBench {
  const rules = rulesWithBug(name);
  const presses = BUGS[name].presses.map((tick) => tickAt(rules, timeOf(tick)));
  const right = new Track(standard, { seed: 1 }, BUGS[name].presses);
  const wrong = new Track(rules, { seed: 1 }, withKeyRepeat(rules, presses));
  let parting = 0;
  while (JSON.stringify(at(right, parting)) === JSON.stringify(at(wrong, parting))) parting++;
  return { name, tracks: { right, wrong }, presses, parting, tick: parting };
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

function describeParting({ name, tracks, parting }: BugBench): string {
  const [right, wrong] = [at(tracks.right, parting), at(tracks.wrong, parting)];
  return say(`${name}.parting`, {
    tick: parting,
    velocity: wrong.velocity,
    rightVelocity: right.velocity,
    score: wrong.score,
    rightScore: right.score,
    steps: wrong.tick,
    rightSteps: right.tick,
  });
}

function describeEnd({ tracks }: BugBench, side: Side): string {
  const { loss, score, tick } = at(tracks[side], COMPARED_TICKS);
  const time = timeText(
    loss ? Math.round((tick * tracks[side].rules.timing.stepSeconds) / timeOf(1)) : COMPARED_TICKS,
  );
  return say(`bugs.${side}.${loss ? 'ends' : 'flies'}`, { time, score });
}

/** The page must not get this game's events. */
const stopEvent = (event: Event): void => event.stopPropagation();

export function bugBench(
  set: (bench: BugBench) => void,
  bench: BugBench,
  select: Ref<HTMLSelectElement>,
): TemplateResult {
  const { name, tick, tracks, presses } = bench;
  const [right, wrong] = [at(tracks.right, tick), at(tracks.wrong, tick)];
  const choose = (event: Event): void =>
    set(openBug((event.target as HTMLSelectElement).value as BugName));
  const option = (bug: BugName): TemplateResult =>
    html`<option value=${bug} .selected=${live(bug === name)}>${say(bug)}</option>`;
  const code = (side: Side): TemplateResult =>
    html`<b>${say(`bugs.${side}`)}</b>
      <pre class=${side}><code .textContent=${BUGS[name].code[side]}></code></pre>`;
  const story = say(`${name}.story`, { ...KEYBOARD, hertz: DEFAULT_FPS });
  const ticks = BUGS[name].presses.filter((press) => press < COMPARED_TICKS).join(', ');
  const backToParting = (): void => {
    set({ ...bench, tick: bench.parting });
    // The reader may have played on from the tick that is set.
    select.value?.closest('section')?.querySelector<GapFlight>('gap-flight')?.reset();
  };

  return html`
    <p>${say('bugs.intro')}</p>
    <div class="input">
      <label for="bug">${say('bugs.choice')}</label>
      <select id="bug" ${ref(select)} @change=${choose}>
        ${BUG_NAMES.map(option)}
      </select>
    </div>
    <p>${changingText(`${story} ${say('bugs.presses', { ticks })}`)}</p>
    <div class="side-by-side">${code('right')} ${code('wrong')}</div>
    <gap-flight
      data-controls="compact"
      view="-176 -20 420 280"
      show="trail"
      bug=${name}
      replay=${presses.join(' ')}
      at=${wrong.tick}
      @gap-flight-state=${stopEvent}
      @gap-flight-score=${stopEvent}
      @gap-flight-flap=${stopEvent}
      @gap-flight-update=${stopEvent}
    >
      <span slot="name">${say('bugs.wrong')}</span>
      <gap-flight-ghost bug="none">${say('bugs.right')}</gap-flight-ghost>
    </gap-flight>
    ${slider({
      id: 'bug-tick',
      label: say('bugs.tick'),
      text: say('bugs.at', { tick, last: COMPARED_TICKS }),
      value: tick,
      min: 0,
      max: COMPARED_TICKS,
      onValue: (to) => set({ ...bench, tick: to }),
    })}
    ${verdict([describeParting(bench), describeEnd(bench, 'wrong'), describeEnd(bench, 'right')].join(' '))}
    <div class="buttons">${button(say('bugs.reset'), backToParting)}</div>
    ${table(
      say('bugs.caption'),
      [say('bugs.value'), say('bugs.right'), say('bugs.wrong')],
      VALUES.map(([label, read]) => [
        label,
        changingText(read(right)),
        html`<span ?data-bad=${read(right) !== read(wrong)}>${changingText(read(wrong))}</span>`,
      ]),
    )}
  `;
}
