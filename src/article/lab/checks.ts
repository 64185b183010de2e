import type { FlightRules } from '../../core/flight-rules.js';
import { OBSERVATIONS, outcomeText } from './observations.js';
import { say } from './words.js';

export interface CheckResult {
  readonly passed: boolean;
  readonly observed: string;
}

export interface Check {
  readonly title: string;
  readonly steps: string;
  readonly expected: string;
  /** Absent where only a person can decide. */
  run?(rules: FlightRules): CheckResult;
}

type Observed<Name extends keyof typeof OBSERVATIONS> = ReturnType<(typeof OBSERVATIONS)[Name]>;

/** A check that compares what the core does with values written down beforehand. */
function byCode<Name extends keyof typeof OBSERVATIONS>(
  name: Name,
  expected: Observed<Name>,
  describe: (values: Observed<Name>) => string,
): Check {
  const key: keyof typeof OBSERVATIONS = name;
  return {
    title: say(`check.${key}`),
    steps: say(`check.${key}.steps`),
    expected: describe(expected),
    run(rules) {
      try {
        const values = OBSERVATIONS[name](rules) as Observed<Name>;
        const keys = Object.keys(expected) as (keyof Observed<Name>)[];
        const passed = keys.every((each) => values[each] === expected[each]);
        return { passed, observed: describe(values) };
      } catch (error) {
        return { passed: false, observed: String(error) };
      }
    },
  };
}

const byPerson = (
  name: 'heldKeys' | 'doubleInput' | 'hiddenPage' | 'focus' | 'drawing' | 'hostScripts' | 'width',
): Check => ({
  title: say(`check.${name}`),
  steps: say(`check.${name}.steps`),
  expected: say(`check.${name}.result`),
});

export const CHECKS: readonly Check[] = [
  byCode('setVersusAdd', { before: -100, after: -180 }, (values) =>
    say('check.setVersusAdd.result', values),
  ),
  byCode('airborneFlap', { y: 162, velocity: -180 }, (values) =>
    say('check.airborneFlap.result', values),
  ),
  byPerson('heldKeys'),
  byPerson('doubleInput'),
  byCode('flapTrace', { y: 96, velocity: -140, laterY: 84, laterVelocity: -100 }, (values) =>
    say('check.flapTrace.result', values),
  ),
  byCode('freeFall', { state: 'lost', tick: 75, y: 224.5 }, (values) =>
    say('check.freeFall.result', values),
  ),
  byCode(
    'gapEdges',
    {
      touchUpper: outcomeText('safe'),
      intoUpper: outcomeText('upper'),
      touchLower: outcomeText('safe'),
      intoLower: outcomeText('lower'),
    },
    (values) => say('check.gapEdges.result', values),
  ),
  byCode('pairFace', { touchFace: outcomeText('safe'), intoFace: outcomeText('upper') }, (values) =>
    say('check.pairFace.result', values),
  ),
  byCode(
    'borders',
    {
      touchCeiling: outcomeText('safe'),
      intoCeiling: outcomeText('ceiling'),
      touchFloor: outcomeText('safe'),
      intoFloor: outcomeText('floor'),
    },
    (values) => say('check.borders.result', values),
  ),
  byCode('sweep', { state: 'lost', tick: 343, leap: outcomeText('upper') }, (values) =>
    say('check.sweep.result', values),
  ),
  byCode('onePoint', { level: 0, past: 1, again: 1 }, (values) =>
    say('check.onePoint.result', values),
  ),
  byCode('collisionFirst', { state: 'lost', tick: 418, score: 0 }, (values) =>
    say('check.collisionFirst.result', values),
  ),
  byCode('spawns', { ticks: '0, 240, 480, 720, 960' }, (values) =>
    say('check.spawns.result', values),
  ),
  byCode('pause', { paused: 10, resumed: 11, velocity: 44 }, (values) =>
    say('check.pause.result', values),
  ),
  byPerson('hiddenPage'),
  byCode(
    'reset',
    { state: 'ready', tick: 0, score: 0, y: 112, pairs: 0, id: 'generation 2/pair 1' },
    (values) => say('check.reset.result', values),
  ),
  byPerson('focus'),
  byPerson('drawing'),
  byPerson('hostScripts'),
  byPerson('width'),
];
