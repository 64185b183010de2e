import { FlightRun } from '../core/flight-run.js';
import { GAP_CASES } from './gap.js';
import { FRESH_LEDGER, updatePair } from './point.js';
import { FLIGHTS, flown, judged, type Placement } from './staged.js';

/** What the real core does in one experiment. It knows nothing of what was expected. */
export type Observation = () => readonly (number | string)[];

function running(): FlightRun {
  const run = new FlightRun();
  run.start();
  return run;
}

const verdict = (placement: Placement): string => judged(placement).loss?.cause ?? 'safe';

export const OBSERVATIONS = {
  setVersusAdd() {
    const run = running();
    run.flap();
    run.advance(20);
    const { velocity } = run.snapshot;
    run.flap();
    return [velocity, run.snapshot.velocity];
  },

  airborneFlap() {
    const run = running();
    run.advance(50);
    run.flap();
    return [run.snapshot.y, run.snapshot.velocity];
  },

  flapTrace: () =>
    [10, 20].map((ticks) => flown([0], ticks).snapshot).flatMap(({ y, velocity }) => [y, velocity]),

  freeFall() {
    const { state, tick, y } = flown([], 100).snapshot;
    return [state, tick, y];
  },

  gapEdges: () =>
    [GAP_CASES.touchUpper, GAP_CASES.intoUpper, GAP_CASES.touchLower, GAP_CASES.intoLower].map(
      verdict,
    ),

  pairFace: () => [GAP_CASES.touchFace, GAP_CASES.intoFace].map(verdict),

  borders: () =>
    [GAP_CASES.touchCeiling, GAP_CASES.intoCeiling, GAP_CASES.touchFloor, GAP_CASES.intoFloor].map(
      verdict,
    ),

  sweep() {
    const { state, tick } = flown(FLIGHTS.earlyClip, 343).snapshot;
    const leap = judged({ y: 40, x: 300 }, { pairSpeed: 30_000 });
    return [state, tick, leap.loss?.cause ?? 'safe'];
  },

  onePoint() {
    let ledger = FRESH_LEDGER;
    return [28, 27.9, 27.9].map((x) => {
      ({ ledger } = updatePair(ledger, x));
      return ledger.score;
    });
  },

  collisionFirst() {
    const { state, tick, score } = flown(FLIGHTS.lateClip, 418).snapshot;
    return [state, tick, score];
  },

  spawns() {
    const entering = flown(FLIGHTS.steady, 1000)
      .trace(0, 1000)
      .filter(({ pairs }) => pairs.some(({ x }) => x === 320));
    return [entering.map(({ tick }) => tick).join(', ')];
  },

  pause() {
    const run = running();
    run.advance(10);
    run.pause();
    run.flap();
    run.advance(50);
    const { tick } = run.snapshot;
    run.resume();
    run.advance(1);
    return [tick, run.snapshot.tick, run.snapshot.velocity];
  },

  reset() {
    const run = flown(FLIGHTS.steady, 500);
    run.reset();
    const { state, tick, score, y, pairs } = run.snapshot;
    run.start();
    return [state, tick, score, y, pairs.length, run.snapshot.pairs[0]?.id ?? ''];
  },
} satisfies Record<string, Observation>;
