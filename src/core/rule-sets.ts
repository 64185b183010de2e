import { cells } from './cells.js';
import { fixedPoint } from './fixed-point.js';
import type { FlightRules } from './flight-rules.js';
import { perFrame } from './per-frame.js';
import { standard } from './standard/rules.js';

const table = { standard, 'per-frame': perFrame, 'fixed-point': fixedPoint, cells };

export type RulesName = keyof typeof table;
export const RULE_SETS: Readonly<Record<RulesName, FlightRules>> = table;
export const RULES_NAMES = Object.keys(table) as readonly RulesName[];
