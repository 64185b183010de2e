import { html, type TemplateResult } from 'lit';
import type { Moment } from '../play/flight.js';
import { shown } from '../steps/examples.js';

/** The numbers of a learner's game at one moment. */
export function valuesOf(moment?: Moment): TemplateResult {
  const { bird, pipeCount = 0, score, lost } = moment?.game ?? {};
  const values = { 'bird.y': bird?.y, velocity: bird?.velocity, pipes: pipeCount, score, lost };
  const value = ([name, each]: [string, unknown]): TemplateResult =>
    html`<span
      .textContent=${`${name} ${shown(typeof each === 'number' ? Math.round(each * 10) / 10 : each)}`}
    ></span>`;
  return html`<p class="values" translate="no">${moment && Object.entries(values).map(value)}</p>`;
}
