import { expect } from '@open-wc/testing';
import { STEPS } from '../../../src/entries/workshop.js';
import { rendered, until } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { lacks } from '../../support/engine.js';
import { click, hold, press } from '../../support/input.js';
import {
  allInside,
  inside,
  openOptions,
  part,
  pictureOf,
  record,
  use,
  words,
} from '../../support/page.js';
import { ask, changed as mended, edit, play, store, workshopFor } from './support.js';

useDisplay();

async function run(step, source) {
  store(step, source);
  const workshop = await workshopFor(step);
  return { workshop, game: await play(workshop) };
}

function colorAt(game, x, y) {
  const canvas = inside(game, 'canvas');
  const scale = canvas.width / 320;
  const [red, , blue] = canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data;
  return red < 128 ? 'blue' : blue < 128 ? 'orange' : 'white';
}

describe("playing a learner's code", () => {
  it('runs every step that they have written, right or not, and names those that are ours', async () => {
    store('draw', mended('draw', 'orange', 'blue'));
    store('fall', 'function fall(bird) { bird.velocity += 1 }');
    store('keys', 'function onKeyDown(event, game) {');
    const { game, workshop } = await run('flap', 'function flap(bird) { bird.velocity = -50 }');
    const heard = record(document, 'gap-flight-state', 'gap-flight-flap', 'gap-flight-update');
    expect(colorAt(game, 72, 120)).to.equal('blue');
    await press(' ', ' ');
    display.play(0.1);
    expect([game.snapshot.velocity, heard.length]).to.deep.equal([-40, 0]);
    expect(words(inside(workshop, '.stand-ins'))).to.match(
      /Keys code cannot run, because of line 1.*It is kept.*run for Pipes, Collide, Score, Step, and Loop,/,
    );
  });

  it('keeps Speed and Sound cues behind Options, and plays again at one press after a loss', async () => {
    const { game } = await run('flap', STEPS.flap.answer);
    const heights = () => ['speed', 'switch'].map((name) => part(game, name).offsetHeight);
    expect(heights()).to.deep.equal([0, 0]);
    await openOptions(game);
    expect(heights()).to.deep.equal([44, 44]);
    game.focus();
    await press(' ');
    display.play(4);
    await rendered();
    const { state, generation } = game.snapshot;
    await press(' ');
    expect(state).to.equal('lost');
    expect(game.snapshot).to.include({
      state: 'running',
      generation: generation + 1,
      velocity: -180,
    });
  });

  it('shows in Draw the three lives that Step gives', async () => {
    store('step', mended('step', '{', '{ game.lives ??= 3;'));
    const { workshop } = await run('draw', mended('draw', '{', '{ console.log(game.lives);'));
    await press(' ');
    display.play(0.05);
    await rendered();
    expect(words(inside(workshop, '.console'))).to.match(/3 3$/);
  });

  it('gives their code the key that was really pressed', async () => {
    const source = `function onKeyDown(e, game) { if (e.code == 'Space') flap(game.bird); if (e.key == 'd') game.bird.velocity = 99 }`;
    const { game } = await run('keys', source);
    await press(' ');
    const velocities = [];
    for (const key of ['ArrowUp', 'd', ' ']) {
      await press(key);
      velocities.push(game.snapshot.velocity);
    }
    expect(velocities).to.deep.equal([-180, 99, -180]);
  });

  it('gives their code the key that starts a round, also after a loss and on a rewind', async () => {
    const source = `function onKeyDown(e, game) { game.bird.velocity = e.code == 'ArrowUp' ? -50 : -100 }`;
    const { game } = await run('keys', source);
    const velocities = [];
    for (const key of ['ArrowUp', 'ArrowUp', ' ', 'ArrowUp']) {
      await press(key);
      velocities.push(game.snapshot.velocity);
      display.play(4);
      await rendered();
    }
    game.seek(1);
    expect([...velocities, game.snapshot.velocity]).to.deep.equal([-50, -50, -100, -50, -46]);
  });

  it('leaves the top of their picture, where a best score stands, and their bird uncovered after a loss', async () => {
    const { game } = await run('flap', STEPS.flap.answer);
    await press(' ');
    display.play(4);
    await rendered();
    const [field, prompt] = ['field', 'prompt'].map((name) =>
      part(game, name).getBoundingClientRect(),
    );
    expect(game.snapshot.state).to.equal('lost');
    expect(prompt.top).to.be.above(field.top + field.height / 2);
    expect(prompt.left).to.be.above(field.left + field.width / 4);
  });

  it('runs our answer for a step that they set aside, and keeps its helpers', async () => {
    store('fall', 'const LIFT = -77;\nfunction fall(bird) { bird.wings.beat() }');
    const { workshop } = await run('flap', 'function flap(bird) { bird.velocity = LIFT }');
    await press(' ');
    display.play(0.05);
    await rendered();
    const game = await play(workshop, 'Set Fall aside, and play again');
    await press(' ', ' ');
    expect(game.snapshot.velocity).to.equal(-77);
    expect(words(inside(workshop, '.stand-ins'))).to.contain('Fall, which you have set aside');
  });

  it('stops a path that grows at every frame, and says why', async () => {
    const stars = '{ for (let i = 0; i < 50; i++) { ctx.arc(i, 9, 1, 0, 7); ctx.fill() }';
    const { game, workshop } = await run('draw', mended('draw', '{', stars));
    await press(' ');
    display.play(0.5);
    await rendered();
    expect(game.snapshot.state).to.equal('paused');
    expect(words(inside(workshop, '.flight'))).to.match(/Draw code, line 1: .*beginPath/);
  });

  it('plays slowly on a device that cannot keep up, and is not stopped', async () => {
    const { game } = await run('flap', STEPS.flap.answer);
    await press(' ');
    let now = 0;
    performance.now = () => (now += 200);
    display.play(3, 10);
    expect(game.snapshot.state).to.equal('running');
    expect(game.snapshot.tick).to.be.within(30, 45);
  });

  it('takes Space as a flap after a rewind and Resume', async () => {
    const { game } = await run('flap', STEPS.flap.answer);
    await press(' ');
    display.play(0.6);
    game.seek(50);
    await rendered();
    await click(part(game, 'resume'));
    await until(() => game.snapshot.state === 'running');
    await press(' ');
    expect(game.snapshot).to.include({ state: 'running', velocity: -180 });
  });

  for (const [name, act, velocity] of [
    ['Space', () => press(' '), -180],
    ['the up arrow', () => press('ArrowUp'), -180],
    ['a click on the field', (game) => click(part(game, 'field')), -180],
    ['Resume', (game) => click(part(game, 'resume')), 20],
  ]) {
    it(`goes on at a velocity of ${velocity} after a rewind, Take over and ${name}`, async () => {
      const { game, workshop } = await run('flap', STEPS.flap.answer);
      await press(' ');
      display.play(0.6);
      game.seek(50);
      await rendered();
      await use(inside(workshop, 'gap-flight-inspector'), 'Take over');
      await act(game);
      await until(() => game.snapshot.state === 'running');
      expect(game.snapshot).to.include({ tick: 50, velocity });
    });
  }

  it('does not flap at the click on the field that resumes after a rewind', async () => {
    const { game } = await run('flap', STEPS.flap.answer);
    await press(' ');
    display.play(0.6);
    game.seek(50);
    await rendered();
    await click(part(game, 'field'));
    await until(() => game.snapshot.state === 'running');
    expect(game.snapshot.velocity).to.equal(20);
  });

  it('says that it is older code, once the code has changed to code that cannot run', async () => {
    const { workshop } = await run('flap', STEPS.flap.answer);
    expect(words(inside(workshop, '.advice'))).to.contain('This is the code as it is');
    await edit(workshop, /\}$/, '');
    expect(words(inside(workshop, '.advice'))).to.contain('This is older code');
  });

  it('draws another random number at the top of the program in each round', async () => {
    const { game, workshop } = await run(
      'flap',
      `console.log(Math.random());\n${STEPS.flap.answer}`,
    );
    const first = words(inside(workshop, '.console'));
    await click(part(game, 'reset'));
    await rendered();
    expect(words(inside(workshop, '.console')))
      .to.match(/^0\.\d+$/)
      .and.not.equal(first);
  });

  it('rewinds truly, with hidden variables and chance, and goes on from there', async () => {
    store(
      'draw',
      `let n = 0;\n${mended('draw', 'ctx.font', 'ctx.fillRect(n++, 230, 2, 2);\nctx.font')}`,
      true,
    );
    const source =
      'let calls = 0;\nfunction fall(bird) { bird.y += Math.random() - 0.5; bird.velocity = ++calls; console.log(calls) }';
    const { game, workshop } = await run('fall', source);
    const seen = async () => {
      await rendered();
      return [
        game.snapshot.y,
        game.snapshot.velocity,
        pictureOf(game),
        words(inside(workshop, '.console')).slice(-9),
      ];
    };
    const playTo = async (tick) => {
      game.resume();
      await until(() => game.snapshot.state === 'running');
      display.play((tick - game.snapshot.tick) / 100);
      game.pause();
      return seen();
    };
    await press(' ');
    const [early, late] = [await playTo(30), await playTo(80)];
    expect(early[1]).to.equal(30);
    game.seek(30);
    expect(await seen()).to.deep.equal(early);

    // This fall takes no notice of a flap, so the new flight must be the old one.
    game.resume();
    await until(() => game.snapshot.state === 'running');
    game.flap();
    expect(game.reached).to.equal(30);
    const [y, velocity] = await playTo(80);
    expect([y, velocity]).to.deep.equal(late.slice(0, 2));
  });

  it('smears a canvas that is never cleared, and unsmears it on a rewind', async () => {
    const { game } = await run('draw', mended('draw', /.*clearRect.*/, ''));
    await press(' ');
    display.play(0.4);
    expect([colorAt(game, 72, 120), colorAt(game, 72, 78)]).to.deep.equal(['orange', 'orange']);
    game.seek(10);
    await rendered();
    expect([colorAt(game, 72, 120), colorAt(game, 72, 78)]).to.deep.equal(['orange', 'white']);
  });

  it('gives their code each repeat of a held key', async function () {
    if (lacks.keyRepeat) this.skip();
    const { workshop } = await run('keys', mended('keys', '{', '{ console.log(event.repeat);'));
    await press(' ');
    await hold(' ', 3);
    await rendered();
    expect(words(inside(workshop, '.console'))).to.equal('false false true true true');
  });

  it('plays on when their code gives a life back', async () => {
    const revival =
      '{ if (game.lost && lives > 1) { lives -= 1; game.bird.y = 0; game.bird.velocity = 0; game.lost = false; }';
    const { game } = await run('step', `let lives = 2;\n${mended('step', '{', revival)}`);
    await press(' ');
    display.play(1.5);
    expect([game.snapshot.state, game.lossTick]).to.deep.equal(['running', null]);
    display.play(1.5);
    expect([game.snapshot.state, game.lossTick]).to.deep.equal(['lost', 239]);
  });

  for (const [slip, code] of [
    ['beginPath', "ctx.rect(game.tick * 4, 200, 4, 30); ctx.fill(); ctx.fillStyle = 'blue';"],
    ['restore', "ctx.translate(1, 0); ctx.fillStyle = 'blue'; ctx.fillRect(0, 200, 8, 30);"],
  ]) {
    it(`shows after a rewind what was played, with no ${slip}`, async () => {
      const source = `function draw(ctx, game) { ctx.clearRect(0, 0, WIDTH, HEIGHT); ${code} }`;
      const { game } = await run('draw', source);
      const row = () => [2, 10, 26, 34, 50, 110, 170].map((x) => colorAt(game, x, 215));
      await press(' ');
      display.play(0.3);
      const [{ tick }, played] = [game.snapshot, row()];
      display.play(0.4);
      game.seek(tick);
      await rendered();
      expect([row(), played.includes('blue')]).to.deep.equal([played, true]);
    });
  }

  it('plays on after a loss only if their code does', async () => {
    for (const [source, playsOn] of [
      [STEPS.step.answer, false],
      [mended('step', 'if (game.lost) return;', ''), true],
    ]) {
      const { game } = await run('step', source);
      await press(' ');
      display.play(2);
      expect([game.lossTick, game.snapshot.tick > 133]).to.deep.equal([133, playsOn]);
    }
  });

  it('blames an endless loop on its own step, and not on one that it calls', async () => {
    store('fall', mended('fall', '{', '{\n  for (let i = 0; i < 5000; i++);'));
    const { workshop } = await run(
      'loop',
      mended('loop', 'game.owed -= STEP;', 'game.lost = false;'),
    );
    await press(' ');
    display.play(0.1);
    await rendered();
    expect(words(inside(workshop, '.flight'))).to.match(
      /^Your Loop code, line \d: This loop ran for too long/,
    );
  });

  it('stops at an error in flight, with its step and line, and can still be rewound', async () => {
    store('score', mended('score', '{', '{\n  if (game.tick === 40) while (true);'), true);
    const { game, workshop } = await run('flap', STEPS.flap.answer);
    await press(' ');
    display.play(0.5);
    await rendered();
    expect(game.snapshot.state).to.equal('paused');
    expect(words(inside(workshop, '.flight'))).to.match(
      /^Your Score code, line 2: This loop ran for too long/,
    );
    game.seek(10);
    await rendered();
    expect([
      Math.round(game.snapshot.y),
      inside(workshop, '.flight .verdict').hidden,
    ]).to.deep.equal([96, true]);
  });
});

describe('seeing a wrong answer beside the right one', () => {
  for (const [step, mend, caption] of [
    ['flap', [' = ', ' += '], /flap at the same moments.*after 0\.36 s\./],
    ['keys', [/.*!== .*/, ''], /A key.*after 0\.51 s\./],
    ['pipes', [/.*filter.*/, ''], /after 5\.09 s\./],
    ['collide', ['>= pipe.gapTop', '> pipe.gapTop'], /held at one height/],
    ['score', ['+= 1', '+= 2'], /after 4\.18 s\./],
    ['step', [/(.*lost = .*)\n.*/, 'addPoints(game);\n$1'], /no bottom.*after 0\.75 s\./],
    ['loop', ['Math.min(seconds, 0.1)', 'seconds'], /two seconds late/],
  ]) {
    it(`finds a flight in which ${step} parts, and plays on past it`, async () => {
      store(step, mended(step, ...mend));
      const workshop = await workshopFor(step);
      await ask(workshop, 'Check');
      await until(() => inside(workshop, '.see'));
      const game = inside(workshop, '.see');
      expect(words(inside(workshop, '.flight .note'))).to.match(caption);
      game.scrollIntoView();
      await rendered();
      const sides = () => allInside(workshop, '.values').map(words);
      expect(sides()[0]).to.equal(sides()[1]);
      display.play(1.5);
      await rendered();
      expect(sides()[0]).not.to.equal(sides()[1]);
    });
  }
});
