import { expect } from '@open-wc/testing';
import { display, useDisplay } from '../../support/display.js';
import { flyByKey } from '../../support/flying.js';
import { SCORING_FLIGHTS } from '../../support/flights.mjs';
import { click, press } from '../../support/input.js';
import {
  allInside,
  expectAccessible,
  expectNoSidewaysScroll,
  factsOf,
  focused,
  mount,
  part,
  pictureOf,
  record,
  words,
} from '../../support/page.js';

useDisplay();

const KEYS = {
  standard: [' ', 'ArrowUp'],
  'per-frame': [' ', 'ArrowUp'],
  'fixed-point': [' ', 'ArrowUp', 'w', 'Enter'],
  cells: [' ', 'ArrowUp', 'w'],
};

for (const [rules, { flaps, milliseconds }] of Object.entries(SCORING_FLIGHTS)) {
  describe(`<gap-flight rules="${rules}">`, () => {
    let game;
    beforeEach(async () => {
      game = await mount(
        `<div style="width: 280px"><gap-flight rules="${rules}" ${rules === 'standard' ? '' : 'seed="1"'}></gap-flight></div>`,
      );
    });

    it('plays to a point with real keys, keeping its height and passing axe', async () => {
      const [height, picture] = [game.offsetHeight, pictureOf(game)];
      await flyByKey(game);
      expect(game.snapshot.score).to.be.at.least(1);
      expect([game.snapshot.state, game.flaps, game.offsetHeight]).to.deep.equal([
        'lost',
        flaps,
        height,
      ]);
      expect(pictureOf(game)).not.to.equal(picture);
      expectNoSidewaysScroll(game);
      await expectAccessible(game);
    });

    it('cuts off no value of its status', async () => {
      game.replay = flaps;
      for (const width of [280, 460, 520]) {
        game.parentElement.style.width = `${width}px`;
        for (let tick = 1; tick < 100; tick += 7) {
          game.at = tick;
          await game.updateComplete;
          const cut = allInside(game, 'dt, dd span').filter(
            (node) => node.scrollWidth > node.clientWidth,
          );
          expect(cut.map(words)).to.deep.equal([]);
        }
      }
    });

    it('takes its own keys, and no others', async () => {
      game.start();
      await click(part(game, 'status'));
      const heard = record(game, 'gap-flight-flap');
      const flapped = [];
      for (const key of [' ', 'ArrowUp', 'w', 'Enter', 'q']) {
        await press(key);
        if (heard.pop()) flapped.push(key);
      }
      expect(flapped).to.deep.equal(KEYS[rules]);
      expect(game.snapshot.state).to.equal(rules === 'cells' ? 'paused' : 'running');
    });

    it('keeps its own tick at any frame rate, and runs at most 0.1 s in a frame', () => {
      for (const hertz of [30, 60, 144]) {
        game.reset();
        game.start();
        display.play(0.5, hertz);
        expect(game.snapshot.tick).to.equal(Math.floor(500 / milliseconds + 0.01));
      }
      game.flap();
      const { tick } = game.snapshot;
      display.frame(9000);
      expect(game.snapshot.tick - tick).to.equal(Math.floor(100 / milliseconds + 0.01));
    });
  });
}

describe('the seed of <gap-flight>', () => {
  const seedsOver = (game, reset) => new Set([1, 2, 3].map(() => (reset(), game.options.seed)));

  it('is picked afresh at each Reset, unless the author gave one', async () => {
    const game = await mount('<gap-flight rules="per-frame"></gap-flight>');
    expect(seedsOver(game, () => game.reset()).size).to.equal(3);
    game.seed = 7;
    expect([...seedsOver(game, () => game.reset())]).to.deep.equal([7]);
  });

  it('is picked afresh where Flap is Reset', async () => {
    const game = await mount('<gap-flight rules="fixed-point"></gap-flight>');
    const loseAndFlap = () => (game.start(), display.play(3), game.flap());
    expect(seedsOver(game, loseAndFlap).size).to.equal(3);
  });

  it('is never random under the standard rules', async () => {
    const game = await mount('<gap-flight></gap-flight>');
    expect([...seedsOver(game, () => game.reset())]).to.deep.equal([1]);
  });
});

describe('<gap-flight rules="fixed-point"> as a one-button game', () => {
  it('starts, resets and starts again by a flap key alone, keeping the best score', async () => {
    const game = await mount('<gap-flight rules="fixed-point" seed="1"></gap-flight>');
    const clock = await flyByKey(game);
    await clock.frame(500);
    await press('w');
    expect([game.snapshot.state, focused(game)]).to.deep.equal(['ready', 'start']);
    await press('w');
    expect(game.snapshot).to.include({ state: 'running', score: 0 });
    expect(await factsOf(game)).to.include({ 'Best score': '1' });
  });

  it('awards no best score to a figure that nobody played', async () => {
    const game = await mount(
      '<gap-flight rules="fixed-point" seed="1" replay="40 71 102 133"></gap-flight>',
    );
    game.at = 170;
    expect([game.snapshot.score, game.highScores]).to.deep.equal([1, []]);
  });

  it('lets the fall play out after a step into a loss', async () => {
    const game = await mount(
      '<gap-flight rules="fixed-point" seed="1237" replay="38 69 79 84 96 106"></gap-flight>',
    );
    game.step(500);
    display.play(3);
    expect(game.snapshot).to.include({ tick: 169, y: 382 });
  });

  it('holds no frame when removed in mid-fall', async () => {
    const game = await mount(
      '<gap-flight rules="fixed-point" seed="1237" replay="38 69 79 84 96 106"></gap-flight>',
    );
    game.start();
    while (!game.snapshot.loss) display.frame(30);
    expect(display.requests.size).to.equal(1);
    game.remove();
    await game.updateComplete;
    expect(display.requests.size).to.equal(0);
  });
});
