import { html, type TemplateResult } from 'lit';
import { renderInTurn } from '../../games/shell/time/first-render.js';
import { BaseElement } from '../../ui/element/base-element.js';
import { declareSettings } from '../../ui/element/settings.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { readingCopy, type SectionName } from './reading.js';
import { READING_SETTINGS, type ReadingValues } from './settings.js';
import { diagramColors, prose } from '../../ui/widgets/prose.styles.js';
import { theme } from '../../ui/element/theme.styles.js';
import { notices } from '../../ui/element/notices.js';
import { SlotController } from '../../ui/element/slots.js';
import { placeNameOf } from '../../ui/element/place-name.js';
import { RUN_SETTINGS } from '../../games/flight/settings.js';
import { attributeOf } from '../../ui/settings/settings.js';
import { linksTo, NO_LINKS, type FlightLink } from './flight-links.js';

/** The text describes the standard game, so its links undo whatever the author has changed. */
const linksFor = (game: Element): FlightLink =>
  linksTo(game.id || placeNameOf(game), {
    overridden: [...RUN_SETTINGS, 'view', 'movable']
      .map(attributeOf)
      .filter((name) => game.hasAttribute(name) || game.hasAttribute(`data-${name}`)),
    hasFullScript: true,
  });

/**
 * The reading copy: the rules of the standard game, explained with diagrams.
 *
 * @tag gap-flight-reading
 * @slot - The author's own closing words, after the text.
 * @csspart heading - Every heading.
 * @csspart link - Every link that changes a figure.
 * @csspart table - Every table.
 * @csspart code - Every listing.
 * @csspart diagram - Every diagram.
 */
export class GapFlightReading extends BaseElement<ReadingValues> {
  static override styles = [theme, prose, diagramColors];
  static {
    declareSettings(this, READING_SETTINGS);
  }

  /**
   * The level of the first heading, from 1 to 6.
   * @attr heading-level
   */
  declare headingLevel: number;
  /**
   * One section to show, with no heading. By default, all.
   * @attr only
   */
  declare only: SectionName | null;

  readonly #slots = new SlotController(this);

  constructor() {
    super(READING_SETTINGS);
    // The lab may come later in the page.
    whileConnected(this, (signal) =>
      document.addEventListener('DOMContentLoaded', () => this.requestUpdate(), { signal }),
    );
  }

  protected override scheduleUpdate(): Promise<void> | void {
    return renderInTurn(this, () => this.performUpdate());
  }

  protected override render(): TemplateResult {
    const { values, problems } = this.settings.read;
    // A server has no document, and knows of no lab.
    const hasLab = Boolean(
      this.ownerDocument?.querySelector('gap-flight-lab:is(:not([only]), [only*=bugs i])'),
    );
    const game = this.isConnected ? this.closest('gap-flight') : null;
    return html`${notices(problems)}${readingCopy(values.headingLevel, hasLab, game ? linksFor(game) : NO_LINKS, values.only)}${this.#slots.render()}`;
  }
}
