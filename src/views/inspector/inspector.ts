import { html, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { RULE_SETS } from '../../core/rule-sets.js';
import { TUNING_NAMES, TUNINGS, type Tuning } from '../../core/standard/tuning.js';
import type { Rescue, RescueResult } from '../../lessons/rescue.js';
import { action, slider, verdict } from '../figures/fields.js';
import { changing } from '../figures/prose.js';
import { figure } from '../numbers.js';
import { SETTING_LABELS } from '../setting-labels.js';
import { flightPlot } from './flight-plot.js';
import type { FlightRecord } from './flight-record.js';
import { insightOf } from './insights.js';
import { lossWords, NO_LOSS, rescueWords, watchingWords } from './loss-words.js';
import type { Copy, MomentForm } from './moment.js';
import { timeline } from './timeline.js';
import { workings } from './workings.js';

export interface InspectorModel {
  readonly flight: FlightRecord;
  readonly lost: FlightSnapshot | undefined;
  /** Null while the search goes on. */
  readonly rescue: RescueResult | null;
  /** The rescue that has taken the lost run's place. */
  readonly watched: Rescue | null;
  readonly copied: Copy | null;
  seek(tick: number): void;
  stepForward(): void;
  takeOver(): void;
  showRescue(): void;
  backToLoss(): void;
  tune(name: keyof Tuning, value: number): void;
  restoreTuning(): void;
  copy(form: MomentForm): void;
}

/** Coarse enough that an arrow key makes a difference that can be seen. */
const SLIDER_STEPS: Tuning = {
  gravity: 10,
  flapVelocity: 5,
  pairSpeed: 5,
  gapHeight: 2,
  spawnInterval: 0.1,
};

const group = (name: string, title: unknown, body: unknown): TemplateResult => html`
  <div role="group" id=${name} aria-labelledby="${name}-title">
    <p class="title" id="${name}-title">${title}</p>
    ${body}
  </div>
`;

export function noGameNotice(id: string | null): TemplateResult {
  const text = id
    ? `for="${id}" names no <gap-flight> on this page.`
    : 'Put the inspector inside a <gap-flight>, or give it for="id".';
  return html`<p part="notice">${changing(text)}</p>`;
}

export function inspectorTemplate(model: InspectorModel): TemplateResult {
  const { flight, lost } = model;
  const { state, tick } = flight.snapshot;
  const stepTitle = tick > 0 ? `The step from tick ${tick - 1} to ${tick}` : 'The step';
  return html`
    <div class="gap-flight-prose" role="group" aria-label="Inspector" lang="en-US" dir="ltr">
      <div class="transport">
        ${timeline(flight, lost, model.seek)}
        <div class="buttons">
          ${action('Step back', () => model.seek(tick - 1), tick > 0)}
          ${action('Step forward', model.stepForward, state !== 'lost' || tick < flight.reached)}
          ${action('Take over', model.takeOver, state === 'paused' || state === 'running')}
        </div>
      </div>
      <div class="columns">
        <div>${flightPlot(flight)} ${group('why', 'The loss', why(model))}</div>
        <div>${group('step', changing(stepTitle), workings(flight))}</div>
      </div>
      ${RULE_SETS[flight.options.rules].tunable ? group('tuning', 'Experiment', tuning(model)) : null}
      ${group('copy', 'Copy this moment', copying(model))}
    </div>
  `;
}

function why({
  flight: { options },
  lost,
  rescue,
  watched,
  showRescue,
  backToLoss,
}: InspectorModel): unknown {
  const reason = watched ? watchingWords(watched) : lost ? lossWords(lost, options) : NO_LOSS;
  if (!insightOf(options.rules).findRescue) return verdict(reason, Boolean(lost));
  return html`
    ${verdict(reason, Boolean(lost))}
    ${verdict(lost && !watched ? rescueWords(rescue, lost.tick) : '')}
    <div class="buttons">
      ${action('Show me', showRescue, rescue?.kind === 'found' || watched !== null)}
      ${action('Back to the loss', backToLoss, watched !== null)}
    </div>
  `;
}

function tuning({ flight, tune, restoreTuning }: InspectorModel): TemplateResult {
  const sliders = TUNING_NAMES.map((name) => {
    const { min, max, initial } = TUNINGS[name];
    const value = flight.options[name] ?? initial;
    const onValue = (to: number): void => tune(name, to);
    return slider({
      id: name,
      label: SETTING_LABELS[name],
      text: figure(value),
      value,
      min,
      max,
      step: SLIDER_STEPS[name],
      onValue,
    });
  });
  return html`
    <p class="note">Each change starts the run afresh.</p>
    <div class="sliders">${sliders}</div>
    <div class="buttons">${action('Restore the tuning', restoreTuning)}</div>
  `;
}

function copying({ copied, copy }: InspectorModel): TemplateResult {
  return html`
    <div class="buttons">
      ${action('Copy as a tag', () => copy('tag'))} ${action('Copy as a link', () => copy('link'))}
    </div>
    ${verdict(copied?.message ?? '')}
    <textarea
      aria-label="This moment"
      rows="3"
      readonly
      ?hidden=${!copied?.text}
      .value=${copied?.text ?? ''}
    ></textarea>
  `;
}
