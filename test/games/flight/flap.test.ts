import { expect } from '@open-wc/testing';
import { clock } from '../../support/clock.js';
import { lacks } from '../../support/engine.js';
import {
  click,
  hold,
  hover,
  keyDown,
  keyUp,
  mouseDown,
  mouseUp,
  press,
  tap,
} from '../../support/input.js';
import { focused, mount, part, pictureOf, record } from '../../support/page.js';

describe('flapping', () => {
  let game;
  let flaps;

  beforeEach(async () => {
    game = await mount('<gap-flight></gap-flight>');
    flaps = record(game, 'gap-flight-flap');
    await click(part(game, 'start'));
  });

  for (const key of [' ', 'ArrowUp', 'Enter']) {
    it(`a held "${key}" flaps once, and its release adds none`, async () => {
      await keyDown(key);
      expect(game.snapshot.velocity).to.equal(-180);
      clock.play(0.1);
      await hold(key);
      expect([flaps.length, game.snapshot.velocity]).to.deep.equal([1, -140]);
      await press(key);
      expect(flaps).to.have.length(2);
    });
  }

  it('Arrow Up flaps from another button, and leaves focus there', async () => {
    part(game, 'reset').focus();
    await press('ArrowUp');
    expect([flaps.length, focused(game)]).to.deep.equal([1, 'reset']);
  });

  it('Space on a button that does not apply is not a flap', async () => {
    for (const name of ['start', 'resume']) {
      part(game, name).focus();
      await press(' ');
    }
    expect(flaps).to.have.length(0);
  });

  it('Space flaps after a click on the status, which does not pause', async () => {
    await click(part(game, 'status'));
    await press(' ');
    expect(flaps).to.have.length(1);
  });

  it('a Space held across a pause does not press Resume when released', async () => {
    await keyDown(' ');
    await press('p');
    await keyUp(' ');
    expect(game.snapshot.state).to.equal('paused');
  });

  it('queues nothing while Paused', async () => {
    await press('p', 'ArrowUp', 'p');
    clock.play(0.1);
    expect([flaps.length, game.snapshot.velocity]).to.deep.equal([0, 40]);
  });

  for (const name of ['field', 'flap']) {
    it(`the main button going down on the ${name} flaps at once, and its click adds none`, async () => {
      part(game, 'reset').focus();
      await hover(part(game, name));
      await mouseDown();
      expect([flaps.length, focused(game)]).to.deep.equal([1, 'flap']);
      await mouseUp();
      expect([flaps.length, game.snapshot.state]).to.deep.equal([1, 'running']);
    });

    it(`a touch on the ${name} flaps once`, async function () {
      if (lacks.touch) this.skip();
      await tap(part(game, name));
      await tap(part(game, name));
      expect([flaps.length, focused(game)]).to.deep.equal([2, 'flap']);
    });
  }

  it('another mouse button does not flap', async function () {
    if (lacks.otherMouseButtons) this.skip();
    await click(part(game, 'field'), undefined, 'middle');
    expect(flaps).to.have.length(0);
  });

  it('a click with no pointer flaps once, even after a press that never became a click', async () => {
    await hover(part(game, 'flap'));
    await mouseDown();
    await hover(document.body, [0.01, 0.5]);
    await mouseUp();
    part(game, 'flap').click();
    expect(flaps).to.have.length(2);
  });

  it('a late tap after a loss does nothing', async () => {
    clock.play(0.8);
    await click(part(game, 'field'));
    await click(part(game, 'prompt'));
    expect([flaps.length, game.snapshot.state]).to.deep.equal([0, 'lost']);
  });

  it('is on the canvas in the next frame, even in slow motion', async () => {
    const nextPicture = (act) => {
      game.reset();
      game.start();
      clock.frame();
      act();
      clock.frame(16);
      return pictureOf(game);
    };
    game.playbackRate = 0.5;
    expect(nextPicture(() => game.flap())).not.to.equal(nextPicture(() => {}));
  });

  it('stops touch scrolling on Flap, and on the field only while Running', async () => {
    const touchAction = (name) => getComputedStyle(part(game, name)).touchAction;
    expect([touchAction('field'), touchAction('flap')]).to.deep.equal(['none', 'none']);
    await press('p');
    expect(touchAction('field')).to.equal('manipulation');
  });
});
