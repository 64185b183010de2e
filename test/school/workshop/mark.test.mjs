import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { check, mark, STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';
import { judge } from '../../../src/school/workshop/checker/check.js';
import { TimeSlicer } from '../../../src/school/workshop/sandbox/time-slicer.js';
import { handIn } from '../marking/hand-ins.mjs';
import { RECIPES } from '../pages/studio.mjs';

const statusesOf = ({ steps }) => STEP_NAMES.map((step) => steps[step].status).join(' ');

test('mark judges each step again, and tells our answer from the same code typed', async () => {
  const used = { hasUsedAnswer: true, hasSeenAnswer: true };
  const marks = await mark(
    handIn('Zoë', {
      draw: { source: `// A comment.\n${STEPS.draw.answer}`, ...used },
      fall: { source: STEPS.fall.answer, checks: 3 },
      flap: { source: 'function flap(bird) { bird.velocity += -180 }', isRight: true },
      keys: 'function onKeyDown(event, game) { while (true) {} }',
      pipes: { source: STEPS.pipes.starter.replace('//', '// My note.') },
      score: { source: STEPS.score.answer.replace('+= 1', '++'), ...used },
      loop: STEPS.loop.answer.replace('Math', 'math'),
    }),
  );
  assert.equal(marks.name, 'Zoë');
  assert.equal(
    statusesOf(marks),
    'ours right wrong error untouched untouched right untouched error',
  );
  const { fall, flap, keys, loop } = marks.steps;
  assert.deepEqual([fall.checks, fall.source], [3, STEPS.fall.answer]);
  assert.deepEqual(
    [fall, flap, keys].map(({ mistake }) => mistake),
    [null, 'flap-adds', 'endless-loop'],
  );
  assert.match(loop.message, /Line 2.*Math/);
});

test("mark lets a step use another step's helpers", async () => {
  const flap = 'function flap(bird) { bird.velocity = LIFT }';
  const { steps } = await mark(
    handIn('', { fall: `const LIFT = -180;\n${STEPS.fall.answer}`, flap }),
  );
  assert.equal(steps.flap.status, 'right');
});

test('mark and check agree on a name that another step sets without declaring it', async () => {
  const sources = {
    fall: `lift = -180;\n${STEPS.fall.answer}`,
    flap: 'function flap(bird) { bird.velocity = lift }',
  };
  const { verdict } = await check('flap', sources.flap, sources);
  assert.deepEqual(
    [verdict, (await mark(handIn('', sources))).steps.flap.status],
    ['right', 'right'],
  );
});

test('mark reads a file of version 1, and rejects other text with its reason', async () => {
  assert.equal(
    statusesOf(await mark(readFileSync('test/fixtures/saved-game-1.html', 'utf8'))),
    'right ours wrong error untouched untouched untouched untouched untouched',
  );
  await assert.rejects(mark('<h1>My essay</h1>'), /not a game from this workshop/);
  await assert.rejects(mark(Buffer.from('')), TypeError);
});

test('no recipe of the tutorial is a right answer to a step', async () => {
  for (const step of STEP_NAMES) {
    const { verdict } = await check(step, RECIPES.slice(0, 2).join('\n'));
    assert.equal(verdict, 'error');
  }
});

test('code cannot print one of our answers', async () => {
  const leaks = 'console.log(hits, [hits], String(hits), `${hits}`); throw new Error(hits);';
  const { summary, logs } = await judge(
    'flap',
    { flap: `function flap() { ${leaks} }` },
    { files: {}, slicer: new TimeSlicer() },
  );
  assert.match(logs[0], /^function hits\(\) \{ … \} \[function hits/);
  assert.doesNotMatch(JSON.stringify([summary, logs]), /gapTop/);
});
