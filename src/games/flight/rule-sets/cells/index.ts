import type { RuleSet } from '../../rule-set.js';
import { look } from './look.js';
import { rules, type World } from './rules.js';

export const cells: RuleSet<World> = { ...rules, look };
