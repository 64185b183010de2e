import { LitElement, type PropertyDeclarations } from 'lit';
import { numberIn } from '../settings/formats.js';
import type { Settings } from '../settings/settings.js';
import { GuestController } from '../shell/guest.js';

export const HEADING_SETTINGS: Settings<{ headingLevel: number }> = {
  headingLevel: { format: numberIn({ min: 1, max: 6, decimals: 0 }), initial: 2 },
};

/** An element with headings, which an author fits into the outline of the article. */
export abstract class HeadedElement extends LitElement {
  static override properties: PropertyDeclarations = {
    headingLevel: { attribute: 'heading-level' },
  };

  /** The level of the first heading, from 1 to 6. */
  headingLevel: number | string | null = HEADING_SETTINGS.headingLevel.initial;

  constructor() {
    super();
    new GuestController(this);
  }
}
