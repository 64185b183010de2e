import { FLIGHT_SETTINGS, type FlightValues } from '../../../games/flight/settings.js';
import type { Settings } from '../../../ui/settings/settings.js';

const OVERRIDES = [
  'bug',
  'fps',
  'replay',
  'gravity',
  'flapVelocity',
  'pairSpeed',
  'gapHeight',
  'spawnInterval',
  'rules',
] as const;

/** Null is a value that the ghost takes from its game. */
export type GhostValues = {
  readonly [Name in (typeof OVERRIDES)[number]]: FlightValues[Name] | null;
};

export const GHOST_SETTINGS = Object.fromEntries(
  OVERRIDES.map((name) => [name, { ...FLIGHT_SETTINGS[name], applies: undefined, initial: null }]),
) as unknown as Settings<GhostValues>;
