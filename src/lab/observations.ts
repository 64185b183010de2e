import { FlightRun } from '../core/flight-run.js';
import { afterOneStep, FLIGHTS, flown } from '../teaching/experiments.js';
import { GAP_CASES } from '../teaching/gap.js';
import { FRESH_LEDGER, updatePair } from '../teaching/point.js';

function running(): FlightRun {
  const run = new FlightRun();
  run.start();
  return run;
}

const verdicts = <Name extends keyof typeof GAP_CASES>(...names: Name[]): Record<Name, string> =>
  Object.fromEntries(
    names.map((name) => [name, afterOneStep(GAP_CASES[name]).loss?.cause ?? 'safe']),
  ) as Record<Name, string>;

/** What the real core does in each experiment. None knows what was expected. */
export const OBSERVATIONS = {
  setVersusAdd: () => {
    const run = running();
    run.flap();
    run.advance(20);
    const before = run.snapshot.velocity;
    run.flap();
    return { before, after: run.snapshot.velocity };
  },

  airborneFlap: () => {
    const run = running();
    run.advance(50);
    run.flap();
    const { y, velocity } = run.snapshot;
    return { y, velocity };
  },

  flapTrace: () => {
    const { y, velocity } = flown([0], 10).snapshot;
    const later = flown([0], 20).snapshot;
    return { y, velocity, laterY: later.y, laterVelocity: later.velocity };
  },

  freeFall: () => {
    const { state, tick, y } = flown([], 100).snapshot;
    return { state, tick, y };
  },

  gapEdges: () => verdicts('touchUpper', 'intoUpper', 'touchLower', 'intoLower'),
  pairFace: () => verdicts('touchFace', 'intoFace'),
  borders: () => verdicts('touchCeiling', 'intoCeiling', 'touchFloor', 'intoFloor'),

  sweep: () => {
    const { state, tick } = flown(FLIGHTS.earlyClip, 343).snapshot;
    const { loss } = afterOneStep({ y: 40, x: 300 }, { pairSpeed: 30_000 });
    return { state, tick, leap: loss?.cause ?? 'safe' };
  },

  onePoint: () => {
    const level = updatePair(FRESH_LEDGER, 28).ledger;
    const past = updatePair(level, 27.9).ledger;
    return { level: level.score, past: past.score, again: updatePair(past, 27.9).ledger.score };
  },

  collisionFirst: () => {
    const { state, tick, score } = flown(FLIGHTS.lateClip, 418).snapshot;
    return { state, tick, score };
  },

  spawns: () => {
    const entering = flown(FLIGHTS.steady, 1000)
      .trace(0, 1000)
      .filter(({ pairs }) => pairs.some(({ x }) => x === 320));
    return { ticks: entering.map(({ tick }) => tick).join(', ') };
  },

  pause: () => {
    const run = running();
    run.advance(10);
    run.pause();
    run.flap();
    run.advance(50);
    const paused = run.snapshot.tick;
    run.resume();
    run.advance(1);
    return { paused, resumed: run.snapshot.tick, velocity: run.snapshot.velocity };
  },

  reset: () => {
    const run = flown(FLIGHTS.steady, 500);
    run.reset();
    const { state, tick, score, y, pairs } = run.snapshot;
    run.start();
    return { state, tick, score, y, pairs: pairs.length, id: run.snapshot.pairs[0]?.id ?? '' };
  },
};
