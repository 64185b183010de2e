import { expect } from '@open-wc/testing';
import { clock } from '../../support/clock.js';
import { click, press, tap } from '../../support/input.js';
import { lacks } from '../../support/engine.js';
import { focused, mount, part } from '../../support/page.js';

const flight = (more = '') => mount(`<gap-flight flap-to-start ${more}></gap-flight>`);
const standing = (game) => [game.snapshot.state, game.snapshot.generation, game.flaps];

describe('flap-to-start', () => {
  const PRESSES = {
    'the field': (game) => (lacks.touch ? click : tap)(part(game, 'field')),
    Space: (game) => (game.focus(), press(' ')),
    'Arrow Up': (game) => (game.focus(), press('ArrowUp')),
    Flap: (game) => click(part(game, 'flap')),
  };
  for (const [name, pressOnce] of Object.entries(PRESSES))
    it(`starts and flaps at one press of ${name}, and plays again at one that is not late`, async () => {
      const game = await flight();
      await pressOnce(game);
      expect([...standing(game), game.snapshot.velocity]).to.deep.equal(['running', 1, [0], -180]);
      while (game.snapshot.state === 'running') await clock.tick(10);
      await pressOnce(game);
      expect(game.snapshot.state).to.equal('lost');
      await clock.tick(60);
      await pressOnce(game);
      expect([...standing(game), focused(game)]).to.deep.equal(['running', 2, [0], 'flap']);
    });

  it('makes the Start button flap, but not the start method', async () => {
    const game = await flight();
    await click(part(game, 'start'));
    expect(game.flaps).to.deep.equal([0]);
    game.reset();
    game.start();
    expect(game.flaps).to.deep.equal([]);
  });

  it("still plays an author's recording, and then gives the reader a flight of their own", async () => {
    const game = await flight('replay="30"');
    await click(part(game, 'field'));
    await clock.tick(400);
    expect(standing(game)).to.deep.equal(['lost', 1, [30]]);
    await press(' ');
    expect(standing(game)).to.deep.equal(['running', 2, [0]]);
  });

  for (const rules of ['per-frame', 'fixed-point', 'cells'])
    it(`plays a second round under the ${rules} rules`, async () => {
      const game = await flight(`rules="${rules}"`);
      game.focus();
      for (const generation of [1, 2]) {
        await press(' ');
        expect(standing(game)).to.deep.equal(['running', generation, [0]]);
        await clock.tick(600);
      }
    });

  it('stays lost in a pose that is lost at once', async () => {
    const game = await flight('start-y="79" start-pair-x="60"');
    game.flap();
    expect(standing(game)).to.deep.equal(['lost', 1, []]);
  });
});
