import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref, type Ref } from 'lit/directives/ref.js';
import type { FlightRules, FlightSnapshot } from '../../core/flight-rules.js';
import { snapshotOf } from '../../core/flight-snapshot.js';
import { standard } from '../../core/standard/rules.js';
import { timeOf, timeText } from '../diagrams/motion-plot.js';
import { BUG_NAMES, type BugName } from '../../games/flight/bug-names.js';
import {
  BUGS,
  DEFAULT_FPS,
  withKeyRepeat,
  KEYBOARD,
  rulesWithBug,
  tickAt,
} from '../examples/bugs.js';
import { Track } from '../examples/track.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import { gameWords } from '../../games/shell/words.js';
import { button, verdict } from '../../ui/widgets/inputs.js';
import { changingText, table } from '../../ui/widgets/prose.js';
import { slider } from '../../ui/widgets/slider.js';
import { ENGLISH } from '../../ui/words/language.js';
import { formatNumber } from '../../ui/words/numbers.js';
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
  /** The tick that the slider was last put at. The game may have played on from it. */
  readonly tick: number;
}

/** The bench's own elements, and the way to render it again. */
export interface BugView {
  readonly select: Ref<HTMLSelectElement>;
  readonly game: Ref<GapFlight>;
  refresh(): void;
}

/** The first tick of these rules that is not before a tick of the right ones. */
const ownTick = ({ timing }: FlightRules, tick: number): number =>
  Math.ceil(timeOf(tick) / timing.stepSeconds - 1e-6);

const rightTick = ({ timing }: FlightRules, tick: number): number =>
  tickAt(standard, tick * timing.stepSeconds);

/** A game after this many ticks of the right rules. */
const at = (track: Track, tick: number): FlightSnapshot =>
  snapshotOf(track.rules, track.worldAt(ownTick(track.rules, tick)));

/** A bug's bench, opened where the two games part. */
export function openBug(name: BugName): BugBench {
  const rules = rulesWithBug(name);
  const presses = BUGS[name].presses.map((tick) => ownTick(rules, tick));
  const right = new Track(standard, { seed: 1 }, BUGS[name].presses);
  const wrong = new Track(rules, { seed: 1 }, withKeyRepeat(rules, presses));
  let parting = 0;
  while (JSON.stringify(at(right, parting)) === JSON.stringify(at(wrong, parting))) parting++;
  return { name, tracks: { right, wrong }, presses, parting, tick: parting };
}

const VALUES: [label: string, read: (snapshot: FlightSnapshot) => string][] = [
  [gameWords(ENGLISH)('state'), ({ state }) => gameWords(ENGLISH)(`state.${state}`)],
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
  view: BugView,
): TemplateResult {
  const { name, tracks, presses } = bench;
  const { rules } = tracks.wrong;
  // The numbers come from the picture's own game and ghost, so that they cannot differ from it.
  const game = view.game.value;
  const ghost = game?.lastElementChild as Partial<GapFlight> | undefined;
  const opened = at(tracks.wrong, bench.tick);
  const wrong = game?.snapshot ?? opened;
  const beside = ghost?.snapshot ?? at(tracks.right, bench.tick);
  // Until it is lost, a ghost starts and pauses with its game, and it stops when that is lost.
  const state = beside.loss ? 'lost' : wrong.loss ? 'paused' : wrong.state;
  const right: FlightSnapshot = { ...beside, state };
  const tick = rightTick(rules, wrong.tick);
  // A ghost stops when its game is lost.
  const last = Math.max(rightTick(rules, at(tracks.wrong, COMPARED_TICKS).tick), tick);
  const isRecorded = !game?.flaps || String(game.flaps) === String(tracks.wrong.flaps);
  const choose = (event: Event): void =>
    set(openBug((event.target as HTMLSelectElement).value as BugName));
  const option = (bug: BugName): TemplateResult =>
    html`<option value=${bug} .selected=${live(bug === name)}>${say(bug)}</option>`;
  const code = (side: Side): TemplateResult =>
    html`<b>${say(`bugs.${side}`)}</b>
      <pre class=${side} part="code"><code .textContent=${BUGS[name].code[side]}></code></pre>`;
  const story = say(`${name}.story`, { ...KEYBOARD, hertz: DEFAULT_FPS });
  const ticks = BUGS[name].presses.filter((press) => press < COMPARED_TICKS).join(', ');
  const goTo = (to: number): void => {
    set({ ...bench, tick: to });
    // The reader may have played on from the tick that is set.
    game?.reset();
  };
  const onUpdate = (event: Event): void => {
    stopEvent(event);
    view.refresh();
  };
  const summary = isRecorded
    ? [describeParting(bench), describeEnd(bench, 'wrong'), describeEnd(bench, 'right')].join(' ')
    : say('bugs.own');

  return html`
    <p>${say('bugs.intro')}</p>
    <div class="input">
      <label for="bug">${say('bugs.choice')}</label>
      <select id="bug" part="input" ${ref(view.select)} @change=${choose}>
        ${BUG_NAMES.map(option)}
      </select>
    </div>
    <p>${changingText(`${story} ${say('bugs.presses', { ticks })}`)}</p>
    <div class="side-by-side">${code('right')} ${code('wrong')}</div>
    <gap-flight
      part="figure"
      exportparts="field, button, disabled"
      data-controls="compact"
      view="-176 -20 420 280"
      show="trail"
      bug=${name}
      replay=${presses.join(' ')}
      at=${opened.tick}
      ${ref(view.game)}
      @gap-flight-state=${stopEvent}
      @gap-flight-score=${stopEvent}
      @gap-flight-flap=${stopEvent}
      @gap-flight-update=${onUpdate}
    >
      <span slot="name">${say('bugs.wrong')}</span>
      <gap-flight-ghost bug="none">${say('bugs.right')}</gap-flight-ghost>
    </gap-flight>
    ${slider({
      id: 'bug-tick',
      label: say('bugs.tick'),
      text: say('bugs.at', { tick, last }),
      value: tick,
      min: 0,
      max: last,
      onValue: goTo,
    })}
    ${verdict(summary)}
    <div class="buttons">${button(say('bugs.reset'), () => goTo(bench.parting))}</div>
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
