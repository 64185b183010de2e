import { OBSERVATIONS, type Observation } from '../../lessons/observations.js';
import { figure } from '../numbers.js';

export interface Check {
  readonly title: string;
  readonly steps: string;
  /** Written down beforehand. Each value to compare stands in braces. */
  readonly expected: string;
  /** Absent where only a person can decide. */
  readonly observe?: Observation;
}

export interface CheckResult {
  readonly passed: boolean;
  readonly observed: string;
}

const VALUE = /\{(.*?)\}/g;

export const expectedText = ({ expected }: Check): string => expected.replace(VALUE, '$1');

/** Says the expected sentence again with the observed values in it, and compares the two. */
export function runCheck(check: Check): CheckResult | null {
  if (!check.observe) return null;
  try {
    const values = check
      .observe()
      .map((value) => (typeof value === 'number' ? figure(value) : value));
    const observed = check.expected.replace(VALUE, () => values.shift() ?? 'nothing');
    return { passed: observed === expectedText(check), observed };
  } catch (error) {
    return { passed: false, observed: String(error) };
  }
}

export const CHECKS: readonly Check[] = [
  {
    title: 'Set, not add',
    steps: 'Flap, wait 0.2 s, and flap again.',
    expected: 'Velocity {−100}, then {−180}.',
    observe: OBSERVATIONS.setVersusAdd,
  },
  {
    title: 'Airborne flap',
    steps: 'Fall for 0.5 s, and flap.',
    expected: 'At y {162}, velocity {−180}.',
    observe: OBSERVATIONS.airborneFlap,
  },
  {
    title: 'Held and repeated keys',
    steps: 'Start the game. Hold Space, then try Arrow Up, then Enter.',
    expected: 'One flap for each press, however long it is held.',
  },
  {
    title: 'Doubly handled input',
    steps: 'At 0.1× speed, press Flap slowly by mouse, by touch and by Space.',
    expected: 'One flap as the press goes down, and none as it comes up.',
  },
  {
    title: 'Integration after a flap',
    steps: 'Flap at tick 0. Read y and velocity at 0.1 s and 0.2 s.',
    expected: '{96} and {−140}, then {84} and {−100}.',
    observe: OBSERVATIONS.flapTrace,
  },
  {
    title: 'Integration with no flap',
    steps: 'Start, and do nothing.',
    expected: 'The run is {lost} at tick {75}, with y {224.5}.',
    observe: OBSERVATIONS.freeFall,
  },
  {
    title: 'Gap borders',
    steps: 'With a pair beside the flyer, try y 80, 79, 144 and 145.',
    expected: 'In order: {safe}, {upper}, {safe}, {lower}.',
    observe: OBSERVATIONS.gapEdges,
  },
  {
    title: 'Horizontal overlap',
    steps: 'With the flyer at y 40, try pair x 80 and 79.',
    expected: 'In order: {safe}, {upper}.',
    observe: OBSERVATIONS.pairFace,
  },
  {
    title: 'Field borders',
    steps: 'With no pair near, try y 0, −1, 224 and 225.',
    expected: 'In order: {safe}, {ceiling}, {safe}, {floor}.',
    observe: OBSERVATIONS.borders,
  },
  {
    title: 'The sweep',
    steps: 'Flap at ticks 40, 115, 213 and 292. Then move a pair 300 px in one step, past y 40.',
    expected: 'The run is {lost} at tick {343}. The large move: {upper}.',
    observe: OBSERVATIONS.sweep,
  },
  {
    title: 'One point per ID',
    steps: 'Update one pair at x 28, 27.9 and 27.9.',
    expected: 'Score {0}, {1}, {1}.',
    observe: OBSERVATIONS.onePoint,
  },
  {
    title: 'Collision before score',
    steps: 'Flap at ticks 29, 123, 217, 309 and 379.',
    expected: 'The run is {lost} at tick {418}, with score {0}.',
    observe: OBSERVATIONS.collisionFirst,
  },
  {
    title: 'Ongoing spawns',
    steps: 'Stay alive for 10 s.',
    expected: 'Pairs enter at ticks {0, 240, 480, 720, 960}.',
    observe: OBSERVATIONS.spawns,
  },
  {
    title: 'Pause and Resume',
    steps: 'Pause at tick 10. Flap, wait, resume, and take one step.',
    expected: 'Tick {10}, then tick {11} with velocity {44}.',
    observe: OBSERVATIONS.pause,
  },
  {
    title: 'Hidden page',
    steps: 'Start the game, switch tabs for a while, come back and resume.',
    expected: 'It waits, Paused, and goes on from the same time with no jump.',
  },
  {
    title: 'Reset and generations',
    steps: 'Reset after a point, and start again.',
    expected: 'State {ready}, tick {0}, score {0}, y {112}, {0} pairs. Then {generation 2/pair 1}.',
    observe: OBSERVATIONS.reset,
  },
  {
    title: 'Keyboard and focus',
    steps: 'Tab through the controls, start with Space, and Tab out.',
    expected: 'Focus is visible and never trapped. Leaving pauses the game.',
  },
  {
    title: 'Drawing',
    steps: 'Pause, then resize and zoom the window.',
    expected: 'The picture stays sharp, and no number changes.',
  },
  {
    title: 'Host scripts',
    steps: 'On your own site, play, then type in its search box and try its shortcuts.',
    expected: 'The page does not scroll or react to game keys, and typing is untouched.',
  },
  {
    title: 'Article width and 360 px',
    steps: "View the page at your article's width, and at 360 px.",
    expected: 'No sideways scroll, and every control is within reach.',
  },
];
