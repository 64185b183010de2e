import { expect } from '@open-wc/testing';
import { display, useDisplay } from '../../support/display.js';
import { lacks } from '../../support/engine.js';
import { SCORING_FLIGHTS } from '../../support/flights.mjs';
import { GAMES } from '../../support/games.js';
import { click, press, tap } from '../../support/input.js';
import { focused, mount, part, words } from '../../support/page.js';

useDisplay();

function fall(game) {
  display.frame();
  while (game.snapshot.state === 'running') display.frame(30);
  // A flyer may fall on after its loss.
  while (display.requests.size > 0) display.frame(30);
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
          display.frame(500);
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
      for (const late of presses) {
        display.frame(Math.min(490, 1300 / presses.length));
        await late();
        expect(game.snapshot).to.include({ state: 'lost', generation: 1 });
      }
      display.frame(500);
      await press('Enter');
      expect(game.snapshot).to.include({ state: 'ready', generation: 2 });
    });

    it('plays again within 1.5 s for a reader who never stops pressing', async () => {
      await click(part(game, 'field'));
      end(game);
      const generations = [];
      for (let presses = 0; presses < 5; presses++) {
        display.frame(320);
        await press(' ');
        generations.push(game.snapshot.generation);
      }
      expect(generations).to.deep.equal([1, 1, 1, 1, 2]);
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

it('a tap that was meant to steer does not launch the next life', async () => {
  const game = await mount('<gap-flight-bricks></gap-flight-bricks>');
  await click(part(game, 'launch'));
  while (game.snapshot.lives === 3) {
    game.movePaddle(game.snapshot.x < 160 ? 290 : 30);
    display.frame(50);
  }
  await click(part(game, 'field'));
  expect(game.snapshot.state).to.equal('ready');
  display.frame(500);
  await click(part(game, 'field'));
  expect(game.snapshot.state).to.equal('running');
});

it('a fixed-point flyer finishes its fall before a press plays again', async () => {
  const game = await mount(
    '<gap-flight rules="fixed-point" seed="1237" replay="38 69 79 84 96 106"></gap-flight>',
  );
  await click(part(game, 'field'));
  while (game.snapshot.state === 'running') display.frame(30);
  display.now += 600;
  await click(part(game, 'field'));
  await press(' ');
  expect(game.snapshot).to.include({ state: 'lost', generation: 1 });
});

describe('playing again, after taking over a loop', () => {
  for (const [markup, end] of [
    ['<gap-flight replay="30 120" loop></gap-flight>', fall],
    ['<gap-flight-bricks replay="auto" loop></gap-flight-bricks>', GAMES[1].lose],
  ] as const) {
    it(`gives a game of the reader's own: ${markup}`, async () => {
      const game = await mount(markup);
      await click(part(game, 'field'));
      end(game);
      display.frame(2000);
      await click(part(game, 'field'));
      expect([game.snapshot.state, game.recording]).to.deep.equal(['ready', []]);
    });
  }
});
