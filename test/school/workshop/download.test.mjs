import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, STEPS } from '../../../src/entries/workshop.js';
import { prepareDownload } from '../../../src/school/workshop/game-file/prepare-download.js';
import { plainTextOf } from '../../../src/school/workshop/messages/message.js';
import { describeStandIns } from '../../../src/school/workshop/program/stand-ins.js';
import { dressed, PLAIN_PROGRAM } from '../pages/studio.mjs';
import { workOf } from '../../../src/school/workshop/saving/work.js';
import { gameOf } from '../marking/hand-ins.mjs';

async function downloadOf(steps) {
  const { playable, warning } = await prepareDownload(workOf(gameOf('', steps)));
  const problems = playable.standIns.filter(({ reason }) => reason !== 'untouched');
  return {
    text: playable.program.text,
    said: plainTextOf(...warning, ...describeStandIns(problems)),
  };
}

const lineOf = (source, text) => source.split(text)[0].split('\n').length;
const GAME_OVER = "while (game.lost) ctx.fillText('Game over', 9, 99);";

for (const [when, step, code] of [
  ['at the first crash', 'draw', GAME_OVER],
  ['at the second point', 'score', 'while (game.score === 2);'],
  [
    'in the second round',
    'keys',
    'while (localStorage.over); if (game.lost) localStorage.over = 1;',
  ],
]) {
  test(`code that hangs ${when} is named with its line, and is not in the game`, async () => {
    const source = STEPS[step].answer.replace('{', `{\n${code}`);
    const studio = PLAIN_PROGRAM.replace(STEPS[step].answer, source);
    for (const [name, draft] of [
      [step, source],
      ['studio', studio],
    ]) {
      const { text, said } = await downloadOf({ [name]: draft });
      const first = `^Your ${name} code would freeze the game, at line ${lineOf(draft, code)}\\.`;
      assert.match(said, new RegExp(first, 'i'));
      assert.ok(!text.includes(code));
    }
  });
}

test('an endless loop is not blamed on the right loop that calls it', async () => {
  const { text, said } = await downloadOf({
    loop: STEPS.loop.answer.replace('>= STEP', '>= 0.01'),
    pipes: STEPS.pipes.answer.replace('{', '{\nfor (let i = 0; i < 2; );'),
  });
  assert.match(said, /^Your Pipes code would freeze the game, at line 2\./);
  assert.ok(text.includes('>= 0.01'));
});

test('a studio that throws in its first frame is named with its line, and is still the game', async () => {
  const studio = PLAIN_PROGRAM.replace("ctx.fillStyle = 'orange'", 'ctx.fillStyle = ornage');
  const { text, said } = await downloadOf({ studio });
  const first = `Your Studio code stopped the game when we tried it, at line ${lineOf(studio, 'ornage')}.`;
  assert.deepEqual([said.slice(0, first.length), text], [first, studio]);
});

test("the tutorial's dressed game gets no warning", async () => {
  assert.equal((await downloadOf({ studio: dressed(PLAIN_PROGRAM) })).said, '');
});

test('an endless loop after another loop is named by its own line, wherever in it the stop comes', async () => {
  for (let count = 0; count < 6; count++) {
    const body = 'ctx.fillRect(x, 230, 5, 9);\n'.repeat(count) + 'if (x < 0) x = 0;\n';
    const draw = STEPS.draw.starter.replace(
      '// 4.',
      `let x = 0;\nwhile (x < WIDTH) {\n${body}}\n//`,
    );
    const line = lineOf(draw, 'while');
    assert.match((await downloadOf({ draw })).said, new RegExp(`at line ${line}\\.`));
    assert.equal((await check('draw', draw)).line, line);
  }
});
