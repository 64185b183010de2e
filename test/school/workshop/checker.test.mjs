import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';
import { ANSWERS } from './answers.mjs';

const flap = (body) => check('flap', `function flap(bird) {\n  ${body}\n}`);

for (const step of STEP_NAMES) {
  test(`our answer for ${step} is right, with no remark, and the starting text is not`, async () => {
    assert.equal((await check(step, STEPS[step].answer)).message, 'That is right.');
    assert.equal((await check(step, STEPS[step].starter)).verdict, 'wrong');
  });
}

test('a slow device gets the same verdict and advice, and its page gets turns on the way', async (context) => {
  const answers = [
    ['draw', STEPS.draw.answer],
    ['score', STEPS.score.answer.replace('+= 1', '=+ 1')],
    ['collide', ANSWERS.find(({ id }) => id === 'collide-top-only').source],
    ['fall', 'function fall(bird, dt) { let list = []; while (true) list = [...list, 1]; }'],
  ];
  const checkAll = async () => {
    const results = [];
    for (const answer of answers) results.push(await check(...answer));
    return results;
  };
  const usual = await checkAll();
  assert.deepEqual(
    usual.map(({ mistake }) => mistake),
    [null, 'forgets-score', 'no-bottom-pipe', 'endless-loop'],
  );
  let [now, turns, isDone] = [0, 0, false];
  const clocks = [Date, performance].map((clock) => [clock, clock.now]);
  for (const [clock] of clocks) clock.now = () => (now += 20);
  context.after(() => clocks.forEach(([clock, real]) => (clock.now = real)));
  const countTurns = () => isDone || (turns++, setImmediate(countTurns));
  countTurns();
  assert.deepEqual(await checkAll().finally(() => (isDone = true)), usual);
  assert.ok(turns > 50, `${turns} turns`);
});

test('a device that does not finish a call is told so, and the code is not blamed', async (context) => {
  let now = 0;
  context.mock.method(Date, 'now', () => (now += 60_000));
  const { mistake, message } = await flap('for (let i = 0; i < 20000; i++); bird.velocity = -180');
  assert.equal(mistake, 'not-finished');
  assert.match(message, /This device did not finish/);
});

test('the surroundings agree with a browser', async () => {
  const limited = `let last = 0;\n${STEPS.keys.answer.replace('flap(game.bird);', '{ if (Date.now() - last > 100) flap(game.bird); last = Date.now(); }')}`;
  const path = STEPS.draw.answer.replace(
    /ctx.fillRect\(BIRD_X.*/,
    "ctx.save(); ctx.translate(BIRD_X, game.bird.y); ctx.fill(new Path2D('M0 8 a8 8 0 0 1 16 0 v8 H0 z')); ctx.restore();",
  );
  for (const [step, source] of [
    ['keys', limited],
    ['draw', path],
  ])
    assert.equal((await check(step, source)).message, 'That is right.');
  for (const [step, code] of [
    ['flap', 'new AudioContext();'],
    ['draw', 'ctx.getImageData(0, 0, 1, 1);'],
  ])
    assert.match(
      (await check(step, STEPS[step].answer.replace('{', `{ ${code}`))).message,
      /A browser has .*, but the workshop does not/,
    );
});

test('a wrong answer gives what went in, what came out and what should have', async () => {
  const { mistake, line, message } = await flap('bird.velocity += FLAP_VELOCITY;');
  assert.deepEqual([mistake, line], ['flap-adds', null]);
  assert.match(message, /Given: .*velocity = -100\. Yours: .*= -280\. It should be: .*= -180\.$/);
});

test('a slip is marked, and explained without the finished line', async () => {
  const { place, message, repaired } = await check(
    'flap',
    'function flap(b) { b.velocity == -180 }',
  );
  assert.deepEqual(
    [place, repaired],
    [{ from: 30, to: 32 }, 'function flap(b) { b.velocity = -180 }'],
  );
  assert.match(message, /Line 1: == only compares/);
  assert.ok(!message.includes('b.velocity = -180'));
});

test('both orders of Fall are right with no remark, and a limit on the speed gets one', async () => {
  const source = 'const fall = (b, dt) => { b.velocity += 400 * dt; b.y += b.velocity * dt }';
  assert.equal((await check('fall', source)).message, 'That is right.');
  const capped = source.replace(';', '; b.velocity = Math.min(b.velocity, 300);');
  assert.match((await check('fall', capped)).message, /^That is right\. You also limit/);
});

test('names that every object has are names like any other', async () => {
  for (const name of ['constructor', 'toString', '__proto__', 'valueOf'])
    for (const body of [`${name}.velocity = 3`, `bird.${name} = 3`, `bird.velocity = ${name}`])
      assert.notEqual((await flap(body)).verdict, 'right');
});

for (const [body, verdict, line, words] of [
  ['bird.velocity = FLAP_VELOCTY;', 'error', 2, /Did you mean FLAP_VELOCITY\?/],
  ['bird.velocty = FLAP_VELOCITY;', 'wrong', null, /Did you mean bird\.velocity\?/],
  ['velocity = FLAP_VELOCITY;', 'wrong', null, /Did you mean bird\.velocity\?/],
  ['bird.velocity = bird.lift - 180;', 'wrong', null, /no bird\.lift\. bird has y and velocity/],
  ['bird.velocity = undefined;', 'wrong', null, /bird\.velocity has become undefined/],
  [
    'if (bird.y > 0) {\n    bird.velocity = -180;',
    'error',
    2,
    /The \{ on this line is never closed/,
  ],
  ['console.log(“flap”);', 'error', 2, /curled quote/],
  ['bird.velocity = −180;', 'error', 2, /Use - for minus/],
  ['document.title = document.cookie;', 'error', 2, /There is no document here/],
  [
    "const sound = new Audio('flap.wav');\n  sound.volume = 50;\n  bird.velocity = FLAP_VELOCITY;",
    'error',
    3,
    /^Line 3: A volume is a number from 0 to 1/,
  ],
  ['fetch("/");', 'error', 2, /There is no fetch here/],
  ['while (bird.y > 0) {\n    bird.velocity--;\n  }', 'error', 2, /never ends/],
  ['for (;;) try { while (true) {} } catch {}', 'error', 2, /never ends/],
  ['let list = [];\n  while (true) list = [...list, 1];', 'error', 3, /never ends/],
  ['/(a*)*b/.test("a".repeat(99));', 'error', 2, /never ends/],
  [
    'bird.seen = bird.seen;\n  bird.y.add(1);',
    'error',
    3,
    /^Line 3: There is no function called add/,
  ],
  ['bird.y = (1; // 2 × 3', 'error', 2, /The \( on this line is never closed/],
  ['const again = () => Promise.resolve().then(again); again();', 'error', null, /never ends/],
  ['flap(bird);', 'error', 2, /calls itself without end/],
  ['let text = "x";\n  while (true) text += text;', 'error', 3, /out of memory/],
  ['Array(WIDTH / PIPE_WIDTH);', 'error', 2, /must be a whole number/],
  ['new Array(2e8).join();', 'error', 2, /out of memory/],
  ['"a".repeat(1e6).indexOf("a".repeat(1e4) + "b");', 'error', 2, /out of memory/],
  [`// ${'x'.repeat(20_000)}`, 'error', null, /over 20000 characters/],
]) {
  test(`${body.slice(0, 50).replaceAll('\n', '')} is explained, and the next check is sound`, async () => {
    const result = await flap(body);
    assert.deepEqual([result.verdict, result.line], [verdict, line]);
    assert.match(result.message, words);
    assert.equal((await flap('bird.velocity = -180;')).verdict, 'right');
  });
}

const changed = (step, from, to) => STEPS[step].answer.replace(from, to);

for (const [step, from, to, verdict, words] of [
  ['keys', 'game.bird', 'bird', 'error', /Did you mean game\.bird\?$/],
  ['keys', "'Space'", 'Space', 'error', /put it in quotes: 'Space'/],
  ['keys', 'if (!', 'If (!', 'error', /capitals matter\. Did you mean if\?/],
  ['draw', '(0, 0,', '(x, y,', 'error', /Put a number in its place/],
  ['draw', 'pipe.gapTop', 'gapTop', 'error', /Did you mean pipe\.gapTop/],
  ['draw', "= 'orange'", "('orange')", 'error', /a setting, not a function/],
  ['draw', 'ctx.font', 'ctx.arc(9, 9, -1, 0, 7); ctx.font', 'error', /radius cannot be negative/],
  ['draw', "'black'", "'white'", 'wrong', /score is the same color/],
  [
    'draw',
    "fillStyle = 'seagreen'",
    "fillstyle = 'seagreen'",
    'right',
    /Did you mean ctx\.fillStyle/,
  ],
  [
    'draw',
    /pipe\.gap(Top|Bottom)/g,
    (_, edge) => `GAP_${edge.toUpperCase()}`,
    'right',
    /If you ever vary the gaps/,
  ],
  [
    'draw',
    /ctx.fillRect\(pipe.x, 0.*\n.*/,
    "ctx.fillStyle = 'red'; ctx.fillRect(pipe.x, 0, 36, 240); ctx.fillStyle = 'white'; ctx.fillRect(pipe.x, pipe.gapTop, 36, 80);",
    'right',
    /^That is right\.$/,
  ],
  ['flap', 'FLAP_VELOCITY', 'FLAP_VELOCITY * dt', 'error', /A flap takes no time.*Remove \* dt/],
  ['flap', '{', '{ const lives = 3; lives -= 1;', 'error', /\blet\b/],
  ['score', 'passed = true', 'passed: true', 'error', /store the value with =/],
  ['score', '+= 1;', '+= ; // for each pipe:\n// for each pipe:', 'error', /^(?!.*Python)/],
  [
    'step',
    /game.lost = .*/,
    'for (const pipe of game.pipes) game.lost = hits(game.bird, pipe);',
    'wrong',
    /later pipe sets it back/,
  ],
  ['collide', 'bird.y + BIRD_SIZE <=', 'birdBottom <=', 'error', /that is bird\.y \+ BIRD_SIZE/],
  [
    'draw',
    /'black'[^]*/,
    "'seagreen'; ctx.fillText(game.score, 120, 26) }",
    'right',
    /color of the pipes/,
  ],
  ['draw', '20px sans-serif', 'large Arial', 'right', /^That is right\.$/],
  ['draw', '20px sans-serif', '20px Press Start 2P', 'right', /ignores your font/],
  [
    'draw',
    /^[^]*$/,
    '<!doctype html>\n<script>function myGame() {}</script>',
    'error',
    /whole saved game/,
  ],
  ['fall', 'bird.y', 'game.bird.y', 'error', /no game\.bird here\. Write just bird/],
  ['pipes', '=== 0', '= 0', 'error', /To compare, write ===/],
  ['pipes', 'pipe of', 'pipe in', 'wrong', /write of/],
  ['score', '+= 1', '=+ 1', 'wrong', /the sign comes first: \+=/],
  ['score', /for .*\{/, '{', 'error', /Take each in turn/],
  ['draw', '0, PIPE_WIDTH', '0, pipe.x + PIPE_WIDTH', 'wrong', /The pipe\.x \+ does not belong/],
  ['draw', '0, PIPE_WIDTH', '0, game.score + PIPE_WIDTH', 'wrong', /wider or narrower/],
  ['draw', 'BIRD_SIZE, BIRD_SIZE', 'HEIGHT, BIRD_SIZE', 'wrong', /In place of HEIGHT/],
  ['draw', 'HEIGHT - pipe.gapBottom', '20', 'wrong', /goes down to HEIGHT\.$/],
  ['draw', 'HEIGHT - pipe.gapBottom', 'pipe.gapTop', 'wrong', /does not reach/],
  ['collide', '<= pipe', '<= HEIGHT - pipe', 'wrong', /The HEIGHT - does not belong/],
  ['collide', '<= pipe.gapBottom', '<= HEIGHT - pipe.gapTop', 'wrong', /gap is in the middle/],
  ['collide', '0 ||', '0 &&', 'wrong', /Line 8: && is true only/],
  ['score', '< BIRD_X', '< BIRD_X + BIRD_SIZE', 'wrong', /too soon.*\+ BIRD_SIZE does not belong/],
  ['score', 'PIPE_WIDTH', 'pipe.width', 'wrong', /that is PIPE_WIDTH/],
  ['pipes', '> 0', '> BIRD_X', 'wrong', /In place of BIRD_X, this needs 0/],
  ['pipes', 'pipe.x -=', 'pipe -=', 'error', /whole object.*as in pipe\.x/],
  ['pipes', 'dt;', 'dt; pipe.gapTop += dt; pipe.gapBottom += dt;', 'wrong', /out\. If you mean/],
  [
    'fall',
    /\{[^]*/,
    '{\n bird.velocity += GRAVITY;\n bird.y += bird.velocity;\n}',
    'wrong',
    /by dt\. Do the same on line 3/,
  ],
  ['loop', 'step(game)', 'STEP(game)', 'error', /The function is step/],
  ['step', 'game.bird, STEP', 'game.bird, dt', 'error', /which is STEP/],
  ['step', 'game.bird, STEP', 'game, STEP', 'wrong', /needs the bird, which is game\.bird/],
  ['step', 'movePipes(game,', 'movePipes(game.pipes,', 'error', /^Line 5: .*needs the whole game/],
]) {
  test(`${step}, with ${String(to).slice(0, 40)} for ${from}, is told what a beginner needs`, async () => {
    const result = await check(step, changed(step, from, to));
    assert.match(result.message, words);
    assert.equal(result.verdict, verdict);
  });
}

test('two steps that are each right, and fail together, are told so', async () => {
  for (const [pipes, step, mend, words] of [
    [
      [', passed: false', ''],
      'score',
      ['!pipe.passed', 'pipe.passed === false'],
      /only the first pipe scores/,
    ],
    [
      ['+ PIPE_WIDTH > 0', '> -WIDTH'],
      'step',
      [/game.pipes.some.*/, 'hits(game.bird, game.pipes[0]);'],
      /flies through/,
    ],
    [
      ['gapTop: GAP_TOP, gapBottom: GAP_BOTTOM', 'gapTop: game.tick / 240 * 9, gapBottom: 90'],
      'collide',
      ['pipe.gapTop', '80'],
      /crashes in the middle/,
    ],
  ]) {
    const others = { pipes: changed('pipes', ...pipes) };
    assert.match((await check(step, changed(step, ...mend), others)).message, words);
    assert.equal((await check(step, STEPS[step].answer, others)).message, 'That is right.');
  }
});

test('a missing or misnamed function is named', async () => {
  assert.match((await check('flap', '')).message, /no function called flap.*function flap\(bird\)/);
  assert.match(
    (await check('keys', 'function onKeydown() {}')).message,
    /You have onKeydown.*onKeyDown/,
  );
});

test('a flood of console.log is cut short', async () => {
  const { logs, message } = await flap('while (true) console.log("x".repeat(1000));');
  assert.deepEqual([logs.length, logs[0].length], [101, 300]);
  assert.match(message, /never ends/);
});

test("a step may use another step's helper, and is not blamed for its bug", async () => {
  const others = {
    flap: 'const isUp = (key) => key === " " || key === "ArrowUp";\nfunction flap() {}',
  };
  const source = `function onKeyDown(e, game) { if (isUp(e.key)) { e.preventDefault(); e.repeat || flap(game.bird); } }`;
  assert.equal((await check('keys', source, others)).verdict, 'right');
  assert.equal((await check('keys', source)).verdict, 'error');
});

test('steps share their names in the order of the program, and one that cannot load blames no other', async () => {
  const withName = (step, line) => `${line}\n${STEPS[step].answer}`;
  const [half, whole] = ['const GRAVITY = 400, HALF = 0.5;', 'const WHOLE = HALF * 2;'];
  const sources = { fall: withName('fall', half), pipes: withName('pipes', whole) };
  for (const step of ['fall', 'pipes'])
    assert.equal((await check(step, sources[step], sources)).verdict, 'right');
  assert.equal((await check('fall', STEPS.fall.answer, sources)).verdict, 'right');

  const backward = { fall: withName('fall', whole), pipes: withName('pipes', half) };
  assert.match(
    (await check('fall', backward.fall, backward)).message,
    /^Line 1: HALF is used before/,
  );
  assert.equal((await check('flap', STEPS.flap.answer, backward)).verdict, 'right');
});

test('a step that does not exist, or a source that is no text, is refused', async () => {
  await assert.rejects(check('jump', ''), /step must be one of draw, fall/);
  await assert.rejects(check('flap'), /source must be a string/);
});

test('a score above the canvas is told where a text stands, and is given no guess', async () => {
  for (const place of ['0, 0', '10, 0']) {
    const { message } = await check('draw', STEPS.draw.answer.replace('10, 26', place));
    assert.match(message, /outside the canvas\. The y of a text is its bottom edge/);
  }
});

test('a text far over the limit, or with one endless line, gets its answer', async () => {
  assert.equal((await flap('x for a in '.repeat(100_000))).mistake, 'too-long');
  assert.equal((await flap('x for a in '.repeat(1800))).mistake, 'unreadable');
});
