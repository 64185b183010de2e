import { anyOf, EXACT_TEXT } from '../../ui/settings/formats.js';
import type { Settings } from '../../ui/settings/settings.js';

const PARTS = ['timeline', 'plot', 'loss', 'step', 'contact', 'tuning', 'copy'] as const;
export type Part = (typeof PARTS)[number];

export interface InspectorValues {
  readonly for: string | null;
  readonly playUrl: string | null;
  readonly only: readonly Part[];
}

export const INSPECTOR_SETTINGS: Settings<InspectorValues> = {
  for: { format: EXACT_TEXT, initial: null },
  playUrl: { format: EXACT_TEXT, initial: null },
  only: { format: anyOf(PARTS), initial: PARTS },
};
