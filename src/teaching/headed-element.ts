import { html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import { numberIn } from '../settings/formats.js';
import { noticeOf } from '../settings/notices.js';

const LEVEL = numberIn({ min: 1, max: 6, decimals: 0 });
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
    const attribute = 'heading-level';
    const parsed = LEVEL.read(text, attribute);
    const notice =
      parsed.fault &&
      parsed.fault !== 'empty' &&
      noticeOf({ attribute, typed: [attribute, text], fault: parsed.fault, format: LEVEL });
    return html`
      ${notice ? html`<p part="notice">${notice}</p>` : null}
      ${this.renderAt(parsed.fault ? DEFAULT_LEVEL : parsed.value)}
    `;
  }
}
