// The entry of `gap-flight/core`: the runs and the rules, which need no DOM.
export { BrickRun, type BrickOptions, type BrickSnapshot } from '../core/brick-run.js';
export type { BrickPose } from '../core/bricks/pose.js';
export type { BrickInput } from '../core/bricks/replay.js';
export type { Pilot } from '../core/logged-run.js';
export { stepBricks, type BrickAction } from '../core/bricks/rules.js';
export { BRICKS, READY_BRICK_WORLD, type BrickWorld } from '../core/bricks/world.js';
export type { FlightOptions, ResolvedOptions } from '../core/flight-options.js';
export type { Box } from '../core/box.js';
export type {
  FlightRules,
  FlightSnapshot,
  LossCause,
  LossSnapshot,
  PairSnapshot,
} from '../core/flight-rules.js';
export type { RunEvent, RunEventType, RunSnapshot, RunState, Timing } from '../core/run.js';
export type { Gaps, Stage } from '../core/standard/course.js';
export { standard } from '../core/standard/rules.js';
export { collide, flap, move, score, spawn, step } from '../core/standard/step.js';
export { TUNINGS } from '../core/standard/tuning.js';
export type { Pose, Tunable, Tuning } from '../core/tunable.js';
export { readyWorld, toPixels, toSubUnits, type Pair, type World } from '../core/standard/world.js';
export { NamedRun as FlightRun } from '../games/flight/named-run.js';
export { cells } from '../games/flight/rule-sets/cells/index.js';
export { gapAt } from '../games/flight/rule-sets/cells/rules.js';
export { fixedPoint } from '../games/flight/rule-sets/fixed-point/index.js';
export { RULE_SETS, type RulesName } from '../games/flight/rule-sets/index.js';
export { perFrame } from '../games/flight/rule-sets/per-frame/index.js';
