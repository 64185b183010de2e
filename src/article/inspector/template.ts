import { html, type TemplateResult } from 'lit';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import type { Inspection, Marks } from '../../games/shell/panel.js';
import { notice } from '../../ui/element/notices.js';
import { button, messageBox, verdict } from '../../ui/widgets/inputs.js';
import type { Language } from '../../ui/words/language.js';
import type { Copy } from './moment.js';
import { INSPECTOR_SETTINGS, type Part } from './settings.js';
import { timeline } from './timeline.js';
import { inspectorWords, sayToAuthor } from './words.js';

const SHARED_PARTS: readonly Part[] = ['timeline', 'copy'];

/** What one kind of game adds to the timeline and the copying that every game has. */
export interface Findings {
  readonly marks: readonly Marks[];
  readonly parts: Partial<Record<Part, () => unknown>>;
}

export interface InspectorModel {
  readonly language: Language;
  readonly parts: readonly Part[];
  readonly game: AnyGameElement;
  readonly findings: Findings;
  /** Where a copied link would lead, if anywhere. */
  readonly page: URL | null;
  readonly copied: Copy | null;
  copy(page: URL | null): void;
}

export const group = (name: string, title: unknown, body: unknown): TemplateResult => html`
  <div role="group" part="section ${name}" id=${name} aria-labelledby="${name}-title">
    <p class="title" part="heading" id="${name}-title">${title}</p>
    ${body}
  </div>
`;

/** For a game that says its own. */
export const findingsOf = ({ marks, contact }: Inspection): Findings => ({
  marks,
  parts: {
    contact: () =>
      contact &&
      group(
        'contact',
        contact.title,
        html`${messageBox(contact.sentence)}
          <dl class="numbers">
            ${contact.rows.map(
              ({ label, value }) =>
                html`<dt>${label}</dt>
                  <dd dir="ltr" .textContent=${value}></dd>`,
            )}
          </dl>`,
      ),
  },
});

export function inspectorTemplate(model: InspectorModel): TemplateResult {
  const { language, findings, parts } = model;
  const named = parts === INSPECTOR_SETTINGS.only.initial ? [] : parts;
  const say = inspectorWords(language);
  const part = (name: Part, render = findings.parts[name]): unknown =>
    parts.includes(name) ? render?.() : null;
  const columns = [
    [part('plot'), part('loss')],
    [part('step'), part('contact')],
  ].filter((column) => column.some(Boolean));
  const lacking = named.filter((name) => !SHARED_PARTS.includes(name) && !findings.parts[name]);
  return html`
    ${lacking.map((name) => notice(sayToAuthor('lacks', { name })))}
    <div
      class="gap-flight-prose"
      part="panel"
      role="group"
      aria-label=${say('title')}
      lang=${language.tag}
      dir=${language.direction}
    >
      ${part('timeline', () => transport(model))}
      <div class="columns" ?hidden=${columns.length === 0}>
        ${columns.map((column) => html`<div>${column}</div>`)}
      </div>
      ${part('tuning')} ${part('copy', () => group('copy', say('copy'), copying(model)))}
    </div>
  `;
}

function transport({ language, game, findings }: InspectorModel): TemplateResult {
  const say = inspectorWords(language);
  const { state, tick } = game.snapshot;
  const hasEnded = state === 'lost' || state === 'won';
  const seek = (to: number): void => game.seek(Math.min(to, game.reached));
  const stepForward = (): void => (hasEnded ? seek(tick + 1) : game.step());
  const takeOver = (): void => {
    game.pause();
    game.plan([]);
    // It waits for the reader's first press.
    game.focus();
  };
  const hasFuture = !hasEnded && (state !== 'ready' || tick > 0);
  return html`
    <div class="transport" part="section timeline">
      ${timeline(language, game, findings.marks, seek)}
      <div class="buttons">
        ${button(say('back'), () => seek(tick - 1), tick > 0)}
        ${button(say('forward'), stepForward, !hasEnded || tick < game.reached)}
        ${game.isPlayable ? button(say('takeOver'), takeOver, hasFuture) : null}
      </div>
    </div>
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
      part="input"
      aria-label=${say('copy.text')}
      rows="3"
      dir="ltr"
      readonly
      ?hidden=${!copied?.text}
      .value=${copied?.text ?? ''}
    ></textarea>
  `;
}
