// What stands beside the editor: the picture that follows the code, or the game of Play it.
import { html, noChange, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { TICKS_PER_SECOND } from '../../core/standard/world.js';
import { notice } from '../../element/notices.js';
import type { GapFlight } from '../../flight/gap-flight.js';
import { say as saySetting } from '../../settings/words.js';
import { REDUCED_MOTION } from '../../shell/view/canvas.js';
import { button } from '../../widgets/inputs.js';
import { changing } from '../../widgets/prose.js';
import { shown } from '../checker/trials/examples.js';
import type { Moment } from '../play/flight.js';
import type { Preview } from '../play/preview.js';
import { momentAt, type Recording } from '../play/recording.js';
import type { Session } from '../play/session.js';
import { Speaker } from '../play/speaker.js';
import type { StepName } from '../steps.js';
import { describeStandIns, say } from '../words.js';
import { withCode } from './code.js';
import { endOf, flightMap } from './flight-map.js';
import { consoleOf } from './outcome.js';
import type { WorkshopModel } from './template.js';

/** Room on the left for the trails. */
const WIDE_VIEW = '-96 -10 416 260';

function valuesOf(moment?: Moment): TemplateResult {
  const { bird, pipeCount = 0, score, lost } = moment?.game ?? {};
  const values = { 'bird.y': bird?.y, velocity: bird?.velocity, pipes: pipeCount, score, lost };
  const value = ([name, each]: [string, unknown]): TemplateResult =>
    html`<span
      .textContent=${`${name} ${shown(typeof each === 'number' ? Math.round(each * 10) / 10 : each)}`}
    ></span>`;
  return html`<p class="values" translate="no">${moment && Object.entries(values).map(value)}</p>`;
}

function captionOf({ scenario, yours, rules, isComplete }: Preview): string {
  const { name, partsAt, flown } = scenario;
  const resultOf = (recording: Recording): string => {
    const end = endOf(recording);
    const { lost, score } = momentAt(recording, end).game;
    const seconds = Number((end * rules.timing.stepSeconds).toFixed(1));
    return say(lost ? 'see.lost' : 'see.flying', { seconds, score: shown(score) });
  };
  return [
    say(`see.${name}`),
    partsAt === undefined ? '' : say('see.part', { seconds: partsAt / TICKS_PER_SECOND }),
    flown && isComplete ? say('see.change', { before: resultOf(flown), now: resultOf(yours) }) : '',
  ].join(' ');
}

/** `warning` takes the place of the caption. `name` is what the legend calls the learner's code. */
export function seeIt(
  preview: Preview,
  warning: string | null,
  game: GapFlight | null,
  name = say('see.yours'),
): TemplateResult {
  const { scenario, yours, rules, ghost, isComplete } = preview;
  const { from = 0, frames, flown, partsAt } = scenario;
  const isStill = matchMedia(REDUCED_MOTION).matches;
  const still = Math.min(Math.round((from + frames) / 2), isComplete ? endOf(yours) : from);
  const tick = game?.snapshot.tick ?? 0;
  const column = (title: string, recording: Recording): TemplateResult =>
    html`<div><b>${title}</b>${valuesOf(momentAt(recording, tick))}</div>`;
  return html`<div class="preview">
    <gap-flight
      class="see"
      controls="none"
      view=${rules.look ? '' : WIDE_VIEW}
      show=${ghost ? 'trail' : 'none'}
      ?loop=${!isStill}
      at=${isStill ? still : from}
      until=${isStill ? '' : frames}
      .rules=${rules}
    >
      ${ghost && html`<span slot="name">${flown ? say('see.now') : name}</span>`}
      ${ghost && html`<gap-flight-ghost .rules=${ghost.rules}>${say(flown ? 'see.before' : 'see.ours')}</gap-flight-ghost>`}
    </gap-flight>
    ${flown ? html`<div class="map-box">${guardedMap(preview, flown)}</div>` : null}
    <p class="note caption">${changing(warning ?? captionOf(preview))}</p>
    ${ghost && partsAt !== undefined ? html`<div class="pair">${column(name, yours)}${column(say('see.ours'), ghost.recording)}</div>` : null}
  </div>`;
}

/** A flight that is still being worked out leaves the last line in place, to be bent into the new one. */
const guardedMap = ({ scenario, yours, isComplete }: Preview, flown: Recording): unknown =>
  isComplete ? flightMap(scenario, flown, yours) : noChange;

/** The game of a session, with its timeline. `setAside` is offered for a step whose code has failed. */
export function playIt(
  session: Session,
  game: GapFlight | null,
  setAside?: (step: StepName) => void,
): TemplateResult {
  const world = session.worldOf(game);
  const { message, step } = session.endingOf(world) ?? {};
  // Capturing, so that the session hears of a press before the game acts on it.
  const keys = {
    capture: true,
    handleEvent: (event: KeyboardEvent) => game && session.onKeyDown(event, game),
  };
  const taps = { capture: true, handleEvent: () => game && session.onPointerDown(game) };
  const onSwitch = ({ target }: Event): void =>
    session.setSound((target as HTMLInputElement).checked);
  const advice = say(
    setAside && session.hasFlown && game?.snapshot.state !== 'running'
      ? 'playing.tweak'
      : 'playing',
  );
  return html`
    <gap-flight
      class="play"
      controls="compact"
      .rules=${session.rules}
      @keydown=${keys}
      @pointerdown=${taps}
    >
      <div>
        <p class="verdict" data-bad ?hidden=${!message}>${withCode(message ?? '')}</p>
        ${setAside && step && step !== 'studio' ? button(say('setAside.step', { step: say(`title.${step}`) }), () => setAside(step)) : null}
        <p class="note advice">${changing(advice)}</p>
        <gap-flight-inspector only="timeline"></gap-flight-inspector>
        <label class="sound" ?hidden=${!session.hasSound}>
          <input type="checkbox" .checked=${Speaker.isOn} @change=${onSwitch} /> ${say('sound')}
        </label>
        ${valuesOf(world?.moment)}
        <p class="note stand-ins">
          ${withCode(describeStandIns(session.playable.standIns).join(' '))}
        </p>
      </div>
    </gap-flight>
    ${consoleOf(world?.moment.logs ?? [], true)}
  `;
}

export function picture({
  step: current,
  runner,
  flight,
  setAside,
  play,
  see,
}: WorkshopModel): unknown {
  const { session, preview, isStale } = runner;
  if (!session && !preview)
    return html`<button type="button" class="blank" @click=${see}>
      ${changing(say(isStale ? 'see.never' : 'see.blank'))}
    </button>`;
  if (!customElements.get('gap-flight-inspector'))
    return notice(
      saySetting('missing-script', { tag: 'gap-flight-workshop', script: 'gap-flight.js' }),
    );
  const playWithout = (step: StepName): void => {
    setAside(step, true);
    play();
  };
  const warning = say('see.stale', { button: say(current === 'studio' ? 'play' : 'check') });
  return session
    ? keyed(session, playIt(session, flight, playWithout))
    : preview && seeIt(preview, isStale ? warning : null, flight);
}
