import { html, type TemplateResult } from 'lit';

export type Content = TemplateResult | string | number;

/** A heading that fits the outline of the page that it is pasted into. */
export function heading(level: number, text: string): TemplateResult {
  if (level <= 1) return html`<h1 part="heading">${text}</h1>`;
  if (level === 2) return html`<h2 part="heading">${text}</h2>`;
  if (level === 3) return html`<h3 part="heading">${text}</h3>`;
  if (level === 4) return html`<h4 part="heading">${text}</h4>`;
  return level === 5
    ? html`<h5 part="heading">${text}</h5>`
    : html`<h6 part="heading">${text}</h6>`;
}

/** Text that changes. As `textContent`, it still updates after a page translator has replaced its node. */
export const changingText = (text: string): TemplateResult =>
  html`<span .textContent=${text}></span>`;

/** Each cell carries its column's name, so that a narrow table can stack. */
export function table(
  caption: string,
  columns: readonly string[],
  rows: readonly (readonly Content[])[],
): TemplateResult {
  const cell = (content: Content, index: number): TemplateResult =>
    index === 0
      ? html`<th scope="row">${content}</th>`
      : html`<td data-label=${columns[index] ?? ''}>${content}</td>`;
  // prettier-ignore
  return html`
    <table part="table">
      <caption>${caption}</caption>
      <thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
    </table>
  `;
}

/** A function or two of the learner's program. `wrap` fits it to a phone even with no style sheet. */
export const listing = (source: string): TemplateResult =>
  html`<pre wrap part="code"><code>${source}</code></pre>`;

export const captioned = (picture: TemplateResult, caption: Content): TemplateResult => html`
  <figure>
    ${picture}
    <figcaption>${caption}</figcaption>
  </figure>
`;
