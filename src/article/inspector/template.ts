import { html, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { hasStage } from '../../core/standard/course.js';
import { TUNINGS, type Tuning } from '../../core/standard/tuning.js';
import { canRescue, type RescueResult } from '../../core/solver/rescue.js';
import { TUNING_STEPS, tuningRange, tuningsInUse } from '../../ui/widgets/tuning.js';
import { button, messageBox, verdict } from '../../ui/widgets/inputs.js';
import { slider } from '../../ui/widgets/slider.js';
import { changingText } from '../../ui/widgets/prose.js';
import { tuningWords } from '../../ui/widgets/words.js';
import type { Language } from '../../ui/words/language.js';
import { flightPlot } from './flight-plot.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import { explainLoss, explainRescue } from './loss.js';
import type { Copy } from './moment.js';
import type { RescuePlayer } from './rescue-player.js';
import type { Part } from './settings.js';
import { timeline } from './timeline.js';
import { inspectorWords } from './words.js';
import { workings } from './workings.js';

export interface InspectorModel {
  readonly language: Language;
  readonly parts: readonly Part[];
  readonly flight: GapFlight;
  readonly lost: FlightSnapshot | undefined;
  /** Null while the search goes on. */
  readonly rescue: RescueResult | null;
  /** The rescue that has taken the lost run's place. */
  readonly player: RescuePlayer | null;
  /** Where a copied link would lead, if anywhere. */
  readonly page: URL | null;
  readonly copied: Copy | null;
  seek(tick: number): void;
  stepForward(): void;
  takeOver(): void;
  showRescue(): void;
  backToLoss(): void;
  tune(name: keyof Tuning, value: number): void;
  restoreTuning(): void;
  copy(page: URL | null): void;
}

const group = (name: string, title: unknown, body: unknown): TemplateResult => html`
  <div role="group" id=${name} aria-labelledby="${name}-title">
    <p class="title" id="${name}-title">${title}</p>
    ${body}
  </div>
`;

export function inspectorTemplate(model: InspectorModel): TemplateResult {
  const { language, flight, parts } = model;
  const say = inspectorWords(language);
  const { tick } = flight.snapshot;
  const stepTitle = tick > 0 ? say('step', { before: tick - 1, tick }) : say('step.first');
  const part = (name: Part, render: () => unknown): unknown =>
    parts.includes(name) ? render() : null;
  const columns = [
    [
      part('plot', () => flightPlot(language, flight)),
      part('loss', () => group('why', say('loss'), why(model))),
    ],
    [part('step', () => group('step', changingText(stepTitle), workings(language, flight)))],
  ].filter((column) => column.some(Boolean));
  return html`
    <div
      class="gap-flight-prose"
      role="group"
      aria-label=${say('title')}
      lang=${language.tag}
      dir=${language.direction}
    >
      ${part('timeline', () => transport(model))}
      <div class="columns" ?hidden=${columns.length === 0}>
        ${columns.map((column) => html`<div>${column}</div>`)}
      </div>
      ${part('tuning', () => (tuningsInUse(flight).length > 0 ? group('tuning', say('tuning'), tuning(model)) : null))}
      ${part('copy', () => group('copy', say('copy'), copying(model)))}
    </div>
  `;
}

function transport({
  language,
  flight,
  lost,
  seek,
  stepForward,
  takeOver,
}: InspectorModel): TemplateResult {
  const say = inspectorWords(language);
  const { state, tick } = flight.snapshot;
  return html`
    <div class="transport">
      ${timeline(language, flight, lost, seek)}
      <div class="buttons">
        ${button(say('back'), () => seek(tick - 1), tick > 0)}
        ${button(say('forward'), stepForward, state !== 'lost' || tick < flight.reached)}
        ${flight.controls === 'none' ? null : button(say('takeOver'), takeOver, state === 'paused' || state === 'running')}
      </div>
    </div>
  `;
}

/** The game announces a loss itself, so only a rescue that the reader asked for is spoken here. */
function why({
  language,
  flight,
  lost,
  rescue,
  player,
  showRescue,
  backToLoss,
}: InspectorModel): unknown {
  const say = inspectorWords(language);
  const { ruleSet, snapshot } = flight;
  const progress = player?.progress;
  const reason = lost ? explainLoss(language, ruleSet, lost) : say('loss.none');
  if (!canRescue(ruleSet, flight.options)) return messageBox(reason, Boolean(lost));
  const { tick, score } = snapshot;
  // The longer sentence gives the score.
  const news = hasStage(flight.options, 'score') ? progress : progress && 'playing';
  return html`
    ${messageBox(progress ? '' : reason, Boolean(lost))}
    ${messageBox(lost && !progress ? explainRescue(language, rescue, lost.tick) : '')}
    ${verdict(player && news ? say(`rescue.${news}`, { from: player.rescue.from, tick, score }) : '')}
    <div class="buttons">
      ${button(say('rescue.show'), showRescue, rescue?.kind === 'found' || Boolean(progress))}
      ${button(say('rescue.back'), backToLoss, player !== null)}
    </div>
  `;
}

function tuning({ language, flight, tune, restoreTuning }: InspectorModel): TemplateResult {
  const say = inspectorWords(language);
  const sliders = tuningsInUse(flight).map((name) => {
    const { min, max } = tuningRange(name, flight.options);
    const value = flight.options[name] ?? TUNINGS[name].initial;
    const onValue = (to: number): void => tune(name, to);
    return slider({
      id: name,
      label: tuningWords(language)(name),
      text: language.number(value),
      value,
      min,
      max,
      step: TUNING_STEPS[name],
      onValue,
    });
  });
  return html`
    <p class="note">${say('tuning.note')}</p>
    <div class="sliders">${sliders}</div>
    <div class="buttons">${button(say('tuning.restore'), restoreTuning)}</div>
  `;
}

function copying({ language, copied, copy, page }: InspectorModel): TemplateResult {
  const say = inspectorWords(language);
  return html`
    <div class="buttons">
      ${button(say('copy.tag'), () => copy(null))}
      ${page && button(say('copy.link'), () => copy(page))}
    </div>
    ${verdict(copied?.message ?? '')}
    <textarea
      aria-label=${say('copy.text')}
      rows="3"
      dir="ltr"
      readonly
      ?hidden=${!copied?.text}
      .value=${copied?.text ?? ''}
    ></textarea>
  `;
}
