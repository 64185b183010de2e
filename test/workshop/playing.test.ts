import { expect } from '@open-wc/testing';
import { STEPS } from '../../src/hosts/workshop.js';
import { clock, rendered } from '../support/clock.js';
import { lacks } from '../support/engine.js';
import { hold, press } from '../support/input.js';
import { allInside, inside, mount, pictureOf, record, words } from '../support/page.js';
import { ask, store } from './support.js';

const mended = (step, ...mend) => STEPS[step].answer.replace(...mend);

async function run(step, source, button = 'Play it') {
  store(step, source);
  const workshop = await mount(`<gap-flight-workshop step="${step}"></gap-flight-workshop>`);
  const verdict = await ask(workshop, button);
  return { workshop, verdict, game: inside(workshop, 'gap-flight') };
}

function colorAt(game, x, y) {
  const canvas = inside(game, 'canvas');
  const scale = canvas.width / 320;
  const [red, , blue] = canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data;
  return red < 128 ? 'blue' : blue < 128 ? 'orange' : 'white';
}

describe("playing a learner's code", () => {
  it('uses their right steps, and ours for one that is not', async () => {
    store('draw', mended('draw', 'orange', 'blue'), true);
    store('fall', 'function fall() {}');
    const { game } = await run('flap', 'function flap(bird) { bird.velocity = -50 }');
    const heard = record(document, 'gap-flight-state', 'gap-flight-flap', 'gap-flight-update');
    expect(colorAt(game, 72, 120)).to.equal('blue');
    await press(' ', ' ');
    clock.play(0.1);
    expect([game.snapshot.velocity, heard.length]).to.deep.equal([-10, 0]);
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
      clock.play((tick - game.snapshot.tick) / 100);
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
    game.flap();
    expect(game.reached).to.equal(30);
    const [y, velocity] = await playTo(80);
    expect([y, velocity]).to.deep.equal(late.slice(0, 2));
  });

  it('smears a canvas that is never cleared, and unsmears it on a rewind', async () => {
    const { game } = await run('draw', mended('draw', /.*clearRect.*/, ''));
    await press(' ');
    clock.play(0.6);
    expect([colorAt(game, 72, 115), colorAt(game, 72, 170)]).to.deep.equal(['orange', 'orange']);
    game.seek(30);
    await rendered();
    expect([colorAt(game, 72, 115), colorAt(game, 72, 170)]).to.deep.equal(['orange', 'white']);
  });

  it('flaps at each repeat of a held key, if their code does', async function () {
    if (lacks.keyRepeat) this.skip();
    const { game } = await run('keys', mended('keys', 'if (!event.repeat) ', ''));
    await press(' ');
    const flaps = record(game, 'gap-flight-flap');
    await hold(' ', 3);
    expect(flaps).to.have.length(4);
  });

  it('plays on after a loss only if their code does', async () => {
    for (const [source, playsOn] of [
      [STEPS.step.answer, false],
      [mended('step', 'if (game.lost) return;', ''), true],
    ]) {
      const { game } = await run('step', source);
      await press(' ');
      clock.play(2);
      expect([game.lossTick, game.snapshot.tick > 75]).to.deep.equal([75, playsOn]);
    }
  });

  it('stops at an error in flight, with its step and line, and can still be rewound', async () => {
    store('score', mended('score', '{', '{\n  if (game.tick === 40) while (true);'), true);
    const { game, workshop } = await run('flap', STEPS.flap.answer);
    await press(' ');
    clock.play(0.5);
    await rendered();
    expect(game.snapshot.state).to.equal('paused');
    expect(words(inside(workshop, '.flight'))).to.match(
      /^Your Score code, line 2: This loop never ends/,
    );
    game.seek(10);
    await rendered();
    expect([Math.round(game.snapshot.y), words(inside(workshop, '.flight'))[0]]).to.deep.equal([
      114,
      'b',
    ]);
  });
});

describe('seeing a wrong answer beside the right one', () => {
  for (const [step, mend, caption] of [
    ['flap', [' = ', ' += '], /flap at the same moments.*tick 36,/],
    ['keys', [/.*!== .*/, ''], /A key.*tick 51,/],
    ['pipes', [/.*filter.*/, ''], /tick 509,/],
    ['collide', ['>= pipe.gapTop', '> pipe.gapTop'], /held at one height/],
    ['score', ['+= 1', '+= 2'], /tick 418,/],
    ['step', [/(.*lost = .*)\n.*/, 'addPoints(game);\n$1'], /no bottom.*tick 75,/],
    ['loop', ['Math.min(seconds, 0.1)', 'seconds'], /two seconds late/],
  ]) {
    it(`finds a flight in which ${step} parts, and plays on past it`, async () => {
      const { workshop, game } = await run(step, mended(step, ...mend), 'Check');
      expect(words(inside(workshop, '.flight .note'))).to.match(caption);
      game.scrollIntoView();
      await rendered();
      const sides = () => allInside(workshop, '.values').map(words);
      expect(sides()[0]).to.equal(sides()[1]);
      clock.play(1.5);
      await rendered();
      expect(sides()[0]).not.to.equal(sides()[1]);
    });
  }
});
