// Downloaded games, for tests of marking.
import fc from 'fast-check';
import { STEP_NAMES } from '../../../src/entries/workshop.js';
import { ClassList } from '../../../src/school/marking/class-list.js';
import { writeGameFile } from '../../../src/school/workshop/game-file/write.js';
import { prepareWithoutRunning } from '../../../src/school/workshop/program/prepare.js';
import { migrateGame } from '../../../src/school/workshop/saving/migration.js';
import { workOf } from '../../../src/school/workshop/saving/work.js';
import { ANSWERS } from '../workshop/answers.mjs';

/** Each step is its source, or a draft as version 1 had it, which is short to write. `rest` has its other fields. */
export function gameOf(name, steps = {}, rest = {}) {
  const drafts = Object.entries(steps).map(([step, draft]) => [
    step,
    typeof draft === 'string' ? { source: draft, checks: 1 } : draft,
  ]);
  return migrateGame({ name, drafts: Object.fromEntries(drafts), ...rest });
}

export const fileOf = (game) => writeGameFile(game, prepareWithoutRunning(workOf(game)));

export const handIn = (...given) => fileOf(gameOf(...given));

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

/** Marks files by their paths. */
export const listOf = (...drops) =>
  new Promise((done) => {
    let left = drops.length;
    const list = new ClassList(() => list.progress || --left || done(list));
    for (const files of drops)
      list.add(
        Object.entries(files).map(([path, text]) => ({
          path,
          size: 1,
          open: async () => new Blob([text]),
        })),
      );
  });
