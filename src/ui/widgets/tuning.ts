// What a reader may do to any game's numbers.
import { clamp, mix, rounded, type Range } from '../../core/limits.js';
import type { Tunable } from '../../core/tunable.js';
import { namesOf, settingUnder, type Settings } from '../settings/settings.js';

type Values = Readonly<Record<string, unknown>>;
export type NumberRange = Range & Partial<Tunable>;

/** A game's element, as far as its numbers go. */
export interface Tuned {
  readonly settingsTable: object;
  readonly settingsValues: object;
}

/** A number that a reader is moving, and how far one notch takes it. */
export interface Move {
  readonly name: string;
  readonly to: number;
  readonly step: number;
}

const MAX_STEPS_BACK = 500;

const tableOf = ({ settingsTable }: Tuned): Settings<Values> => settingsTable as Settings<Values>;

/** The range of a setting, if it is a number and these rules take it. */
export function rangeOf(game: Tuned, name: string): NumberRange | undefined {
  const [setting, values] = [tableOf(game)[name], game.settingsValues as Values];
  return setting && (setting.applies?.(values) ?? true)
    ? settingUnder(setting, values).format.range
    : undefined;
}

/** Whether the game's settings would still suit each other. */
export function fits(game: Tuned, change: Values): boolean {
  const [table, values] = [tableOf(game), { ...game.settingsValues, ...change }];
  return namesOf(table).every((name) => {
    const setting = table[name];
    const isInUse = values[name] !== null && (setting?.applies?.(values) ?? true);
    return !isInUse || (setting?.fits?.(values[name], values) ?? true);
  });
}

/** The nearest whole number of steps that lies within a range. */
export const snapped = (value: number, step: number, { min, max, decimals }: Range): number =>
  rounded(clamp(Math.round(value / step) * step, min, max), decimals);

/** Goes as far toward these numbers as the rules allow. A ball stops at a brick, and is never put inside it. */
export function nearestAllowed(game: Tuned, moves: readonly Move[]): Record<string, number> {
  const from = ({ name, to }: Move): number => Reflect.get(game.settingsValues, name) ?? to;
  const distance = Math.max(...moves.map((move) => Math.abs(move.to - from(move)) / move.step));
  const count = Math.min(Math.ceil(distance), MAX_STEPS_BACK);
  for (let back = 0; back < Math.max(count, 1); back++) {
    const change = Object.fromEntries(
      moves.map((move) => {
        const range = rangeOf(game, move.name) as Range;
        const step = back === 0 ? 10 ** -range.decimals : move.step;
        return [move.name, snapped(mix(move.to, from(move), back && back / count), step, range)];
      }),
    );
    if (fits(game, change)) return change;
  }
  return {};
}
