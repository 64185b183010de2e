import { clamp, rounded } from '../../core/limits.js';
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
/** `roundStep` marks a span three to six times, so this gives a slider 48 to 96 notches. */
const NOTCHES_PER_MARK = 16;

/** The author's `min` and `max` in the game's own units, where they have given them. */
function endsOf({ min, max, scale }: ValueValues): [low?: number, high?: number] {
  const ends = [min, max].map((end) => (end === null ? undefined : end / scale));
  return (scale > 0 ? ends : ends.reverse()) as [number?, number?];
}

/** They can only narrow what the rules take. */
function narrowed(range: NumberRange, shown: ValueValues): NumberRange {
  const [low = range.min, high = range.max] = endsOf(shown);
  const within = (end: number): number => clamp(end, range.min, range.max);
  return { ...range, min: within(low), max: within(high) };
}

/** From nothing to twice the author's value, unless they have given an end. */
function usefulRange(range: NumberRange, shown: ValueValues, authored: number): Editable['useful'] {
  const { step: usual, unit = '', decimals } = range;
  const finest = 10 ** -decimals;
  const middle = clamp(authored, range.min, range.max);
  // A rate or a time is large or small by its own size. A place, or a velocity of either sign, is not.
  const hasSize = /\/|^s$/.test(unit) && middle !== 0 && range.min * range.max >= 0;
  const reach = Math.max(Math.abs(middle), hasSize ? 0 : STEPS_AROUND * (usual ?? finest));
  const [low = middle - reach, high = middle + reach] = endsOf(shown);
  const [min, max] = [Math.max(low, range.min), Math.min(high, range.max)];
  const even = roundStep((max - min) / NOTCHES_PER_MARK) || finest;
  const step = clamp(even, finest, usual ?? Infinity);
  // A slider's notches are counted from its lower end.
  return { min: rounded(Math.ceil(rounded(min / step)) * step), max, step };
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
  const useful = usefulRange(range, shown, (isChanged ? authored : value) ?? value ?? range.min);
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
