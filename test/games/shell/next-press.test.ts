import { expect } from '@open-wc/testing';
import { rendered } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { chord, click, hover, mouseDown, mouseUp, press, resize } from '../../support/input.js';
import { find, focused, inside, mount, part } from '../../support/page.js';

useDisplay();

describe('the next press', () => {
  afterEach(() => resize(900, 900));

  it('flaps, after a click on a field that is mostly below the fold', async () => {
    await resize(1366, 625);
    const game = await mount(
      '<div style="height: 330px"></div><gap-flight></gap-flight><div style="height: 900px"></div>',
    );
    await click(part(game, 'field'), [0.5, 0.68]);
    await mouseDown();
    await mouseUp();
    expect([game.snapshot.state, game.flaps]).to.deep.equal(['running', [0]]);
    expect(scrollY).to.be.above(90);
  });

  it('starts the game, after a click on the greyed Flap', async () => {
    const game = await mount('<gap-flight></gap-flight>');
    expect(getComputedStyle(part(game, 'flap')).touchAction).to.equal('manipulation');
    await click(part(game, 'flap'));
    await press(' ');
    expect(game.snapshot.state).to.equal('running');
  });

  it("starts at once, after a loss with the reader's own gravity", async () => {
    const game = await mount('<gap-flight></gap-flight>');
    game.tune({ gravity: 500 });
    game.step(100);
    await rendered();
    await click(part(game, 'start'));
    expect([game.snapshot.state, game.options.gravity]).to.deep.equal(['running', 500]);
  });

  it('resumes, after Shift+Tab into a paused game', async () => {
    const game = await mount('<gap-flight></gap-flight><button>After</button>');
    game.step(5);
    await click(find('button'));
    find('button').focus();
    await chord('Shift', 'Tab');
    expect(focused(game)).to.equal('resume');
  });

  it('leaves the paddle where the keys put it, until the mouse is on the field', async () => {
    const game = await mount('<gap-flight-bricks></gap-flight-bricks><p>After</p>');
    await click(part(game, 'launch'));
    await press('ArrowLeft');
    display.play(0.1);
    const before = game.snapshot;
    await hover(find('p'), [0.9, 0.5]);
    expect(game.snapshot).to.deep.equal(before);
    await hover(part(game, 'field'), [0.9, 0.5]);
    expect(game.snapshot).not.to.deep.equal(before);
  });

  it("can be on the timeline with the field in view, on a phone's screen", async () => {
    await resize(360, 640);
    const game = await mount(
      '<gap-flight><gap-flight-inspector slot="reading"></gap-flight-inspector></gap-flight>',
    );
    const { bottom } = inside(
      find('gap-flight-inspector'),
      'input[type=range]',
    ).getBoundingClientRect();
    expect(bottom - part(game, 'field').getBoundingClientRect().top).to.be.below(600);
  });
});
