import { html, type TemplateResult } from 'lit';
import { whileHostConnected } from '../shell/while-connected.js';
import { readingCopy } from './reading.js';
import { HeadedElement, HEADING_SETTINGS } from '../teaching/headed-element.js';
import { diagramColors, prose } from '../teaching/prose.styles.js';
import { theme } from '../shell/theme.styles.js';
import { notices } from '../shell/notices.js';
import { SlotController } from '../shell/slots.js';
import { readElement } from '../teaching/read-element.js';
import { placeNameOf } from '../shell/place-name.js';
import { RUN_SETTINGS } from '../flight/settings.js';
import { attributeOf } from '../settings/settings.js';
import { linksTo, NO_LINKS, type FlightLink } from './flight-links.js';

/** The text describes the standard game, so its links undo whatever the author has changed. */
const linksFor = (game: Element): FlightLink =>
  linksTo(
    game.id || placeNameOf(game),
    RUN_SETTINGS.map(attributeOf).filter((name) => game.hasAttribute(name)),
  );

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
    whileHostConnected(this, (signal) =>
      document.addEventListener('DOMContentLoaded', () => this.requestUpdate(), { signal }),
    );
  }

  protected override render(): TemplateResult {
    const { values, problems } = readElement(this, HEADING_SETTINGS);
    // A server has no document, and knows of no lab.
    const hasLab = Boolean(
      this.ownerDocument?.querySelector('gap-flight-lab:is(:not([only]), [only*=bugs i])'),
    );
    const game = this.isConnected ? this.closest('gap-flight') : null;
    return html`${notices(problems)}${readingCopy(values.headingLevel, hasLab, game ? linksFor(game) : NO_LINKS)}${this.#slots.render()}`;
  }
}
