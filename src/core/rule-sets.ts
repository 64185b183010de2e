import type { FlightRules } from './flight-rules.js';
import { standard } from './standard/rules.js';

const table = { standard };

export type RulesName = keyof typeof table;
export const RULE_SETS: Readonly<Record<RulesName, FlightRules>> = table;
export const RULES_NAMES = Object.keys(table) as readonly RulesName[];
