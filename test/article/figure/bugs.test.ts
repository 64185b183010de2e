import { expect } from '@open-wc/testing';
import { clock } from '../../support/clock.js';
import { mount, part, pictureOf, words } from '../../support/page.js';

const game = (attributes) => mount(`<gap-flight ${attributes}></gap-flight>`);

describe('bug and fps', () => {
  it('a flap that adds works with a tuning and with stages', async () => {
    const { snapshot } = await game(
      'bug="flap-adds" stages="flap" flap-velocity="-10" replay="0 5" at="6"',
    );
    expect(snapshot.velocity).to.equal(-20);
  });

  it('a test once a frame lets the flyer through a block, and the right rules do not', async () => {
    const wall = 'fps="4" pair-speed="400" gravity="0" gaps="60" at="120"';
    expect((await game(`${wall} bug="end-of-step"`)).snapshot).to.include({ loss: null, score: 1 });
    expect((await game(wall)).snapshot.loss.cause).to.equal('lower');
  });

  it('a step a frame runs at the speed of the display, and the right rules at any', async () => {
    const tickAfterASecond = async (attributes) => {
      const flight = await game(`stages="pairs" ${attributes}`);
      flight.start();
      clock.play(1, 50);
      return flight.snapshot.tick;
    };
    expect(await tickAfterASecond('bug="step-per-frame" fps="30"')).to.equal(30);
    expect(await tickAfterASecond('bug="step-per-frame"')).to.equal(144);
    expect(await tickAfterASecond('fps="30"')).to.equal(100);
  });

  it('is drawn only as often as fps says', async () => {
    const flight = await game('stages="pairs" fps="4" controls="compact"');
    flight.start();
    const pictures = new Set();
    for (let frame = 0; frame < 90; frame++) {
      clock.frame(10);
      pictures.add(pictureOf(flight));
    }
    expect(pictures.size).to.equal(4);
  });

  for (const [attributes, notice] of [
    ['bug="flaps"', /bug takes one of key-repeat/],
    ['fps="0"', /fps takes a whole number from 1 to 240/],
    ['rules="cells" bug="flap-adds"', /do not take bug/],
    ['view="0 0 80"', /view takes x, y, width and height/],
    ['view="0 0 80 0"', /view takes x, y, width and height/],
  ]) {
    it(`gives a notice for ${attributes}`, async () =>
      expect(words(part(await game(attributes), 'notice'))).to.match(notice));
  }
});
