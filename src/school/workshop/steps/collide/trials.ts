import type { Constants } from '../../../../article/examples/plain-game.js';
import type { Message } from '../../messages/message.js';
import type { Pipe } from '../../sandbox/game.js';
import { phrase, type Mistake } from '../words.js';
import { listed } from '../examples.js';
import { firstThatFits, pipeAt, trial, withFixedEdges, withGapMoved } from '../trial.js';
import type { Case, Trial, Trials } from '../trial.js';

/** `isOutside` is asked where there is no pipe. */
interface Question {
  readonly y: number;
  readonly pipe?: Pipe;
}

interface Answer {
  readonly isYes: boolean;
  readonly text: string;
}

/** The right answer for a bird of this size. With `margin`, the bird is that much larger all round. */
function answerTo(
  { y, pipe }: Question,
  constants: Constants,
  { size = constants.BIRD_SIZE, margin = 0 } = {},
): boolean {
  const { BIRD_X, PIPE_WIDTH, HEIGHT } = constants;
  const isPast = (top: number, bottom: number): boolean =>
    y < top + margin || y + size > bottom - margin;
  if (!pipe) return isPast(0, HEIGHT);
  const isBeside = pipe.x < BIRD_X + size + margin && pipe.x + PIPE_WIDTH > BIRD_X - margin;
  return isBeside && isPast(pipe.gapTop, pipe.gapBottom);
}

function questionsFor(constants: Constants): Question[] {
  const { BIRD_X, BIRD_SIZE, PIPE_WIDTH, GAP_TOP, GAP_BOTTOM, HEIGHT, WIDTH } = constants;
  /** Well past an edge, then on it, then barely past it, and barely short of it. */
  const around = (edge: number, past: number): number[] =>
    [8, 0, 0.25, -0.25].map((by) => edge + past * by);
  const middle = (GAP_TOP + GAP_BOTTOM - BIRD_SIZE) / 2;
  const lowest = HEIGHT - BIRD_SIZE;
  const ys = [
    ...[middle, GAP_TOP / 2, (GAP_BOTTOM + lowest) / 2, 0, lowest],
    ...around(GAP_TOP, -1),
    ...around(GAP_BOTTOM - BIRD_SIZE, 1),
  ];
  const xs = [
    ...[BIRD_X - 4, 200, -20, WIDTH],
    ...around(BIRD_X + BIRD_SIZE, -1),
    ...around(BIRD_X - PIPE_WIDTH, 1),
  ];
  const heights = [
    middle,
    -30,
    HEIGHT + 30,
    ...around(0, -1),
    ...around(lowest, 1),
    20,
    lowest - 20,
  ];
  return [
    ...xs.flatMap((x) => ys.map((y) => ({ y, pipe: pipeAt(x, constants) }))),
    ...heights.map((y) => ({ y })),
  ];
}

/** Works out the mistake from where the answers are wrong. The cases are all of one function. */
function diagnose(cases: readonly Case<Question, Answer>[], constants: Constants): Mistake | null {
  const { BIRD_X, BIRD_SIZE, HEIGHT, PIPE_WIDTH, GAP_TOP, GAP_BOTTOM } = constants;
  const isPipe = Boolean(cases[0]?.input.pipe);
  const wrong = cases.filter(({ mismatch }) => mismatch);
  const missed = wrong.filter(({ output }) => !output.isYes).map(({ input }) => input);
  const invented = wrong.filter(({ output }) => output.isYes).map(({ input }) => input);
  const crashes = cases.filter(({ input }) => answerTo(input, constants)).map(({ input }) => input);
  const middle = isPipe ? (GAP_TOP + GAP_BOTTOM) / 2 : HEIGHT / 2;
  const missesAll = (test: (question: Question) => boolean): boolean =>
    crashes.filter(test).every((question) => missed.includes(question));
  const [missesHigh, missesLow] = [
    missesAll(({ y }) => y < middle),
    missesAll(({ y }) => y > middle),
  ];
  const isAhead = ({ pipe }: Question): boolean => (pipe?.x ?? 0) >= BIRD_X + BIRD_SIZE;
  const isBehind = ({ pipe }: Question): boolean => (pipe?.x ?? BIRD_X) + PIPE_WIDTH <= BIRD_X;
  const isNearEdge = (question: Question): boolean => answerTo(question, constants, { margin: 1 });
  const farInvented = invented.filter((question) => !isNearEdge(question));
  const isOutsideGap = ({ y }: Question): boolean =>
    answerTo({ y, pipe: pipeAt(BIRD_X, constants) }, constants);

  return firstThatFits({
    'no-return':
      cases.every(({ output }) => output.text === 'undefined') && missed.length > 0 && isPipe,
    'returns-text': cases.some(({ output }) => output.text.startsWith('"')),
    backward: wrong.length === cases.length,
    'always-crashes': cases.every(({ output }) => output.isYes),
    'never-hits': isPipe && missesHigh && missesLow && invented.length === 0,
    'never-outside': !isPipe && missesHigh && missesLow,
    'gap-hits': isPipe && farInvented.some((each) => !isAhead(each) && !isBehind(each)),
    'ignores-x':
      farInvented.some(isAhead) && farInvented.some(isBehind) && invented.every(isOutsideGap),
    'hits-behind': farInvented.some(isBehind) && !farInvented.some(isAhead),
    'hits-ahead': farInvented.some(isAhead) && !farInvented.some(isBehind),
    'hits-far-away': isPipe && farInvented.length > 0,
    [isPipe ? 'no-top-pipe' : 'no-ceiling']: missesHigh,
    [isPipe ? 'no-bottom-pipe' : 'no-floor']: missesLow,
    'ignores-size':
      invented.length === 0 && missed.every((each) => !answerTo(each, constants, { size: 0 })),
    'crashes-early': missed.length === 0,
    'crashes-late': invented.length === 0,
    'edge-misplaced': true,
  });
}

export const trials: Trials = (constants) => {
  const questions = questionsFor(constants);
  const isTouch = (question: Question): boolean =>
    answerTo(question, constants) !== answerTo(question, constants, { margin: 0.01 });
  const base: Pick<Trial<Question, Answer>, 'probe' | 'judge'> = {
    probe: ({ newCode, watch }, { y, pipe }) => {
      const { hits, isOutside } = newCode();
      const bird = watch('bird', { y, velocity: 40 });
      const answer = pipe ? hits(bird, watch('pipe', pipe)) : isOutside(bird);
      const text = typeof answer === 'string' ? JSON.stringify(answer) : String(answer);
      return { isYes: Boolean(answer), text: text.slice(0, 40) };
    },
    judge(question, { isYes, text }) {
      const expected = answerTo(question, constants);
      if (isYes === expected) return null;
      const { y, pipe } = question;
      const returns = (value: string): Message =>
        phrase('value', { name: pipe ? 'hits(…)' : 'isOutside(…)', value });
      const given = listed({
        'bird.y': y,
        ...(pipe && {
          'pipe.x': pipe.x,
          'pipe.gapTop': pipe.gapTop,
          'pipe.gapBottom': pipe.gapBottom,
        }),
      });
      const example = { given, got: [returns(text)], expected: [returns(String(expected))] };
      return { mistake: null, example };
    },
  };
  const forFunction = (hasPipe: boolean): Trial =>
    trial<Question, Answer>({
      ...base,
      inputs: questions.filter((each) => Boolean(each.pipe) === hasPipe && !isTouch(each)),
      diagnose: (cases) => diagnose(cases, constants),
    });
  return [
    forFunction(true),
    forFunction(false),
    // A touch is the finest point, so any other mismatch comes first.
    trial<Question, Answer>({
      ...base,
      inputs: questions.filter(isTouch),
      diagnose: () => 'touch-loses',
    }),
    trial<Question, Answer>({
      probe: base.probe,
      inputs: [-50, 50].flatMap((by) => {
        const pipe = withGapMoved(pipeAt(constants.BIRD_X, constants), by);
        return [10, 50, 90, 135, 170, 210].map((y) => ({ y, pipe }));
      }),
      judge(question, answer) {
        const isFixed = withFixedEdges(question.pipe as Pipe, constants).some(
          (pipe) => answerTo({ ...question, pipe }, constants) === answer.isYes,
        );
        return isFixed ? null : base.judge(question, answer);
      },
      diagnose: () => 'assumes-gap',
      remark: (cases) =>
        cases.some(({ input, output }) => base.judge(input, output)) ? 'fixed-gap' : null,
    }),
  ];
};
