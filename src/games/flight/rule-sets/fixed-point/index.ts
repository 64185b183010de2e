import { scenic } from '../../looks/scenic.js';
import type { RuleSet } from '../../rule-set.js';
import { rules, type World } from './rules.js';

/** The same scene, with these rules' own depth of ground. */
const look: RuleSet['look'] = {
  ...scenic,
  frame: ({ field }) => ({ x: 0, y: 0, width: field.width, height: 480 }),
};

export const fixedPoint: RuleSet<World> = { ...rules, look };
