import type { Constants } from '../../teaching/program.js';
import { firstThatFits, listed, pipeAt, type Pipe, type Trial } from './trial.js';

/** `isOutside` is asked where there is no pipe. */
interface Question {
  readonly y: number;
  readonly pipe?: Pipe;
}

/** The right answer for a bird of this size. With `slack`, a touch counts too. */
function answerTo(
  { y, pipe }: Question,
  constants: Constants,
  { size = constants.BIRD_SIZE, slack = 0 } = {},
): boolean {
  const { BIRD_X, PIPE_WIDTH, HEIGHT } = constants;
  const isPast = (top: number, bottom: number): boolean =>
    y < top + slack || y + size > bottom - slack;
  if (!pipe) return isPast(0, HEIGHT);
  return (
    pipe.x < BIRD_X + size + slack &&
    pipe.x + PIPE_WIDTH > BIRD_X - slack &&
    isPast(pipe.gapTop, pipe.gapBottom)
  );
}

function questionsFor(constants: Constants): Question[] {
  const { BIRD_X, BIRD_SIZE, PIPE_WIDTH, GAP_TOP, GAP_BOTTOM, HEIGHT, WIDTH } = constants;
  /** Well past an edge, then on it, then barely past it, and barely short of it. */
  const around = (edge: number, past: number): number[] =>
    [8, 0, 0.25, -0.25].map((by) => edge + past * by);
  const middle = (GAP_TOP + GAP_BOTTOM - BIRD_SIZE) / 2;
  const lowest = HEIGHT - BIRD_SIZE;
  const ys = [
    middle,
    GAP_TOP / 2,
    (GAP_BOTTOM + lowest) / 2,
    ...around(GAP_TOP, -1),
    ...around(GAP_BOTTOM - BIRD_SIZE, 1),
    0,
    lowest,
  ];
  const xs = [
    BIRD_X - 4,
    200,
    -20,
    ...around(BIRD_X + BIRD_SIZE, -1),
    ...around(BIRD_X - PIPE_WIDTH, 1),
    WIDTH,
  ];
  return [
    ...xs.flatMap((x) => ys.map((y) => ({ y, pipe: pipeAt(x, constants) }))),
    ...[middle, ...around(0, -1), ...around(lowest, 1), 20, lowest - 20, -30, HEIGHT + 30].map(
      (y) => ({ y }),
    ),
  ];
}

export const tryCollide: Trial = (attempt, constants) => {
  const ask = (questions: readonly Question[]): { isYes: boolean; text: string }[] =>
    attempt(
      `({ hits, isOutside }, { y, pipe }) => {
        const bird = $workshop.watched('bird', { y, velocity: 40 });
        const answer = pipe ? hits(bird, $workshop.watched('pipe', pipe)) : isOutside(bird);
        return { isYes: Boolean(answer), text: typeof answer === 'string' ? JSON.stringify(answer) : String(answer) };
      }`,
      questions,
    );
  const questions = questionsFor(constants);
  const answers = ask(questions);
  const cases = questions.map((question, index) => {
    const expected = answerTo(question, constants);
    const isTouch = expected !== answerTo(question, constants, { slack: 0.01 });
    return { question, expected, isTouch, ...(answers[index] as (typeof answers)[number]) };
  });
  const wrongs = cases.filter(({ isYes, expected }) => isYes !== expected);
  // A touch is the finest point, so any other fault comes first.
  const wrong = wrongs.find(({ isTouch }) => !isTouch) ?? wrongs[0];
  if (!wrong) {
    const [high] = ask([
      { y: 50, pipe: { ...pipeAt(constants.BIRD_X, constants), gapTop: 20, gapBottom: 100 } },
    ]);
    return high?.isYes ? { remark: 'fixed-gap' } : {};
  }

  const { y, pipe } = wrong.question;
  const isAlike = ({ question }: (typeof cases)[number]): boolean =>
    Boolean(question.pipe) === Boolean(pipe);
  const alike = cases.filter((each) => isAlike(each) && !each.isTouch);
  const misses = alike.filter((each) => wrongs.includes(each));
  const mistake = firstThatFits({
    'no-return': alike.every(({ text }) => text === 'undefined'),
    'touch-loses': wrong.isTouch,
    backward: misses.length === alike.length,
    'ignores-x':
      Boolean(pipe) &&
      misses.every(
        ({ question, isYes }) =>
          isYes &&
          answerTo({ y: question.y, pipe: pipeAt(constants.BIRD_X, constants) }, constants),
      ),
    'ignores-size': misses.every(
      ({ question, isYes }) => !isYes && !answerTo(question, constants, { size: 0 }),
    ),
  });
  const name = pipe ? 'hits' : 'isOutside';
  const given = listed({
    'bird.y': y,
    ...(pipe && { 'pipe.x': pipe.x, 'pipe.gapTop': pipe.gapTop, 'pipe.gapBottom': pipe.gapBottom }),
  });
  return {
    fault: {
      mistake,
      given,
      got: `${name}(…) = ${wrong.text.slice(0, 40)}`,
      expected: `${name}(…) = ${wrong.expected}`,
    },
  };
};
