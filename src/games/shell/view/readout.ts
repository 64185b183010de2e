import { html, render, type TemplateResult } from 'lit';
import type { Fact, Numbers } from '../panel.js';

const fact = ({ label, value }: Fact): TemplateResult => html`
  <div>
    <dt .textContent=${label}></dt>
    <dd .textContent=${value}></dd>
  </div>
`;

const row = ({ label, value }: Fact): TemplateResult =>
  html`<p><span .textContent=${label}></span> <b .textContent=${value}></b></p>`;

/** The numbers under a game. They are all that changes in play, so they are rendered apart from the rest. */
export function showNumbers({ facts, rows }: Numbers, box: HTMLElement): void {
  render(
    html`
      <dl class="facts">${facts.map(fact)}</dl>
      <div class="rows" ?hidden=${rows.length === 0}>${rows.map(row)}</div>
    `,
    box,
  );
}
