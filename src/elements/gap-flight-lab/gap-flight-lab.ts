import { html, type TemplateResult } from 'lit';
import { freshLab, labTemplate, type Lab } from '../../views/lab/lab.js';
import { bench } from '../bench.styles.js';
import { HeadedElement } from '../headed-element.js';
import { figureColors, prose } from '../prose.styles.js';
import { theme } from '../theme.styles.js';
import { lab } from './lab.styles.js';

/**
 * Benches for the flap, the gap test and the point, and the test matrix.
 *
 * @tag gap-flight-lab
 * @slot - Below the lab.
 * @slot source - Beside the test matrix where there is room, else below it.
 * @slot fallback - Shown only until the element is defined.
 */
export class GapFlightLab extends HeadedElement {
  static override styles = [theme, prose, figureColors, bench, lab];

  #lab = freshLab();

  protected renderAt(level: number): TemplateResult {
    const change = (part: Partial<Lab>): void => {
      this.#lab = { ...this.#lab, ...part };
      this.requestUpdate();
    };
    return html`${labTemplate(level, this.#lab, change)}<slot></slot>`;
  }
}
