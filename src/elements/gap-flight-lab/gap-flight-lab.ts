import { html, type TemplateResult } from 'lit';
import { ListenerController } from '../../controllers/listeners.js';
import type { BugName } from '../../lessons/wrong-rules.js';
import { openBug } from '../../views/lab/bug-bench.js';
import { bugAt, bugLink } from '../../views/lab/bug-words.js';
import { freshLab, labTemplate, type Lab } from '../../views/lab/lab.js';
import { bench } from '../bench.styles.js';
import { HeadedElement } from '../headed-element.js';
import { figureColors, prose } from '../prose.styles.js';
import { theme } from '../theme.styles.js';
import { lab } from './lab.styles.js';

/**
 * Benches for the flap, the gap test, the point and the classic bugs, and the test matrix.
 *
 * @tag gap-flight-lab
 * @slot - Below the lab.
 * @slot source - Beside the test matrix where there is room, else below it.
 * @slot fallback - Shown only until the element is defined.
 */
export class GapFlightLab extends HeadedElement {
  static override styles = [theme, prose, figureColors, bench, lab];

  #lab = freshLab();

  constructor() {
    super();
    new ListenerController(
      this,
      () => document,
      'click',
      (event) => this.#followLink(event),
    );
  }

  protected override firstUpdated(): void {
    const name = bugAt(location.hash);
    if (name) this.#showBug(name);
  }

  protected renderAt(level: number): TemplateResult {
    return html`${labTemplate(level, this.#lab, (part) => this.#change(part))}<slot></slot>`;
  }

  #change(part: Partial<Lab>): void {
    this.#lab = { ...this.#lab, ...part };
    this.requestUpdate();
  }

  /** A browser cannot follow a link into a shadow tree, so the lab follows those to its bugs. */
  #followLink(event: Event): void {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const name = bugAt(link?.getAttribute('href'));
    if (!name || event.defaultPrevented) return;
    event.preventDefault();
    // Before scrolling, so that Back returns to the reader's place.
    location.hash = bugLink(name);
    this.#showBug(name);
  }

  #showBug(name: BugName): void {
    this.#change({ bug: openBug(name) });
    this.renderRoot.querySelector('#break')?.scrollIntoView();
    this.renderRoot.querySelector<HTMLElement>('#bug')?.focus({ preventScroll: true });
  }
}
