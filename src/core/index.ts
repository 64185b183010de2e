export { BrickRun, type BrickSnapshot } from './brick-run.js';
export { stepBricks } from './bricks/rules.js';
export { BRICKS, READY_BRICK_WORLD, type BrickWorld } from './bricks/world.js';
export { cells, gapAt } from './cells.js';
export { fixedPoint } from './fixed-point.js';
export type { FlightOptions, ResolvedOptions } from './flight-options.js';
export type {
  Box,
  FlightRules,
  FlightSnapshot,
  LossCause,
  LossSnapshot,
  PairSnapshot,
} from './flight-rules.js';
export { FlightRun } from './flight-run.js';
export { perFrame } from './per-frame.js';
export { RULE_SETS, type RulesName } from './rule-sets.js';
export type { RunEvent, RunEventType, RunSnapshot, RunState, Timing } from './run.js';
export { standard } from './standard/rules.js';
export { collide, flap, move, score, spawn, step } from './standard/stages.js';
export { TUNINGS, type Tuning } from './standard/tuning.js';
export { readyWorld, toPixels, toSubUnits, type Pair, type World } from './standard/world.js';
