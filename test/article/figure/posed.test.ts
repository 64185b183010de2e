import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { clock, rendered } from '../../support/clock.js';
import { dragBy, gripOf } from '../../support/handles.js';
import { chord, click, press } from '../../support/input.js';
import {
  expectAccessible,
  find,
  inside,
  mount,
  part,
  pictureOf,
  words,
} from '../../support/page.js';

const value = (name) => `<gap-flight-value name="${name}"></gap-flight-value>`;
const EDGE = `<gap-flight start-y="79" start-pair-x="60" at="0" movable="flyer pair" show="hitboxes" view="30 50 120 90" data-controls="none">
  <p slot="caption">${value('y')} ${value('verdict')}</p></gap-flight>`;
const caption = () => [...find('p').children].map((each) => words(part(each, 'value'))).join(': ');
const sliderOf = (game, name) => gripOf(game, name).querySelector('input');

describe('a posed figure', () => {
  for (const [attributes, verdict, score = 0] of [
    ['start-y="79" start-pair-x="60"', '1 px into the upper block'],
    ['start-y="80" start-pair-x="60"', 'Safe, touching the upper block'],
    ['start-y="10" start-pair-x="79.9"', '0.1 px into the upper block'],
    ['start-y="224.5"', '0.5 px into the floor'],
    ['start-pair-x="28"', 'Safe'],
    ['start-pair-x="27.9"', 'Safe, and past the pair', 1],
    ['start-y="225" start-pair-x="27.9"', '1 px into the floor'],
    ['start-y="225" start-pair-x="27.9" bug="score-first"', '1 px into the floor', 1],
    ['rules="cells" seed="1" start-y="-0.5"', '1 cell into the ceiling'],
    ['rules="fixed-point" seed="1" start-y="6112"', 'Lost, since a touch loses under these rules'],
  ])
    it(`is judged where it stands: ${attributes}`, async () => {
      const game = await mount(`<gap-flight at="0" ${attributes}></gap-flight>`);
      expect(game.measures()).to.include({ tick: 0, verdict, score });
      expect(part(game, 'notice')).to.equal(null);
    });

  it('is explained by an inspector, and copied, when it is lost at tick 0', async () => {
    await mount(EDGE.replace('<p', '<gap-flight-inspector></gap-flight-inspector><p'));
    const inspector = find('gap-flight-inspector');
    expect(words(inside(inspector, '#loss'))).to.match(/upper block.*at tick 0/s);
    inside(inspector, '#copy button').click();
    while (!inside(inspector, 'textarea').value) await rendered();
    const copy = await mount(inside(inspector, 'textarea').value);
    expect([caption(), copy.movable]).to.deep.equal([
      '79: 1 px into the upper block',
      ['flyer', 'pair'],
    ]);
  });

  it('shows a tick just after its flap, in its ghost too, and goes on as if it had not', async () => {
    const game = await mount(
      `<gap-flight replay="0 20" at="20" flapped><gap-flight-ghost bug="flap-adds"></gap-flight-ghost></gap-flight>`,
    );
    const velocities = () => [game.measures().velocity, game.measures('ghost1').velocity];
    expect(velocities()).to.deep.equal([-180, -280]);
    game.step();
    expect(velocities()).to.deep.equal([-176, -276]);
    game.seek(20);
    expect(velocities()).to.deep.equal([-180, -280]);
    game.flapped = false;
    expect(velocities()).to.deep.equal([-100, -100]);
  });

  it('shades an overlap', async () => {
    const game = await mount(EDGE);
    const canvas = inside(game, 'canvas');
    const at = (x, y) => [((x - 30) / 120) * canvas.width, ((y - 50) / 90) * canvas.height];
    const [red, , blue] = canvas.getContext('2d').getImageData(...at(68, 79.5), 1, 1).data;
    expect(red).to.be.above(blue);
  });
});

describe('a movable figure', () => {
  it('follows a drag, leaves the markup alone, and goes back at Reset', async () => {
    const game = await mount(EDGE);
    const [markup, picture] = [game.outerHTML, pictureOf(game)];
    expect(caption()).to.equal('79: 1 px into the upper block');
    await dragBy(game, 'flyer', 0, 1);
    expect(caption()).to.equal('80: Safe, touching the upper block');
    await dragBy(game, 'pair', -33, 0);
    expect([game.tuning, game.snapshot.score]).to.deep.equal([{ startY: 80, startPairX: 27 }, 1]);
    expect([game.outerHTML, pictureOf(game) === picture]).to.deep.equal([markup, false]);
    game.reset();
    await rendered();
    expect([caption(), pictureOf(game)]).to.deep.equal(['79: 1 px into the upper block', picture]);
  });

  it('is a slider of 44 px with a name and a value, which the arrow keys move their own way', async () => {
    const game = await mount(EDGE.replace('none', 'compact'));
    const slider = sliderOf(game, 'flyer');
    expect(gripOf(game, 'flyer').getBoundingClientRect()).to.include({ width: 44, height: 44 });
    sliderOf(game, 'pair').focus();
    await press('Tab', 'ArrowDown');
    await rendered();
    expect([slider.ariaLabel, slider.ariaValueText]).to.deep.equal([
      'Starting y (px)',
      '80. Safe, touching the upper block.',
    ]);
    // It keeps the focus through a loss.
    await press('ArrowUp', 'ArrowUp');
    await chord('Shift', 'ArrowDown');
    expect([game.startY, scrollY]).to.deep.equal([88, 0]);
    // This is what a screen reader on a phone does.
    slider.stepUp();
    slider.dispatchEvent(new Event('input'));
    expect(game.startY).to.equal(89);
    await expectAccessible(game);
  });

  it('moves by tenths in a close-up, and never out of the picture', async () => {
    const game = await mount(
      '<gap-flight start-pair-x="28" at="0" movable="pair" view="44 60 40 30" data-controls="none"></gap-flight>',
    );
    sliderOf(game, 'pair').focus();
    await press('ArrowLeft');
    expect([game.startPairX, game.snapshot.score]).to.deep.equal([27.9, 1]);
    await dragBy(game, 'pair', 0.5, 0);
    expect(game.startPairX).to.be.closeTo(28.4, 0.11);
    await press('Home');
    expect(game.startPairX).to.equal(17);
  });

  it('keeps a thing in the picture that is only one step wide', async () => {
    const game = await mount(
      '<gap-flight rules="cells" seed="1" start-pair-x="15" at="0" movable="pair" view="0 2 20 9"></gap-flight>',
    );
    await dragBy(game, 'pair', 7, 0);
    expect(game.startPairX).to.equal(19);
  });

  it('follows the pointer inside a scaled and turned slide', async () => {
    const game = await mount(`<div style="scale: 0.5">${EDGE}</div>`);
    await dragBy(game, 'flyer', 0, 20);
    expect(game.startY).to.be.closeTo(99, 1);
    find('div').style.rotate = '180deg';
    await rendered();
    await dragBy(game, 'flyer', 0, 10);
    expect(game.startY).to.be.closeTo(89, 1);
  });

  it("keeps an unseeded course, and moves in its rule set's own units", async () => {
    const game = await mount('<gap-flight rules="fixed-point" movable="flyer"></gap-flight>');
    const { seed } = game.options;
    await dragBy(game, 'flyer', 0, 32, 640);
    expect([game.startY, game.snapshot.y, game.options.seed]).to.deep.equal([3648, 228, seed]);
  });

  it('takes no press while the reader is playing', async () => {
    const game = await mount('<gap-flight movable="flyer"></gap-flight>');
    await click(gripOf(game, 'flyer'));
    expect(game.snapshot.state).to.equal('ready');
    await click(part(game, 'start'));
    clock.play(0.05);
    await click(part(game, 'field'), [72 / 320, 0.5]);
    expect(game.flaps).to.deep.equal([5]);
  });

  const BRICKS = `<gap-flight-bricks start-x="50" start-y="120" at="0" movable="ball velocity paddle" data-controls="none"></gap-flight-bricks>`;

  it('moves the ball, its velocity and the paddle, and stops the ball at a brick', async () => {
    const game = await mount(BRICKS);
    await dragBy(game, 'velocity', -45, 0);
    await dragBy(game, 'paddle', 40, 0);
    await dragBy(game, 'ball', 0, -48);
    expect(game.snapshot).to.include({ x: 50, y: 84, vx: 0, vy: -90, paddle: 200 });
    await press('ArrowUp', 'ArrowRight');
    expect([game.startX, game.startY]).to.deep.equal([51, 84]);
  });

  it('follows a dragged ball with replay="auto", as it would a ball that the author put there', async () => {
    const figure = (x) =>
      `<gap-flight-bricks replay="auto" start-x="${x}" at="900" movable="ball" data-controls="none"></gap-flight-bricks>`;
    const game = await mount(figure(160) + figure(100));
    await dragBy(game, 'ball', -60, 0);
    expect({ ...game.snapshot, generation: 1 }).to.deep.equal(game.nextElementSibling.snapshot);
  });

  it('never reaches a start that the rules refuse', async () => {
    const game = await mount(BRICKS);
    const sliders = [...gripOf(game, 'ball').querySelectorAll('input')];
    const move = fc.tuple(fc.nat(1), fc.integer({ min: 0, max: 130 }));
    await fc.assert(
      fc.asyncProperty(move, async ([axis, place]) => {
        sliders[axis].value = place;
        sliders[axis].dispatchEvent(new Event('input'));
        await game.updateComplete;
        expect([game.snapshot.y, part(game, 'notice')]).to.deep.equal([
          game.tuning.startY ?? 120,
          null,
        ]);
      }),
      { seed: 3, numRuns: 200 },
    );
  });
});
