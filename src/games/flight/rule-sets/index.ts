import { standard } from '../../../core/standard/rules.js';
import type { RuleSet } from '../rule-set.js';
import { cells } from './cells/index.js';
import { fixedPoint } from './fixed-point/index.js';
import { perFrame } from './per-frame/index.js';

const table = { standard, 'per-frame': perFrame, 'fixed-point': fixedPoint, cells };

export type RulesName = keyof typeof table;
/** The rule sets that an attribute or an option can ask for by name. */
export const RULE_SETS: Readonly<Record<RulesName, RuleSet>> = table;
