import { html, type TemplateResult } from 'lit';
import { PageListener } from '../teaching/page-listener.js';
import { readingCopy } from './reading.js';
import { HeadedElement } from '../teaching/headed-element.js';
import { diagramColors, prose } from '../teaching/prose.styles.js';
import { theme } from '../shell/theme.styles.js';

/**
 * The reading copy: the rules of the standard game, explained with diagrams.
 *
 * @tag gap-flight-reading
 * @slot - The author's own closing words, after the text.
 */
export class GapFlightReading extends HeadedElement {
  static override styles = [theme, prose, diagramColors];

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

  protected renderAt(level: number): TemplateResult {
    const hasLab = document.querySelector('gap-flight-lab') !== null;
    return html`${readingCopy(level, hasLab)}<slot></slot>`;
  }
}
