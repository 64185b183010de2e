import { anyOf } from '../../ui/settings/formats.js';
import type { Settings } from '../../ui/settings/settings.js';
import { HEADING_SETTINGS, type HeadingValues } from '../../ui/widgets/heading-level.js';

export const PARTS = ['motion', 'gap', 'point', 'bugs', 'matrix'] as const;
export type Part = (typeof PARTS)[number];

export interface LabValues extends HeadingValues {
  readonly only: readonly Part[] | null;
}

export const LAB_SETTINGS: Settings<LabValues> = {
  ...HEADING_SETTINGS,
  only: { format: anyOf(PARTS), initial: null },
};
