import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, judge } from '../../../src/school/workshop/checker/check.js';
import { SLIPS } from '../../../src/school/workshop/checker/repair/words.js';
import { resultOf } from '../../../src/school/workshop/checker/result.js';
import { explainInStudio } from '../../../src/school/workshop/checker/studio-errors.js';
import { textOf } from '../../../src/school/workshop/messages/message.js';
import { TimeSlicer } from '../../../src/school/workshop/sandbox/time-slicer.js';
import { STEP_NAMES, STEPS } from '../../../src/school/workshop/steps/index.js';
import { ANSWERS } from './answers.mjs';
import { SLIP_EXAMPLES } from './slip-examples.mjs';

const sentencesIn = (summary) =>
  textOf(...summary)
    .replace(/`[^`]*`/g, 'code')
    .match(/[.?!]( |$)/g).length;

const straySemicolons = (source) => source.match(/^\s*;|;\s*;/gm)?.length ?? 0;

const judgments = new Map();

/** Two tests read each answer's judgment, and whichever runs first works it out. */
function judgmentOf(step, source) {
  const key = `${step} ${source}`;
  if (!judgments.has(key)) judgments.set(key, judge(step, { [step]: source }));
  return judgments.get(key);
}

/** Checks an answer, and holds its advice to the rules for all advice. */
async function advise(step, source) {
  const judgment = await judgmentOf(step, source);
  const result = resultOf(judgment);
  assert.ok(sentencesIn(judgment.summary) <= 3, result.message);
  assert.ok(straySemicolons(result.repaired ?? '') <= straySemicolons(source), result.repaired);
  const spaced = (text) => text.replace(/\s+/g, ' ').replaceAll('`', "'");
  for (const { values } of judgment.summary.filter(({ values }) => values.old))
    assert.ok(spaced(source).includes(values.old.replace(/…$/, '')), result.message);
  if (result.repaired && !/check again|Do the same/.test(result.message))
    assert.equal((await check(step, result.repaired)).verdict, 'right', result.repaired);
  return result;
}

for (const step of STEP_NAMES) {
  test(`beginners' answers for ${step} get their verdict and cause, and advice that helps`, async () => {
    const answers = ANSWERS.filter((answer) => answer.step === step);
    assert.ok(answers.length >= 20);
    const misjudged = [];
    for (const { verdict, detail, says = '', cause, source } of answers) {
      const result = await advise(step, source);
      const found = verdict === 'error' ? String(result.line) : result.mistake;
      if (
        result.verdict !== verdict ||
        (detail && found !== detail) ||
        !new RegExp(says).test(result.message)
      )
        misjudged.push(
          `${verdict} ${detail}: ${cause} -> ${result.verdict} ${found}: ${result.message}`,
        );
    }
    assert.deepEqual(misjudged, []);
  });
}

test('every slip is given for one of those answers, or for an example of its own', async () => {
  const examples = Object.values(SLIP_EXAMPLES).map(([step, from, to]) => ({
    step,
    source: STEPS[step].answer.replace(from, to),
  }));
  for (const { step, source } of examples) await advise(step, source);
  const unseenSlips = new Set(Object.keys(SLIPS));
  for (const { step, source } of [...ANSWERS, ...examples])
    for (const { name } of (await judgmentOf(step, source)).summary) unseenSlips.delete(name);
  assert.deepEqual([...unseenSlips], []);
});

test('the studio, which has no trials, is told of a missing comma', async () => {
  const source = 'function newGame() {\n  return {\n    tick: 0\n    score: 0,\n  };\n}';
  const { message, line } = await explainInStudio(
    source,
    { mistake: 'unreadable' },
    new TimeSlicer(),
  );
  assert.deepEqual([message.name, line], ['slip.missing-mark', 3]);
  assert.match(textOf(message), /`,`|comma/);
});
