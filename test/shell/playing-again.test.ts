import { expect } from '@open-wc/testing';
import { clock } from '../support/clock.js';
import { lacks } from '../support/engine.js';
import { GAMES, SCORING_FLIGHTS } from '../support/games.js';
import { click, press, tap } from '../support/input.js';
import { focused, mount, part, words } from '../support/page.js';

function fall(game) {
  clock.frame();
  while (game.snapshot.state === 'running') clock.frame(30);
}

const EVERY_GAME = [
  ...Object.keys(SCORING_FLIGHTS).map((rules) => [
    `<gap-flight rules="${rules}"></gap-flight>`,
    fall,
  ]),
  ['<gap-flight-bricks></gap-flight-bricks>', GAMES[1].lose],
];

const thumb = (game) => tap(part(game, 'field'), [0.3, 0.8]);

for (const [markup, end] of EVERY_GAME) {
  describe(`playing again: ${markup}`, () => {
    let game;
    beforeEach(async () => (game = await mount(markup)));

    for (const [way, use] of Object.entries({ Space: () => press(' '), 'a thumb': thumb })) {
      it(`plays again and again by ${way} alone`, async function () {
        if (use === thumb && lacks.touch) this.skip();
        game.focus();
        for (const generation of [1, 2, 3]) {
          await use(game);
          expect(game.snapshot).to.include({ state: 'running', generation });
          end(game);
          await game.updateComplete;
          expect([focused(game), words(part(game, 'prompt'))]).to.satisfy(
            ([name, prompt]) => name === 'reset' && prompt.endsWith('Space to play again'),
          );
          clock.frame(500);
          await use(game);
        }
      });
    }

    it('lets no late press wipe an ending, until half a second has passed with none', async () => {
      await click(part(game, 'field'));
      end(game);
      const flapKeys = game.ruleSet
        ? ['ArrowUp', ...game.ruleSet.keys.flap.filter((key) => key === 'w')]
        : [];
      const presses = [
        ...[' ', 'Enter', ...flapKeys].map((key) => () => press(key)),
        () => click(part(game, 'field')),
        ...(game.ruleSet
          ? [() => click(part(game, 'flap')), () => part(game, 'flap').click()]
          : []),
      ];
      for (const late of [...presses, ...presses]) {
        clock.frame(490);
        await late();
        expect(game.snapshot).to.include({ state: 'lost', generation: 1 });
      }
      clock.frame(500);
      await press('Enter');
      expect(game.snapshot).to.include({ state: 'ready', generation: 2 });
    });

    it('resets at once for R, and for a click on Reset', async () => {
      for (const reset of [() => press('r'), () => click(part(game, 'reset'))]) {
        await click(part(game, 'field'));
        end(game);
        await reset();
        expect(game.snapshot.state).to.equal('ready');
      }
    });
  });
}
