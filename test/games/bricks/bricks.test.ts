import { expect } from '@open-wc/testing';
import { rendered } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { lacks } from '../../support/engine.js';
import { loadFixture } from '../../support/fixtures.js';
import { click, hold, hover, mouseDown, mouseUp, press, tap } from '../../support/input.js';
import {
  expectAccessible,
  factsOf,
  find,
  focused,
  inside,
  mount,
  openOptions,
  part,
  words,
} from '../../support/page.js';

useDisplay();

const { cases } = await loadFixture('bricks');
const KEYS = { launch: ' ', left: 'ArrowLeft', right: 'ArrowRight' };

describe('<gap-flight-bricks>', () => {
  let game;
  beforeEach(
    async () => (game = await mount('<div><gap-flight-bricks></gap-flight-bricks></div>')),
  );

  /** Plays a fixture's actions with real keys, on the ticks that it names. */
  async function play(name) {
    const { actions, rows } = cases.find((fixture) => fixture.name === name);
    game.focus();
    for (const [tick, action] of [...actions, [rows.at(-1)[0]]]) {
      while (game.snapshot.tick < tick && display.requests.size > 0) display.frame(10);
      // Space does nothing for half a second after a miss.
      if (action === 'launch') display.frame(500);
      if (action) await press(KEYS[action]);
    }
  }

  it('is won through its real controls', async () => {
    await play('corners');
    expect(await factsOf(game)).to.include({
      State: 'Won',
      Score: '12',
      Lives: '2',
      'Bricks left': '0',
    });
    expect(words(inside(game, '[aria-live]'))).to.equal('Won: every brick cleared. Score 12.');
    await press('ArrowLeft', ' ');
    expect([
      game.matches(':state(won)'),
      game.snapshot.paddle,
      display.requests.size,
    ]).to.deep.equal([true, 50, 0]);
    await expectAccessible(game);
  });

  it('is lost through its real controls', async () => {
    await play('three-misses');
    expect(await factsOf(game)).to.include({ State: 'Lost', Score: '4', Lives: '0' });
  });

  it('waits for Launch after a miss, asking for no frames', async () => {
    await click(part(game, 'launch'));
    await press('ArrowLeft', 'ArrowLeft');
    display.play(10);
    expect(game.snapshot).to.include({
      state: 'ready',
      tick: 298,
      lives: 2,
      score: 1,
      x: 160,
      paddle: 160,
    });
    await game.updateComplete;
    expect([display.requests.size, words(part(game, 'prompt'))]).to.deep.equal([
      0,
      '2 lives left Tap to play',
    ]);
  });

  it('steps 0.05 s at a time to the hit on brick 12', async () => {
    const ball = () => words(inside(game, '.progress dd'));
    await openOptions(game);
    await click(part(game, 'step'));
    expect(await factsOf(game)).to.include({ State: 'Paused' });
    expect(ball()).to.equal('(164.5, 185.5)');
    await press(...' '.repeat(22));
    expect(await factsOf(game)).to.include({ Score: '0' });
    expect(ball()).to.equal('(263.5, 86.5)');
    await press(' ');
    expect(await factsOf(game)).to.include({
      Score: '1',
      'Bricks left': '11',
    });
    expect(ball()).to.equal('(268, 86)');
    expect(await factsOf(game)).to.include({ 'Last brick removed': 'Brick 12' });
  });

  it('moves the paddle 20 for each fresh press, of a key or a button', async () => {
    await click(part(game, 'left'));
    await hold('ArrowLeft');
    part(game, 'left').focus();
    await hold('Enter');
    expect([game.snapshot.paddle, focused(game)]).to.deep.equal([100, 'left']);
    await click(part(game, 'right'));
    await press(' ');
    expect(game.snapshot).to.include({ paddle: 120, state: 'running' });
  });

  it('follows the mouse below the field in play, and only then', async () => {
    await hover(part(game, 'status'), [0.25, 0.5]);
    expect(game.snapshot.paddle).to.equal(160);
    game.start();
    await hover(part(game, 'status'), [0.75, 0.5]);
    expect(game.snapshot.paddle).to.be.closeTo(240, 1.5);
  });

  for (const [style, across] of [
    ['', 0.25],
    ['transform: scale(0.6)', 0.25],
    ['transform: rotate(180deg)', 0.75],
    ['zoom: 1.5', 0.25],
  ]) {
    it(`maps the pointer through the displayed size, with ${style || 'no style'}`, async () => {
      find('div').style = style;
      await rendered();
      await hover(part(game, 'field'), [across, 0.85]);
      expect(game.snapshot.paddle).to.be.closeTo(80, 1.5);
    });
  }

  it('follows a drag off the edge of the field', async () => {
    await hover(part(game, 'field'), [0.5, 0.85]);
    await mouseDown();
    await hover(part(game, 'field'), [1.2, 0.85]);
    await mouseUp();
    expect(game.snapshot).to.include({ paddle: 290, state: 'ready' });
  });

  it('follows a touch', async function () {
    if (lacks.touch) this.skip();
    await tap(part(game, 'field'), [0.75, 0.85]);
    expect(game.snapshot.paddle).to.be.closeTo(240, 1.5);
  });

  it('says that it takes no tuning', async () => {
    game.setAttribute('gravity', '300');
    await rendered();
    expect(words(part(game, 'notice'))).to.equal(
      'gravity="300" was ignored: it is an attribute of <gap-flight> only.',
    );
  });
});
