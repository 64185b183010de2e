import type { RulesName } from '../../core/rule-sets.js';
import { cells } from './cells.js';
import { fixedPoint } from './fixed-point.js';
import type { FlightView } from './flight-view.js';
import { perFrame } from './per-frame.js';
import { standard } from './standard.js';

export const FLIGHT_VIEWS: Readonly<Record<RulesName, FlightView>> = {
  standard,
  'per-frame': perFrame,
  'fixed-point': fixedPoint,
  cells,
};
