// The picture that follows the code.
import { html, noChange, type TemplateResult } from 'lit';
import { TICKS_PER_SECOND } from '../../core/standard/world.js';
import type { GapFlight } from '../../flight/gap-flight.js';
import { REDUCED_MOTION } from '../../shell/view/canvas.js';
import { changingText } from '../../widgets/prose.js';
import { sentences, textOf, type Message } from '../messages/message.js';
import type { Preview } from '../play/preview.js';
import { momentAt, type Recording } from '../play/recording.js';
import { shown } from '../steps/examples.js';
import { phrase as stepPhrase } from '../steps/words.js';
import { endOf, flightMap } from './flight-map.js';
import { valuesOf } from './game-values.js';
import { phrase, say } from './words.js';

/** Room on the left for the trails. */
const WIDE_VIEW = '-96 -10 416 260';

function captionOf({ scenario, yours, rules, isComplete }: Preview): string {
  const { name, differsAt, flown } = scenario;
  const resultOf = (recording: Recording): Message => {
    const end = endOf(recording);
    const { lost, score } = momentAt(recording, end).game;
    const seconds = Number((end * rules.timing.stepSeconds).toFixed(1));
    return phrase(lost ? 'see.lost' : 'see.flying', { seconds, score: shown(score) });
  };
  return textOf(
    ...sentences(
      stepPhrase(`see.${name}`),
      differsAt !== undefined && phrase('see.part', { seconds: differsAt / TICKS_PER_SECOND }),
      flown &&
        isComplete &&
        phrase('see.change', { before: resultOf(flown), now: resultOf(yours) }),
    ),
  );
}

/** `warning` takes the place of the caption. `name` is what the legend calls the learner's code. */
export function previewView(
  preview: Preview,
  warning: string | null,
  game: GapFlight | null,
  name = say('see.yours'),
): TemplateResult {
  const { scenario, yours, rules, ghost, isComplete } = preview;
  const { from = 0, frames, flown, differsAt } = scenario;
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
    <p class="note caption">${changingText(warning ?? captionOf(preview))}</p>
    ${ghost && differsAt !== undefined ? html`<div class="pair">${column(name, yours)}${column(say('see.ours'), ghost.recording)}</div>` : null}
  </div>`;
}

/** A flight that is still being worked out leaves the last line in place, to be bent into the new one. */
const guardedMap = ({ scenario, yours, isComplete }: Preview, flown: Recording): unknown =>
  isComplete ? flightMap(scenario, flown, yours) : noChange;
