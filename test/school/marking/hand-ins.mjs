// Downloaded games, for tests of marking.
import fc from 'fast-check';
import { STEP_NAMES } from '../../../src/entries/workshop.js';
import { writeGameFile } from '../../../src/school/workshop/game-file/write.js';
import { prepareWithoutRunning } from '../../../src/school/workshop/program/prepare.js';
import { toDrafts } from '../../../src/school/workshop/saving/work.js';
import { ANSWERS } from '../workshop/answers.mjs';

/** Each step is its source, or a whole draft. */
export function workOf(name, steps = {}) {
  const drafts = toDrafts((step) =>
    typeof steps[step] === 'string' ? { source: steps[step], checks: 1 } : steps[step],
  );
  return { name, drafts, files: [] };
}

export const fileOf = (work) => writeGameFile(work, prepareWithoutRunning(work));

export function handIn(name, steps, origin) {
  const work = workOf(name, steps);
  return fileOf({ ...work, ...origin });
}

/** A class in which everyone has tried every step, and one answer in five is not right. */
export function busyClass(size) {
  const answersTo = (step, isRight) =>
    fc.constantFrom(
      ...ANSWERS.filter((each) => each.step === step && (each.verdict === 'right') === isRight).map(
        ({ source }) => source,
      ),
    );
  const pupil = fc.record(
    Object.fromEntries(
      STEP_NAMES.map((step) => [
        step,
        fc.oneof({ weight: 4, arbitrary: answersTo(step, true) }, answersTo(step, false)),
      ]),
    ),
  );
  return fc
    .sample(pupil, { seed: 1, numRuns: size, unbiased: true })
    .map((steps, index) => handIn(`Pupil ${index + 1}`, steps));
}
