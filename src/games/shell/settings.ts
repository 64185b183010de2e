import { numberIn, oneOf, SWITCH, type Format } from '../../ui/settings/formats.js';
import { RESERVED_NAMES } from '../../ui/settings/read-settings.js';
import type { Settings } from '../../ui/settings/settings.js';
import { readNumbers, TICK } from '../../ui/settings/typed-text.js';
import type { Stretch } from './time/playback.js';
import { sayToAuthor } from './words.js';

/** What stands under the field: every control and the status, one row, a slider, or nothing. */
const CONTROLS = ['full', 'compact', 'scrub', 'none'] as const;
export type ControlsName = (typeof CONTROLS)[number];
/** The buttons for play. A figure with a slider has none. */
export type Panel = Exclude<ControlsName, 'scrub'>;

/** What an author can set on every game. Each game says what its own `replay`, `show` and `movable` take. */
export interface SharedValues extends Stretch {
  readonly replay: readonly unknown[] | 'auto';
  readonly show: readonly string[];
  readonly view: readonly number[] | null;
  readonly movable: readonly string[];
  readonly controls: ControlsName;
  readonly follow: boolean;
  readonly playbackRate: number;
}

/** Whether the markup shows a run of the author's, and not just a game to play. */
export const isFigure = ({ replay, at, until, loop, controls }: SharedValues): boolean =>
  replay.length > 0 || at !== null || until !== null || loop || controls === 'scrub';

export const NONE = Object.freeze([]);

const VIEW: Format<number[]> = {
  input: 'text',
  read: (text) => readNumbers(text, 4),
  takes: (attribute) => sayToAuthor('takes.view', { attribute }),
};

const UNTIL: Format<number> = {
  ...numberIn(TICK),
  takes: (attribute) => sayToAuthor('takes.until', { attribute, max: TICK.max }),
};

export const SHARED_SETTINGS: Settings<
  Omit<SharedValues, 'replay' | 'show' | 'movable' | 'flapped'>
> = {
  at: { format: numberIn(TICK), initial: null, resetsRun: true },
  until: {
    format: UNTIL,
    initial: null,
    resetsRun: true,
    fits: (until, { at }) => Number(until) > (at ?? 0),
  },
  loop: { format: SWITCH, initial: false, resetsRun: true, isHtmlSwitch: true },
  view: {
    format: VIEW,
    initial: null,
    fits: (view) => view?.slice(2).every((size) => size >= 1) ?? true,
  },
  controls: { format: oneOf(CONTROLS), initial: 'full', isHtmlSwitch: true },
  playbackRate: { format: numberIn({ min: 0.1, max: 1, decimals: 2 }), initial: 1 },
  follow: { format: SWITCH, initial: false },
};

for (const name of ['width', 'height']) RESERVED_NAMES.set(name, sayToAuthor('size'));
