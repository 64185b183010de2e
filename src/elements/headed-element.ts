import { html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Range } from '../core/limits.js';
import { readNumber } from '../settings/typed-text.js';
import { levelNotice } from '../views/notices.js';

const LEVEL: Range = { min: 1, max: 6, decimals: 0 };
const DEFAULT_LEVEL = 2;

/** An element with headings, which an author fits into the outline of the article. */
export abstract class HeadedElement extends LitElement {
  static override properties: PropertyDeclarations = {
    headingLevel: { attribute: 'heading-level' },
  };

  /** The level of the first heading, from 1 to 6. */
  headingLevel: number | string | null = DEFAULT_LEVEL;

  protected abstract renderAt(level: number): TemplateResult;

  protected override render(): TemplateResult {
    const text = String(this.headingLevel ?? '');
    const reading = readNumber(text, LEVEL);
    const notice =
      reading.fault && reading.fault !== 'empty' && levelNotice(text, reading.fault, LEVEL);
    return html`
      ${notice ? html`<p part="notice">${notice}</p>` : null}
      ${this.renderAt(reading.fault ? DEFAULT_LEVEL : reading.value)}
    `;
  }
}
