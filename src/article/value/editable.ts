import { clamp, type Range } from '../../core/limits.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { attributeOf } from '../../ui/settings/settings.js';
import { TICK } from '../../ui/settings/typed-text.js';
import { fits, nearestAllowed, rangeOf, type NumberRange } from '../../ui/widgets/tuning.js';
import { roundStep } from '../diagrams/round-step.js';
import type { ValueValues } from './settings.js';

/** One of a game's numbers that a reader may change. All is in the game's own units. */
export interface Editable {
  /** The property's name. */
  readonly name: string;
  /** Null for a setting that is not in use, such as `fps`. */
  readonly value: number | null;
  /** What the rules and the author allow. */
  readonly range: NumberRange;
  /** What a slider covers, and how far one notch of it, of a drag or of an arrow key goes. */
  readonly useful: { readonly min: number; readonly max: number; readonly step: number };
  readonly isChanged: boolean;
  allows(value: number): boolean;
  set(value: number): void;
  restore(): void;
}

/** A number that has no natural size, such as a place, gets at least this many steps to each side. */
const STEPS_AROUND = 40;
/** A range is cut into about ten times as many notches as `roundStep` would mark. */
const NOTCHES = 16;

/** The author's `min` and `max` can only narrow what the rules take. */
function narrowed(range: NumberRange, { min, max, scale }: ValueValues): NumberRange {
  const [low, high] = scale > 0 ? [min, max] : [max, min];
  const within = (shown: number | null, limit: number): number =>
    shown === null ? limit : clamp(shown / scale, range.min, range.max);
  return { ...range, min: within(low, range.min), max: within(high, range.max) };
}

/** From nothing to twice the author's value, unless they have given an end. */
function usefulRange(whole: NumberRange, range: Range, authored: number): Editable['useful'] {
  const { step: usual = Infinity, unit = '', decimals } = whole;
  const hasNoSize = (whole.min < 0 && whole.max > 0) || !unit.includes('/') || authored === 0;
  const least = STEPS_AROUND * (whole.step ?? 10 ** -decimals);
  const reach = Math.max(Math.abs(authored), hasNoSize && unit !== 's' ? least : 0);
  const [min, max] = [
    range.min > whole.min ? range.min : clamp(authored - reach, range.min, range.max),
    range.max < whole.max ? range.max : clamp(authored + reach, range.min, range.max),
  ];
  const step = Math.max(Math.min(roundStep((max - min) / NOTCHES) || 0, usual), 10 ** -decimals);
  // A slider's notches are counted from its lower end.
  return { min: Math.ceil(min / step - 1e-9) * step, max, step };
}

function editableTick(game: AnyGameElement, shown: ValueValues): Editable {
  const { playback, snapshot, until, at } = game;
  const { from, to } = playback.loopTicks;
  const range = narrowed(TICK, shown);
  const min = shown.min === null && (until !== null || playback.isLoop) ? from : range.min;
  return {
    name: 'tick',
    value: snapshot.tick,
    range,
    useful: { min, max: shown.max === null ? to : range.max, step: 1 },
    isChanged: playback.hasChosenTick && snapshot.tick !== (at ?? 0),
    allows: () => true,
    set: (tick) => playback.goTo(tick),
    restore: () => playback.goTo(at ?? 0),
  };
}

/** `authored` is the value before the reader changed it. It gives nothing for a name that is not a setting's. */
export function editableOf(
  game: AnyGameElement,
  attribute: string,
  shown: ValueValues,
  authored: number | undefined,
): Editable | undefined {
  if (attribute === 'tick') return editableTick(game, shown);
  const name = Object.keys(game.settingsTable).find((each) => attributeOf(each) === attribute);
  const whole = name && rangeOf(game, name);
  if (!whole) return undefined;
  const value = game.measures()[attribute] as number | null;
  const range = narrowed(whole, shown);
  const isChanged = name in game.tuning;
  const useful = usefulRange(whole, range, (isChanged ? authored : value) ?? value ?? range.min);
  return {
    name,
    value,
    range,
    useful,
    isChanged,
    allows: (to) => fits(game, { [name]: to }),
    set: (to) => game.tune(nearestAllowed(game, [{ name, to, step: useful.step }])),
    restore: () => game.tune({ [name]: undefined }),
  };
}
