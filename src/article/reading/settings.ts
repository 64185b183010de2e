import { oneOf } from '../../ui/settings/formats.js';
import type { Settings } from '../../ui/settings/settings.js';
import { HEADING_SETTINGS, type HeadingValues } from '../../ui/widgets/heading-level.js';
import { SECTION_NAMES, type SectionName } from './reading.js';

export interface ReadingValues extends HeadingValues {
  readonly only: SectionName | null;
}

export const READING_SETTINGS: Settings<ReadingValues> = {
  ...HEADING_SETTINGS,
  only: { format: oneOf(SECTION_NAMES), initial: null },
};
