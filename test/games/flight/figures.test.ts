import { expect } from '@open-wc/testing';
import { display, useDisplay } from '../../support/display.js';
import { click, press } from '../../support/input.js';
import { focused, inside, mount, part, pictureOf, words } from '../../support/page.js';

useDisplay();

const CLIP = 'replay="29 123 217 309 379"';

describe('a frozen figure', () => {
  it('opens Paused and silent, one step before a corner clip that costs the point', async () => {
    const game = await mount(`<gap-flight ${CLIP} at="417" show="hitboxes trail"></gap-flight>`);
    expect(game.snapshot).to.include({ state: 'paused', tick: 417, generation: 1 });
    expect([display.everRequested.length, words(inside(game, '[aria-live]'))]).to.deep.equal([
      0,
      '',
    ]);
    await click(part(game, 'prompt'));
    display.play(0.1);
    expect(game.snapshot).to.include({ state: 'lost', tick: 418, score: 0 });
  });

  it('is Lost if its tick lies past the loss, and stands still in a fall', async () => {
    expect((await mount('<gap-flight at="500"></gap-flight>')).snapshot).to.include({
      state: 'lost',
      tick: 75,
    });
    const falling = await mount(
      '<gap-flight rules="fixed-point" seed="1237" replay="38 69 79 84 96 106" at="150"></gap-flight>',
    );
    expect(falling.snapshot).to.include({ state: 'lost', tick: 150 });
    expect(display.requests.size).to.equal(0);
  });

  it('lets the reader take over, and returns to the figure at Reset', async () => {
    const game = await mount(`<gap-flight ${CLIP} at="200"></gap-flight>`);
    await click(part(game, 'resume'));
    await press(' ');
    expect(game.flaps).to.deep.equal([29, 123, 200]);
    await press('r');
    expect(game.snapshot).to.include({ state: 'paused', tick: 200 });
    expect([game.flaps, focused(game)]).to.deep.equal([[29, 123, 217, 309, 379], 'resume']);
  });

  it('offers a flight with no recorded flap, again and again, until Reset', async () => {
    const game = await mount(`<gap-flight ${CLIP} at="417"></gap-flight>`);
    await click(part(game, 'own'));
    for (let i = 0; i < 2; i++) {
      await press(' ');
      display.play(1.3);
      expect([game.snapshot.tick, game.flaps, focused(game)]).to.deep.equal([75, [], 'own']);
      await press(' ');
    }
    await click(part(game, 'reset'));
    expect(game.snapshot).to.include({ state: 'paused', tick: 417 });
  });

  it("drops a reader's tuning at Reset, in a figure and in a plain game", async () => {
    const gravityAfterReset = async (attributes) => {
      const game = await mount(`<gap-flight gravity="390" ${attributes}></gap-flight>`);
      game.flyOwn({ gravity: 200 });
      expect([game.snapshot.state, game.flaps, game.options.gravity]).to.deep.equal([
        'ready',
        [],
        200,
      ]);
      await click(part(game, 'reset'));
      return game.options.gravity;
    };
    expect([
      await gravityAfterReset(`${CLIP} at="417"`),
      await gravityAfterReset(''),
    ]).to.deep.equal([390, 390]);
  });

  it('refuses a tuning whose name is no setting, and goes on as it was', async () => {
    const game = await mount('<gap-flight></gap-flight>');
    game.tune({ gravity: 900 });
    for (const method of ['tune', 'flyOwn'])
      expect(() => game[method]({ 'flap-velocity': -100 })).to.throw(RangeError, 'flap-velocity');
    game.step();
    expect([game.tuning, game.snapshot.velocity]).to.deep.equal([{ gravity: 900 }, 9]);
  });

  it("keeps a reader's tuning when Space plays again after a loss", async () => {
    const game = await mount('<gap-flight></gap-flight>');
    game.tune({ gravity: 900 });
    game.focus();
    await press(' ');
    display.play(1.5);
    await press(' ', ' ');
    expect([game.snapshot.state, game.snapshot.tick, game.gravity]).to.deep.equal([
      'running',
      0,
      900,
    ]);
  });

  for (const rules of ['standard', 'per-frame', 'fixed-point', 'cells']) {
    it(`draws each overlay under the ${rules} rules, with no reset`, async () => {
      const game = await mount(
        `<gap-flight rules="${rules}" ${rules === 'standard' ? '' : 'seed="1"'} replay="5" at="20"></gap-flight>`,
      );
      const pictures = new Set();
      for (const show of ['', 'hitboxes', 'trail', 'arc']) {
        game.show = show;
        await game.updateComplete;
        pictures.add(pictureOf(game));
      }
      expect([pictures.size, game.snapshot.generation]).to.deep.equal([4, 1]);
    });
  }
});
