import type { FlightRules as Rules, Loss } from '../../core/flight-rules.js';
import { FlightRun } from '../../core/flight-run.js';
import { afterOneStep, FLIGHTS, flown } from '../examples/flights.js';
import { GAP_CASES } from '../examples/gap.js';
import { NEW_SCORE_STATE, updatePair } from '../examples/point.js';
import { say } from './words.js';

export const outcomeText = (cause: Loss['cause'] | 'safe' = 'safe'): string =>
  say(`outcome.${cause}`);

function running(rules: Rules): FlightRun {
  const run = new FlightRun({ rules });
  run.start();
  return run;
}

const verdicts = <Name extends keyof typeof GAP_CASES>(...names: Name[]): Record<Name, string> =>
  Object.fromEntries(
    names.map((name) => [name, outcomeText(afterOneStep(GAP_CASES[name]).loss?.cause)]),
  ) as Record<Name, string>;

/** What the real core does in each experiment. */
export const OBSERVATIONS = {
  setVersusAdd: (rules: Rules) => {
    const run = running(rules);
    run.flap();
    run.advance(20);
    const before = run.snapshot.velocity;
    run.flap();
    return { before, after: run.snapshot.velocity };
  },

  airborneFlap: (rules: Rules) => {
    const run = running(rules);
    run.advance(50);
    run.flap();
    const { y, velocity } = run.snapshot;
    return { y, velocity };
  },

  flapTrace: (rules: Rules) => {
    const { y, velocity } = flown([0], 10, rules).snapshot;
    const later = flown([0], 20, rules).snapshot;
    return { y, velocity, laterY: later.y, laterVelocity: later.velocity };
  },

  freeFall: (rules: Rules) => {
    const { state, tick, y } = flown([], 100, rules).snapshot;
    return { state, tick, y };
  },

  gapEdges: () => verdicts('touchUpper', 'intoUpper', 'touchLower', 'intoLower'),
  pairFace: () => verdicts('touchFace', 'intoFace'),
  borders: () => verdicts('touchCeiling', 'intoCeiling', 'touchFloor', 'intoFloor'),

  sweep: (rules: Rules) => {
    const { state, tick } = flown(FLIGHTS.earlyClip, 343, rules).snapshot;
    const { loss } = afterOneStep({ y: 40, x: 300 }, { pairSpeed: 30_000 });
    return { state, tick, leap: outcomeText(loss?.cause) };
  },

  onePoint: () => {
    const level = updatePair(NEW_SCORE_STATE, 28).scoreState;
    const past = updatePair(level, 27.9).scoreState;
    return { level: level.score, past: past.score, again: updatePair(past, 27.9).scoreState.score };
  },

  collisionFirst: (rules: Rules) => {
    const { state, tick, score } = flown(FLIGHTS.lateClip, 418, rules).snapshot;
    return { state, tick, score };
  },

  spawns: (rules: Rules) => {
    const entering = flown(FLIGHTS.steady, 1000, rules)
      .trace(0, 1000)
      .filter(({ pairs }) => pairs.some(({ x }) => x === 320));
    return { ticks: entering.map(({ tick }) => tick).join(', ') };
  },

  pause: (rules: Rules) => {
    const run = running(rules);
    run.advance(10);
    run.pause();
    run.flap();
    run.advance(50);
    const paused = run.snapshot.tick;
    run.resume();
    run.advance(1);
    return { paused, resumed: run.snapshot.tick, velocity: run.snapshot.velocity };
  },

  reset: (rules: Rules) => {
    const run = flown(FLIGHTS.steady, 500, rules);
    run.reset();
    const { state, tick, score, y, pairs } = run.snapshot;
    run.start();
    return { state, tick, score, y, pairs: pairs.length, id: run.snapshot.pairs[0]?.id ?? '' };
  },
};
