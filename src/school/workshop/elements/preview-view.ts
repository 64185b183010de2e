// The picture that follows the code.
import { html, noChange, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { TICKS_PER_SECOND } from '../../../core/standard/world.js';
import type { GapFlight } from '../../../games/flight/gap-flight.js';
import { REDUCED_MOTION } from '../../../games/shell/view/canvas.js';
import { changingText } from '../../../ui/widgets/prose.js';
import { sentences, type Message } from '../messages/message.js';
import type { Preview } from '../play/preview.js';
import { momentAt, type Recording } from '../play/recording.js';
import { shown } from '../steps/examples.js';
import { phrase as stepPhrase } from '../steps/words.js';
import { describePreview } from './description.js';
import { endOf, flightMap } from './flight-map.js';
import { valuesOf } from './game-values.js';
import { phrase, type Words } from './words.js';

/** Room on the left for the trails. */
const WIDE_VIEW = '-96 -10 416 260';

function captionOf(words: Words, { scenario, yours, rules, isComplete }: Preview): string {
  const { name, differsAt, flown } = scenario;
  const resultOf = (which: 'before' | 'now', recording: Recording): Message => {
    const end = endOf(recording);
    const { lost, score } = momentAt(recording, end).game;
    const seconds = Number((end * rules.timing.stepSeconds).toFixed(1));
    return phrase(`see.${which}.${lost ? 'lost' : 'flying'}`, { seconds, score: shown(score) });
  };
  return words.textOf(
    ...sentences(
      stepPhrase(`see.${name}`),
      differsAt !== undefined && phrase('see.part', { seconds: differsAt / TICKS_PER_SECOND }),
      ...(flown && isComplete ? [resultOf('before', flown), resultOf('now', yours)] : []),
    ),
  );
}

/** `warning` takes the place of the caption. `name` is what the legend calls the learner's code. */
export function previewView(
  words: Words,
  preview: Preview,
  warning: string | null,
  game: GapFlight | null,
  name = words.say('see.yours'),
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
      .description=${guard([preview, words], () => words.textOf(...describePreview(preview)))}
    >
      ${ghost && html`<span slot="name">${flown ? words.say('see.now') : name}</span>`}
      ${ghost && html`<gap-flight-ghost .rules=${ghost.rules}>${words.say(flown ? 'see.before' : 'see.ours')}</gap-flight-ghost>`}
    </gap-flight>
    ${flown ? html`<div class="map-box">${guardedMap(preview, flown)}</div>` : null}
    <p class="note caption">${changingText(warning ?? captionOf(words, preview))}</p>
    ${ghost && differsAt !== undefined ? html`<div class="pair">${column(name, yours)}${column(words.say('see.ours'), ghost.recording)}</div>` : null}
  </div>`;
}

/** A flight that is still being worked out leaves the last line in place, to be bent into the new one. */
const guardedMap = ({ scenario, yours, isComplete }: Preview, flown: Recording): unknown =>
  isComplete ? flightMap(scenario, flown, yours) : noChange;
