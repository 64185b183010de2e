import { html, type TemplateResult } from 'lit';
import type { GapFlight } from '../../../games/flight/gap-flight.js';
import { button } from '../../../ui/widgets/inputs.js';
import { changingText } from '../../../ui/widgets/prose.js';
import type { Session } from '../play/session.js';
import { Speaker } from '../play/speaker.js';
import { describeStandIns } from '../program/stand-ins.js';
import type { StepName } from '../steps/index.js';
import { withCode } from './code.js';
import { valuesOf } from './game-values.js';
import { consoleOf } from './verdict.js';
import type { Words } from './words.js';

/** The game of a session, with its timeline. `setAside` is offered for a step whose code has failed. */
export function playView(
  words: Words,
  session: Session,
  game: GapFlight | null,
  isOlderCode: boolean,
  setAside?: (step: StepName) => void,
): TemplateResult {
  const world = session.worldOf(game);
  const { reason, step } = session.endingOf(world) ?? {};
  // Capturing, so that the session hears of a press before the game acts on it.
  const keys = {
    capture: true,
    handleEvent: (event: KeyboardEvent) => game && session.onKeyDown(event, game),
  };
  const taps = { capture: true, handleEvent: (event: Event) => session.onTap(event) };
  const onSwitch = ({ target }: Event): void =>
    session.setSound((target as HTMLInputElement).checked);
  const mayTweak = setAside && session.hasFlown && game?.snapshot.state !== 'running';
  const advice = words.say(isOlderCode ? 'playing.older' : mayTweak ? 'playing.tweak' : 'playing');
  return html`
    <gap-flight
      class="play"
      controls="compact"
      flap-to-start
      .rules=${session.rules}
      @keydown=${keys}
      @pointerdown=${taps}
      @click=${taps}
    >
      <div>
        <p class="verdict" data-bad ?hidden=${!reason}>
          ${withCode(words.textOf(...(reason ?? [])))}
        </p>
        ${setAside && step && step !== 'studio' ? button(words.say('setAside.step', { step: words.titleText(step) }), () => setAside(step)) : null}
        <p class="note advice">${changingText(advice)}</p>
        <gap-flight-inspector only="timeline"></gap-flight-inspector>
        <label class="sound" ?hidden=${!session.hasSound}>
          <input type="checkbox" .checked=${Speaker.isOn} @change=${onSwitch} />
          ${words.say('sound')}
        </label>
        ${valuesOf(world?.moment)}
        <p class="note stand-ins">
          ${withCode(words.textOf(...describeStandIns(session.playable.standIns)))}
        </p>
      </div>
    </gap-flight>
    ${consoleOf(words, world?.moment.logs ?? [], true)}
  `;
}
