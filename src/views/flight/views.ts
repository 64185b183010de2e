import type { RulesName } from '../../core/rule-sets.js';
import type { FlightView } from './flight-view.js';
import { standard } from './standard.js';

export const FLIGHT_VIEWS: Readonly<Record<RulesName, FlightView>> = { standard };
