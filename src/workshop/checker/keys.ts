import { SPACE } from '../sandbox/key-events.js';
import { say } from '../words.js';
import { firstThatFits, gameWith, type Trial } from './trial.js';

const ARROW_UP = { key: 'ArrowUp', code: 'ArrowUp', keyCode: 38 };
const OTHERS = [
  { key: 'a', code: 'KeyA', keyCode: 65 },
  { key: 'ArrowDown', code: 'ArrowDown', keyCode: 40 },
  { key: 'Tab', code: 'Tab', keyCode: 9 },
  { key: 'F5', code: 'F5', keyCode: 116 },
];

interface Effect {
  readonly flaps: boolean;
  readonly isPrevented: boolean;
}

const PRESSES = [
  ...[false, true].flatMap((repeat) =>
    [SPACE, ARROW_UP].map((key) => ({
      event: { ...key, repeat },
      isOurs: true,
      expected: { flaps: !repeat, isPrevented: true },
    })),
  ),
  ...OTHERS.map((key) => ({
    event: { ...key, repeat: false },
    isOurs: false,
    expected: { flaps: false, isPrevented: false },
  })),
];

const effectText = ({ flaps, isPrevented }: Effect): string =>
  say(`keys.${flaps ? 'flaps' : 'still'}.${isPrevented ? 'kept' : 'passed'}`);

export const tryKeys: Trial = (attempt, constants) => {
  // Each follows an earlier press, as every repeat does, and every flap but the first.
  const effects = attempt<Effect>(
    `({ onKeyDown }, { event, game: values }) => {
      const game = $workshop.watchedGame(values);
      onKeyDown($workshop.keyEvent({ ...event, repeat: false }), game);
      game.bird.velocity = 50;
      const sent = $workshop.keyEvent(event);
      onKeyDown(sent, game);
      return { flaps: game.bird.velocity !== 50 && game.bird.velocity < 0, isPrevented: sent.defaultPrevented };
    }`,
    PRESSES.map(({ event }) => ({ event, game: gameWith(constants) })),
  );
  const cases = PRESSES.map((press, index) => ({ ...press, effect: effects[index] as Effect }));
  const misflapped = cases.filter(({ effect, expected }) => effect.flaps !== expected.flaps);
  const wrong =
    misflapped[0] ??
    cases.find(({ effect, expected }) => effect.isPrevented !== expected.isPrevented);
  if (!wrong) return {};

  const { event, isOurs, effect } = wrong;
  const strays = misflapped.filter((each) => !each.isOurs);
  const mistake = firstThatFits({
    'changes-nothing': cases.every((each) => !each.effect.flaps && !each.effect.isPrevented),
    'any-key': strays.length === OTHERS.length,
    'key-repeat': event.repeat && effect.flaps,
    'page-scrolls': misflapped.length === 0 && isOurs,
    'blocks-other-keys': misflapped.length === 0,
  });
  const shown = mistake === 'any-key' ? (strays[0] ?? wrong) : wrong;
  const given = say(shown.event.repeat ? 'keys.held' : 'keys.fresh', { code: shown.event.code });
  return {
    fault: { mistake, given, got: effectText(shown.effect), expected: effectText(shown.expected) },
  };
};
