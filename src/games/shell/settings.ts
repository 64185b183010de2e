import { numberIn } from '../../ui/settings/formats.js';
import type { Settings } from '../../ui/settings/settings.js';

/** What an author can set on every game. */
export interface SharedValues {
  readonly playbackRate: number;
}

export const SHARED_SETTINGS: Settings<SharedValues> = {
  playbackRate: { format: numberIn({ min: 0.1, max: 1, decimals: 2 }), initial: 1 },
};
