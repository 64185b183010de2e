import type { KeyPress } from '../../sandbox/inside/tools.js';
import type { Game } from '../../steps.js';
import { say } from '../words.js';
import { firstThatFits, gameWith, isNear, trial, type Trial, type Trials } from './trial.js';

export const SPACE: KeyPress = { key: ' ', code: 'Space', keyCode: 32 };
const ARROW_UP: KeyPress = { key: 'ArrowUp', code: 'ArrowUp', keyCode: 38 };
export const KEY_A: KeyPress = { key: 'a', code: 'KeyA', keyCode: 65 };
const OTHERS: KeyPress[] = [
  KEY_A,
  { key: 'ArrowDown', code: 'ArrowDown', keyCode: 40 },
  { key: 'Tab', code: 'Tab', keyCode: 9 },
  { key: 'F5', code: 'F5', keyCode: 116 },
];

interface Input {
  readonly press: KeyPress;
  /** Whether the same key was pressed before, as it was for every repeat and most flaps. */
  readonly isLater: boolean;
  readonly isFlapKey: boolean;
  readonly game: Game;
}

interface Effect {
  readonly flaps: boolean;
  readonly isPrevented: boolean;
}

const effectText = ({ flaps, isPrevented }: Effect): string =>
  say(`keys.${flaps ? 'flaps' : 'still'}.${isPrevented ? 'kept' : 'passed'}`);

export const keyTrials: Trials = (constants) => {
  const game = gameWith(constants, { bird: { y: 112, velocity: 50 } });
  const flapKeys = (repeat: boolean, isLater: boolean): Input[] =>
    [SPACE, ARROW_UP].map((key) => ({ press: { ...key, repeat }, isLater, isFlapKey: true, game }));
  const expectedOf = ({ press, isFlapKey }: Input): Effect => ({
    flaps: isFlapKey && !press.repeat,
    isPrevented: isFlapKey,
  });

  /** Who flaps is judged before who scrolls. */
  const keyTrial = (aspect: keyof Effect): Trial =>
    trial<Input, Effect & { velocity: number }>({
      inputs: [
        ...flapKeys(false, false),
        ...OTHERS.map((press) => ({ press, isLater: false, isFlapKey: false, game })),
        ...flapKeys(true, true),
        ...flapKeys(false, true),
      ],
      probe: (tools, { press, isLater, game: values }) => {
        const { onKeyDown } = tools.newCode();
        const game = tools.watchGame(values);
        const send = (repeat?: boolean): boolean =>
          tools.press({ ...press, repeat }, (event) => onKeyDown(event, game));
        if (isLater) send(false);
        game.bird.velocity = values.bird.velocity;
        const isPrevented = send(press.repeat);
        const { velocity } = game.bird;
        return { flaps: velocity !== values.bird.velocity, isPrevented, velocity };
      },
      judge(input, effect) {
        const expected = expectedOf(input);
        const isWeak = effect.flaps && !isNear(effect.velocity, constants.FLAP_VELOCITY);
        if (effect[aspect] === expected[aspect] && !isWeak) return null;
        const { repeat, code } = input.press;
        const given = say(repeat ? 'keys.held' : 'keys.fresh', { code });
        return expected.flaps && isWeak
          ? { mistake: 'own-flap', example: null }
          : {
              mistake: null,
              example: { given, got: effectText(effect), expected: effectText(expected) },
            };
      },
      diagnose(cases) {
        const wrong = cases.filter(({ fault }) => fault).map(({ input }) => input);
        const [first] = wrong as [Input];
        if (aspect === 'isPrevented') return first.isFlapKey ? 'page-scrolls' : 'blocks-other-keys';
        const [space, arrow] = cases.map(({ output }) => output.flaps);
        const strays = wrong.filter(({ isFlapKey }) => !isFlapKey).length;
        return firstThatFits({
          'changes-nothing': cases.every(({ output }) => !output.flaps && !output.isPrevented),
          'never-flaps': cases.every(({ output }) => !output.flaps),
          'any-key': strays === OTHERS.length,
          'wrong-key': strays > 0,
          'only-repeats': !space && !arrow,
          'no-space': !space,
          'no-arrow': !arrow,
          'key-repeat': Boolean(first.press.repeat),
          'flaps-once': first.isLater,
        });
      },
    });
  return [keyTrial('flaps'), keyTrial('isPrevented')];
};
