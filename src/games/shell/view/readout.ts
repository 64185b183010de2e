import { html, nothing, render, type TemplateResult } from 'lit';
import type { Numbers, StatusFact } from '../panel.js';

const fact = ({ label, value, longest, title }: StatusFact): TemplateResult => html`
  <div>
    <dt title=${title ?? nothing} .textContent=${label}></dt>
    <dd data-longest=${longest}><span .textContent=${value}></span></dd>
  </div>
`;

/** The numbers under a game. They are all that changes in play, so they are rendered apart from the rest. */
export function showNumbers({ rows, progress }: Numbers, box: HTMLElement): void {
  render(
    html`
      ${rows.map((row) => html`<dl class="facts">${row.map(fact)}</dl>`)}
      <dl class="facts progress" ?hidden=${progress.length === 0}>${progress.map(fact)}</dl>
    `,
    box,
  );
}
