import { numberIn } from '../settings/formats.js';
import type { Settings } from '../settings/settings.js';

export interface HeadingValues {
  readonly headingLevel: number;
}

/** For an element with headings, which an author fits into the outline of the article. */
export const HEADING_SETTINGS: Settings<HeadingValues> = {
  headingLevel: { format: numberIn({ min: 1, max: 6, decimals: 0 }), initial: 2 },
};
