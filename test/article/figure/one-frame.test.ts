// All that stands beside a picture is made from the frame that is drawn.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { BrickRun, FlightRun } from '../../../src/entries/core.js';
import { clock, rendered, until } from '../../support/clock.js';
import { find, inside, mount, part, resultsOf, use, words } from '../../support/page.js';

const value = (name) => `<gap-flight-value name="${name}">114</gap-flight-value>`;
const label = (on, name) => `<gap-flight-label on="${on}">It is ${value(name)}</gap-flight-label>`;
const numberIn = (node) => Number(words(node).replace('−', '-'));
const numbersOf = (game) =>
  [...game.querySelectorAll('gap-flight-value')].map((each) => numberIn(inside(each, '.number')));

/** Renders what has been asked for, and sends no frame. */
async function settle(game) {
  for (const element of [game, ...game.querySelectorAll('*'), part(game, 'legend')])
    await element?.updateComplete;
}

/** Plays a running figure, and calls `compare` with the snapshot that each frame has painted. */
async function watch(game, frames, compare) {
  let painted;
  game.overlay = (_, snapshot) => (painted = snapshot);
  await rendered();
  for (let frame = 0; frame < frames; frame++) {
    clock.frame(1000 / 60);
    await settle(game);
    compare(painted);
  }
}

function flown(options, tick) {
  const run = new FlightRun(options);
  run.step(tick);
  return run.snapshot;
}

describe('one frame, shown everywhere', () => {
  it('gives the score of the frame that is drawn, at 30 frames a second', async () => {
    const game = await mount(
      '<gap-flight fps="30" replay="auto" loop at="380" until="1300"></gap-flight>',
    );
    const scores = new Set();
    await watch(game, 320, ({ score }) => {
      expect(numberIn(part(game, 'score'))).to.equal(score);
      scores.add(score);
    });
    expect([...scores]).to.deep.equal([0, 1, 2, 3]);
  });

  it('holds in any slow flight with a ghost, in every frame', async () => {
    const figure = fc.record({
      fps: fc.integer({ min: 1, max: 10 }),
      at: fc.integer({ min: 330, max: 410 }),
      gravity: fc.integer({ min: 380, max: 430 }),
    });
    const replay = [30, 120, 210, 300, 390, 480];
    const property = fc.asyncProperty(figure, async ({ fps, at, gravity }) => {
      const game =
        await mount(`<gap-flight fps="${fps}" replay="${replay}" at="${at}" until="520" loop data-controls="none">
        <gap-flight-ghost gravity="${gravity}"></gap-flight-ghost>${value('tick')}${label('flyer', 'y')}${label('ghost', 'y')}</gap-flight>`);
      await watch(game, 200, ({ tick, y, score }) => {
        const ghost = flown({ gravity, replay }, tick);
        const end = ghost.loss ? `, lost at ${(ghost.tick / 100).toFixed(2)} s` : '';
        expect(numberIn(part(game, 'score'))).to.equal(score);
        expect(resultsOf(game)).to.deep.equal([`Score ${score}`, `Score ${ghost.score}${end}`]);
        numbersOf(game).forEach((number, index) =>
          expect(number).to.be.closeTo([tick, y, ghost.y][index], 0.01),
        );
      });
    });
    await fc.assert(property, { seed: 4, numRuns: 6, endOnFailure: true });
  });

  it('holds in any brick loop: the score in every frame, and the values whenever it rests', async () => {
    const figure = fc.record({
      at: fc.integer({ min: 0, max: 110 }),
      length: fc.integer({ min: 20, max: 90 }),
    });
    const property = fc.asyncProperty(figure, async ({ at, length }) => {
      const game =
        await mount(`<gap-flight-bricks replay="auto" at="${at}" until="${at + length}" loop data-controls="none">
        ${label('ball', 'x')}${label('hit', 'bricks-left')}</gap-flight-bricks>`);
      const run = new BrickRun({ replay: 'auto' });
      run.step(at + length);
      let rests = 0;
      await watch(game, 130, ({ tick, score }) => {
        expect(numberIn(part(game, 'score'))).to.equal(score);
        if (tick < run.tick) return;
        rests++;
        expect(numbersOf(game)).to.deep.equal([
          Number(run.snapshot.x.toFixed(2)),
          12 - run.snapshot.score,
        ]);
      });
      expect(rests).to.be.above(50);
    });
    await fc.assert(property, { seed: 4, numRuns: 5, endOnFailure: true });
  });

  it('shows a ghost crash only in a frame that has come, and then against its block', async () => {
    const game =
      await mount(`<gap-flight bug="end-of-step" fps="4" pair-speed="400" gravity="0" gaps="60" at="68" data-controls="none">
      <gap-flight-ghost bug="none"></gap-flight-ghost></gap-flight>`);
    expect(resultsOf(game)).to.deep.equal(['Score 0', 'Score 0']);
    game.at = 80;
    await rendered();
    expect(resultsOf(game)[1]).to.equal('Score 0, lost at 0.61 s');
    const canvas = inside(game, 'canvas');
    const scale = canvas.width / 320;
    const isGhostAt = (x) => {
      const [red, , blue] = canvas.getContext('2d').getImageData(x * scale, 120 * scale, 1, 1).data;
      return red > 200 && blue < 50;
    };
    // The block is drawn at x 20, and the ghost went 4 px into it.
    expect([game.shown.pairs[0].x, isGhostAt(16), isGhostAt(46)]).to.deep.equal([20, true, false]);
  });

  it("keeps a label's value live in a copied link, and the caption and the name in a copied tag", async () => {
    const own = '<p slot="caption">A <b>flap</b>.</p><span slot="name">Ours</span>';
    await mount(
      `<gap-flight replay="0" at="10">${own}${label('flyer', 'y')}<gap-flight-inspector only="copy" play-url="/play.html"></gap-flight-inspector></gap-flight>`,
    );
    const inspector = find('gap-flight-inspector');
    const copied = () => inside(inspector, 'textarea').value;
    await use(inspector, 'Copy as a tag');
    await until(copied);
    expect(copied()).to.contain(own + label('flyer', 'y'));
    await use(inspector, 'Copy as a link');
    await until(() => copied().startsWith('http'));
    const query = new URL(copied()).searchParams;
    expect([query.get('label1'), query.get('label1-live')]).to.deep.equal([
      'It is 96',
      'It is {y}',
    ]);

    const game = await mount(
      '<gap-flight replay="0" at="10"><gap-flight-label live="It is {y}, {so}">Old</gap-flight-label></gap-flight>',
    );
    game.step(10);
    await rendered();
    expect(words(part(find('gap-flight-label'), 'label'))).to.equal('It is 84, {so}');
  });
});
