import { html, type TemplateResult } from 'lit';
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

  protected renderAt(level: number): TemplateResult {
    return html`${readingCopy(level)}<slot></slot>`;
  }
}
