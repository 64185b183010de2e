import { html, type TemplateResult } from 'lit';
import { PageListener } from '../teaching/page-listener.js';
import { readingCopy } from './reading.js';
import { HeadedElement, HEADING_SETTINGS } from '../teaching/headed-element.js';
import { diagramColors, prose } from '../teaching/prose.styles.js';
import { theme } from '../shell/theme.styles.js';
import { notices } from '../shell/notices.js';
import { SlotController } from '../shell/slots.js';
import { readElement } from '../teaching/read-element.js';

/**
 * The reading copy: the rules of the standard game, explained with diagrams.
 *
 * @tag gap-flight-reading
 * @slot - The author's own closing words, after the text.
 */
export class GapFlightReading extends HeadedElement {
  static override styles = [theme, prose, diagramColors];

  readonly #slots = new SlotController(this);

  constructor() {
    super();
    // The lab may come later in the page.
    new PageListener(
      this,
      () => document,
      'DOMContentLoaded',
      () => this.requestUpdate(),
    );
  }

  protected override render(): TemplateResult {
    const { values, problems } = readElement(this, HEADING_SETTINGS);
    // A server has no document, and knows of no lab.
    const hasLab = Boolean(this.ownerDocument?.querySelector('gap-flight-lab'));
    return html`${notices(problems)}${readingCopy(values.headingLevel, hasLab)}${this.#slots.render()}`;
  }
}
