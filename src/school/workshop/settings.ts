import { NAME, oneOf, SWITCH } from '../../ui/settings/formats.js';
import type { Settings } from '../../ui/settings/settings.js';
import { DRAFT_NAMES, type DraftName } from './steps/index.js';

const ANSWERS = ['always', 'after-check', 'never'] as const;
/** When our answer is on offer. */
export type Answers = (typeof ANSWERS)[number];

export interface WorkshopValues {
  readonly step: DraftName | null;
  readonly project: string;
  readonly answers: Answers;
  readonly footer: boolean;
}

export const WORKSHOP_SETTINGS: Settings<WorkshopValues> = {
  step: { format: oneOf(DRAFT_NAMES), initial: null },
  project: { format: NAME, initial: '' },
  answers: { format: oneOf(ANSWERS), initial: 'always' },
  footer: { format: { ...SWITCH, none: 'off' }, initial: true },
};
