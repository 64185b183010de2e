import { TUNABLE_NAMES } from '../../../core/tunable.js';
import { FLIGHT_SETTINGS, type FlightValues } from '../../../games/flight/settings.js';
import { numberIn } from '../../../ui/settings/formats.js';
import { settingUnder, type Setting, type Settings } from '../../../ui/settings/settings.js';

const OVERRIDES = ['bug', 'fps', 'replay', ...TUNABLE_NAMES, 'rules'] as const;

/** Null is a value that the ghost takes from its game. */
export type GhostValues = {
  readonly [Name in (typeof OVERRIDES)[number]]: FlightValues[Name] | null;
};

const tableOf = (
  change: (setting: Setting<unknown, FlightValues>) => object,
): Settings<GhostValues> =>
  Object.fromEntries(
    OVERRIDES.map((name) => [
      name,
      {
        ...FLIGHT_SETTINGS[name],
        ...change(FLIGHT_SETTINGS[name]),
        under: undefined,
        initial: null,
      },
    ]),
  ) as unknown as Settings<GhostValues>;

const ANY_NUMBER = numberIn({ min: -10_000, max: 10_000, decimals: 2 });

/** For a ghost by itself. Only its game knows the range of each number. */
export const GHOST_SETTINGS = tableOf(({ format, under }) => ({
  format: under ? ANY_NUMBER : format,
  applies: undefined,
}));

/** What a ghost may set in a game that has these values. */
export const ghostSettingsUnder = (game: FlightValues): Settings<GhostValues> =>
  tableOf((setting) => ({
    format: settingUnder(setting, game).format,
    applies: () => setting.applies?.(game) ?? true,
  }));
