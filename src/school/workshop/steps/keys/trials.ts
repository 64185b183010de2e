import type { Message } from '../../messages/message.js';
import type { KeyPress } from '../../sandbox/inside/tools.js';
import type { Game } from '../../sandbox/game.js';
import { KEY_A, SPACE } from '../scenario.js';
import { phrase } from '../words.js';
import { firstThatFits, gameWith, isNear, LATE, trial, type Trial, type Trials } from '../trial.js';

const ARROW_UP: KeyPress = { key: 'ArrowUp', code: 'ArrowUp', keyCode: 38 };
const OTHERS: KeyPress[] = [
  KEY_A,
  { key: 'w', code: 'KeyW', keyCode: 87 },
  { key: 'Enter', code: 'Enter', keyCode: 13 },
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

const describe = ({ flaps, isPrevented }: Effect): Message[] => [
  phrase(`keys.${flaps ? 'flaps' : 'still'}.${isPrevented ? 'kept' : 'passed'}`),
];

export const trials: Trials = (constants) => {
  const game = gameWith(constants, { bird: { y: 112, velocity: 50 } });
  const flapKeys = (repeat: boolean, isLater: boolean): Input[] =>
    [SPACE, ARROW_UP].map((key) => ({
      press: { ...key, repeat },
      isLater,
      isFlapKey: true,
      game: isLater ? { ...game, ...LATE } : game,
    }));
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
      probe: function* (tools, { press, isLater, game: values }) {
        const { onKeyDown } = tools.newCode();
        const game = tools.watchGame(values);
        const send = (repeat?: boolean): boolean =>
          tools.press({ ...press, repeat }, (event) => onKeyDown(event, game));
        if (isLater) send(false);
        // Each `yield` lets the callbacks of promises run.
        yield;
        tools.surroundings.now += 900;
        game.bird.velocity = values.bird.velocity;
        const isPrevented = send(press.repeat);
        yield;
        const { velocity } = game.bird;
        return { flaps: velocity !== values.bird.velocity, isPrevented, velocity };
      },
      judge(input, effect) {
        const expected = expectedOf(input);
        const isWeak = effect.flaps && !isNear(effect.velocity, constants.FLAP_VELOCITY);
        if (effect[aspect] === expected[aspect] && !isWeak) return null;
        const { repeat, code } = input.press;
        const given = [phrase(repeat ? 'keys.held' : 'keys.fresh', { code })];
        return expected.flaps && isWeak
          ? { mistake: 'own-flap', example: null }
          : {
              mistake: null,
              example: { given, got: describe(effect), expected: describe(expected) },
            };
      },
      diagnose(cases) {
        const wrong = cases.filter(({ mismatch }) => mismatch).map(({ input }) => input);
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
