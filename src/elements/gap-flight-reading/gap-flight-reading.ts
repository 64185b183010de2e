import { html, type TemplateResult } from 'lit';
import { ListenerController } from '../../controllers/listeners.js';
import { readingCopy } from '../../views/reading/reading.js';
import { HeadedElement } from '../headed-element.js';
import { figureColors, prose } from '../prose.styles.js';
import { theme } from '../theme.styles.js';

/**
 * The reading copy: the rules of the standard game, explained with figures.
 *
 * @tag gap-flight-reading
 * @slot - The author's own closing words, after the text.
 */
export class GapFlightReading extends HeadedElement {
  static override styles = [theme, prose, figureColors];

  constructor() {
    super();
    // The lab may come later in the page.
    new ListenerController(
      this,
      () => document,
      'DOMContentLoaded',
      () => this.requestUpdate(),
    );
  }

  protected renderAt(level: number): TemplateResult {
    const hasLab = document.querySelector('gap-flight-lab') !== null;
    return html`${readingCopy(level, hasLab)}<slot></slot>`;
  }
}
