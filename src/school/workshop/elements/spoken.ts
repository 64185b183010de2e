import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/**
 * What a screen reader says when it changes. It is one text node, since Orca reads the parts of a
 * richer region in a wrong order. Another `occasion` has the same text said again.
 */
export const spoken = (text: string, occasion?: unknown): unknown =>
  html`<div class="spoken" role="status">
    ${keyed(occasion, html`<p .textContent=${text.replaceAll('`', '')}></p>`)}
  </div>`;
