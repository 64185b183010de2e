import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** Code to read, in the editor's colors. */
export function codeBlock(source: string): TemplateResult {
  const pieces: unknown[] = [];
  highlightCode(
    source,
    parser.parse(source),
    classHighlighter,
    (text, classes) => pieces.push(html`<span class=${classes}>${text}</span>`),
    () => pieces.push('\n'),
  );
  return html`<pre translate="no" dir="ltr"><code>${pieces}</code></pre>`;
}

/** A sentence in which backticks mark code. */
export const withCode = (text: string): unknown =>
  // A page translator replaces text nodes, so a new sentence needs new ones.
  keyed(
    text,
    html`<span
      >${text
        .split('`')
        .map((piece, index) =>
          index % 2 ? html`<code translate="no" dir="ltr">${piece}</code>` : piece,
        )}</span
    >`,
  );
