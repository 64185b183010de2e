import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { clock, rendered, until } from '../../support/clock.js';
import { find, inside, mount, part, pictureOf, words } from '../../support/page.js';

const boxOf = (element) => element.getBoundingClientRect();

/** The red, green, blue and alpha of the canvas, at fractions of its size. */
function pixelOf(game, across, down) {
  const canvas = inside(game, 'canvas');
  const [x, y] = [canvas.width * across, canvas.height * down];
  return [...canvas.getContext('2d').getImageData(x, y, 1, 1).data];
}

function expectInside(inner, outer) {
  expect(
    [
      inner.left - outer.left,
      inner.top - outer.top,
      outer.right - inner.right,
      outer.bottom - inner.bottom,
    ].filter((margin) => margin < 0),
  ).to.deep.equal([]);
}

describe('view', () => {
  it('enlarges a part of the field, in its own shape', async () => {
    const game = await mount(
      '<gap-flight view="56 112 32 16" at="0" style="--gap-flight-flyer: #f00"></gap-flight>',
    );
    const { width, height } = boxOf(part(game, 'field'));
    expect(width / height).to.be.closeTo(2, 0.01);
    const isFlyer = (across) => String(pixelOf(game, across, 0.5)) === '255,0,0,255';
    expect([0.24, 0.26, 0.74, 0.76].map(isFlyer)).to.deep.equal([false, true, true, false]);
  });

  it('gives a reader who flies a close-up the whole field, in the same box, and keeps a wide view', async () => {
    const flyerAfter = async (view, across, down) => {
      const game = await mount(
        `<gap-flight view="${view}" at="20" style="--gap-flight-flyer: #f00"></gap-flight>`,
      );
      const { height } = boxOf(part(game, 'field'));
      game.flyOwn();
      await rendered();
      expect(boxOf(part(game, 'field')).height).to.equal(height);
      return String(pixelOf(game, across, down));
    };
    expect(await flyerAfter('200 0 80 60', 72 / 320, 0.5)).to.equal('255,0,0,255');
    expect(await flyerAfter('-176 0 320 240', 248 / 320, 0.5)).to.equal('255,0,0,255');
  });

  it('keeps the tall shape of a cell', async () => {
    const cellShape = async (view, columns, rows) => {
      const game = await mount(`<gap-flight rules="cells" view="${view}"></gap-flight>`);
      const { width, height } = boxOf(part(game, 'field'));
      return width / columns / (height / rows);
    };
    expect(await cellShape('0 5 24 6', 24, 6)).to.be.closeTo(await cellShape('', 62, 20), 0.01);
  });

  it('has the dark screen of cells all the way across', async () => {
    const game = await mount('<gap-flight rules="cells" view="-20 0 40 18"></gap-flight>');
    expect(pixelOf(game, 0.1, 0.5)).to.deep.equal([16, 22, 31, 255]);
  });

  it('does not leave a copy behind of a pair that is used again', async () => {
    const isPairLeft = async (at) => {
      const game = await mount(`<gap-flight rules="fixed-point" seed="1" stages="pairs" at="${at}"
        look="plain" view="-100 0 800 416" style="--gap-flight-block: #f00"></gap-flight>`);
      return String(pixelOf(game, 0.08, 0.05)) === '255,0,0,255';
    };
    expect([await isPairLeft(172), await isPairLeft(173)]).to.deep.equal([true, false]);
  });

  it('takes any text for a view or a target, and draws it or gives a notice', async () => {
    const game = await mount(
      '<gap-flight at="60" look="scenic" show="axes frames trail velocity"><gap-flight-label>Text</gap-flight-label></gap-flight>',
    );
    const label = find('gap-flight-label');
    const number = fc.oneof(
      fc.integer({ min: -2100, max: 2100 }).map(String),
      fc.constantFrom('1', '0', '−5', '.5', '1e3', '1.2.3', '-', 'NaN', '１２'),
    );
    const list = (count) =>
      fc.oneof(
        fc.string(),
        fc
          .array(number, { minLength: count, maxLength: count + 1 })
          .map((items) => items.join(' ')),
      );
    await fc.assert(
      fc.asyncProperty(list(4), list(2), async (view, on) => {
        game.setAttribute('view', view);
        label.setAttribute('on', on);
        await label.updateComplete;
        await game.updateComplete;
        expect(
          Boolean(game.view) || !view.replace(/[\s"'`]/g, '') || Boolean(part(game, 'notice')),
        ).to.equal(true);
        expect(game.snapshot.tick).to.equal(60);
      }),
      { seed: 2, numRuns: 150 },
    );
  });
});

describe('the overlays', () => {
  it('each draw something of their own', async () => {
    const pictures = new Set();
    for (const show of ['none', 'velocity', 'axes', 'frames'])
      pictures.add(pictureOf(await mount(`<gap-flight at="60" show="${show}"></gap-flight>`)));
    expect(pictures.size).to.equal(4);
  });

  it('draw y where it is, and not where the rules round it to', async () => {
    const lineAt = async (y) => {
      const tag = `rules="cells" seed="1" start-y="${y}" view="20 8 12 3"`;
      const row = async (show) => {
        const game = await mount(`<gap-flight ${tag} show="${show}"></gap-flight>`);
        return Array.from({ length: 300 }, (_, index) => String(pixelOf(game, 0.004, index / 300)));
      };
      const [without, drawn] = [await row('none'), await row('y')];
      return 8 + drawn.findIndex((pixel, index) => pixel !== without[index]) / 100;
    };
    // Row 9 is drawn from 9 to 10.
    expect(await lineAt(9)).to.be.closeTo(9.5, 0.03);
    expect(await lineAt(9.4)).to.be.closeTo(9.9, 0.03);
  });

  it('outline the brick that the last contact removed', async () => {
    const brickWith = async (show) =>
      pixelOf(
        await mount(`<gap-flight-bricks at="160" show="${show}"></gap-flight-bricks>`),
        0.76,
        0.3,
      );
    expect(await brickWith('contact')).not.to.deep.equal(await brickWith('none'));
  });

  it("include the author's own, in field units, whose error does not stop the game", async () => {
    const game = await mount('<gap-flight view="100 100 20 20"></gap-flight>');
    game.overlay = (context, { tick }) => {
      if (tick > 5) throw new Error('Oops');
      context.fillStyle = '#00f';
      context.fillRect(110, 110, 10, 10);
    };
    await rendered();
    expect(pixelOf(game, 0.55, 0.55)).to.deep.equal([0, 0, 255, 255]);
    expect(pixelOf(game, 0.45, 0.55)).not.to.deep.equal([0, 0, 255, 255]);
    game.start();
    clock.play(0.2);
    await rendered();
    expect(game.snapshot.tick).to.equal(20);
    expect(words(part(game, 'notice'))).to.contain('Oops');
  });
});

describe('a label', () => {
  const isShown = (label) => getComputedStyle(part(label, 'label')).opacity === '1';

  it('follows its target, holds live text, and stays inside the figure', async () => {
    const game = await mount(`<gap-flight><gap-flight-label on="flyer">
      y is <gap-flight-value name="y"></gap-flight-value></gap-flight-label></gap-flight>`);
    const box = part(find('gap-flight-label'), 'label');
    await until(() => box.offsetWidth > 30);
    await rendered();
    const before = boxOf(box).top;
    game.step(74);
    await rendered();
    expect(boxOf(box).top).to.be.above(before + 100);
    expectInside(boxOf(box), boxOf(part(game, 'field')));
    expect(find('gap-flight-value').shadowRoot.textContent).to.contain('221.5');
  });

  it('keeps clear of the score where the axes have moved it', async () => {
    const game =
      await mount(`<gap-flight replay="29 123 217 309 379" at="417" view="40 60 80 60" show="axes">
      <gap-flight-label on="44 66">A label near the corner</gap-flight-label></gap-flight>`);
    const box = part(find('gap-flight-label'), 'label');
    await until(() => box.offsetWidth > 100);
    await rendered();
    const [label, score] = [box, part(game, 'score')].map(boxOf);
    expect(label.left > score.right || label.top > score.bottom).to.equal(true);
  });

  it('stays with a numbered pair, and gives the values of that pair', async () => {
    const game = await mount(`<gap-flight stages="pairs score" gaps="120 100" at="230">
      <gap-flight-label on="pair2" live="{pair.x} {pair.gap-top} {pair.passed}; {pair1.passed}"></gap-flight-label></gap-flight>`);
    const label = find('gap-flight-label');
    expect(isShown(label)).to.equal(false);
    game.step(190);
    await until(() => isShown(label));
    expect(words(part(label, 'label'))).to.equal('194 60 false; true');
    game.step(400);
    await until(() => !isShown(label));
  });

  it('waits for a target that is not there yet', async () => {
    const game = await mount(
      '<gap-flight><gap-flight-label on="hit">Here</gap-flight-label></gap-flight>',
    );
    expect(isShown(find('gap-flight-label'))).to.equal(false);
    game.step(100);
    await until(() => isShown(find('gap-flight-label')));
  });
});
