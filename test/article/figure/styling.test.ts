import { expect } from '@open-wc/testing';
import { rendered } from '../../support/clock.js';
import { allInside, find, inside, mount, part, pictureOf, words } from '../../support/page.js';

const RED = 'rgb(255, 0, 0)';
const colorOf = (node) => getComputedStyle(node).color;

function hasPixel(game, [red, green, blue]) {
  const canvas = inside(game, 'canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.some(
    (value, at) => at % 4 === 0 && value === red && data[at + 1] === green && data[at + 2] === blue,
  );
}

describe("an author's CSS", () => {
  it('reaches every button, slider, input, heading and verdict of every element', async () => {
    await mount(`<style>:is(gap-flight, gap-flight *, gap-flight-lab)::part(button) { color: ${RED} }</style>
      <gap-flight at="75"><gap-flight-inspector></gap-flight-inspector>
      <gap-flight-value name="gravity" editable="slider"></gap-flight-value></gap-flight>
      <gap-flight-lab></gap-flight-lab>`);
    for (const element of find('style').parentNode.querySelectorAll(':not(style)')) {
      const partless = allInside(
        element,
        ':is(button, select, textarea, input:not([type=radio], [type=checkbox]), h2, h3, .title, .verdict, table, [role=img]:not(canvas)):not([part])',
      );
      expect(partless.map(({ outerHTML }) => outerHTML)).to.deep.equal([]);
      expect(new Set(allInside(element, 'button').map(colorOf))).to.deep.equal(new Set([RED]));
    }
  });

  it('can tell a button that does not apply', async () => {
    const game = await mount(`<style>::part(button disabled) { color: ${RED} }</style>
      <gap-flight></gap-flight><gap-flight data-controls="scrub"></gap-flight>`);
    const isRed = (name, element = game) => colorOf(part(element, name)) === RED;
    expect([isRed('start'), isRed('pause')]).to.deep.equal([false, true]);
    game.start();
    await game.updateComplete;
    expect([isRed('start'), isRed('pause')]).to.deep.equal([true, false]);
    const row = inside(game.nextElementSibling, 'gap-flight-scrubber');
    expect([isRed('back', row), isRed('step', row)]).to.deep.equal([true, false]);
  });

  it('colors the bricks, and a ghost with its legend', async () => {
    const bricks = await mount(
      '<gap-flight-bricks style="--gap-flight-brick: #010203; --gap-flight-brick-2: #040506"></gap-flight-bricks>',
    );
    const colors = [
      [1, 2, 3],
      [4, 5, 6],
      [0xc8, 0x45, 0x2f],
    ];
    expect(colors.map((color) => hasPixel(bricks, color))).to.deep.equal([true, true, false]);
    const game = await mount(
      '<gap-flight at="30" style="--gap-flight-ghost-1: #010203"><gap-flight-ghost gravity="0"></gap-flight-ghost></gap-flight>',
    );
    expect(hasPixel(game, [1, 2, 3])).to.equal(true);
    const mark = allInside(part(game, 'legend'), 'path').at(-1);
    expect(getComputedStyle(mark).fill).to.equal('rgb(1, 2, 3)');
  });

  for (const markup of ['<gap-flight show="axes">', '<gap-flight-bricks show="ids">'])
    it(`sets the font on the canvas of ${markup}`, async () => {
      const pictureIn = async (font) =>
        pictureOf(await mount(`<div style="font-family: ${font}">${markup}</div>`));
      expect(await pictureIn('monospace')).not.to.equal(await pictureIn('serif'));
    });

  it("keeps the grid over the field's own background, until the grid is made transparent", async () => {
    const game = await mount('<gap-flight style="--gap-flight-field: #ffe"></gap-flight>');
    const style = getComputedStyle(part(game, 'field'));
    expect([
      style.backgroundColor,
      style.backgroundImage.match(/linear-gradient/g).length,
    ]).to.deep.equal(['rgb(255, 255, 238)', 2]);
    game.style.setProperty('--gap-flight-grid', RED);
    expect(style.backgroundImage).to.contain(RED);
  });
});

describe("an author's mistake inside a game", () => {
  const noticesOf = async (children) => {
    const game = await mount(`<gap-flight>${children}</gap-flight>`);
    await rendered();
    return [game, ...game.querySelectorAll('gap-flight-label')]
      .flatMap((each) => allInside(each, '[part=notice]'))
      .map(words)
      .join('\n');
  };

  for (const [children, notice] of [
    [
      '<div><p slot="caption">Text</p></div>',
      /^slot="caption" .* only on a direct child of <gap-flight>/,
    ],
    [
      '<div><gap-flight-lable>Text</gap-flight-lable></div>',
      /^<gap-flight-lable> .* write <gap-flight-label>\.$/,
    ],
    ['<gapflight-ghost></gapflight-ghost>', /write <gap-flight-ghost>/],
    [
      '<gap-flight-label on="ghost2">A</gap-flight-label><gap-flight-ghost></gap-flight-ghost>',
      /^on="ghost2" names no ghost: this game has 1\.$/,
    ],
    [
      '<gap-flight-label live="{height}"></gap-flight-label>',
      /^\{height\} in a label is not a live value/,
    ],
    // These are no mistakes.
    [
      '<gap-flight-label on="ghost1" live="{ghost1.y} {verdict}"></gap-flight-label><gap-flight-ghost></gap-flight-ghost>',
      /^$/,
    ],
    [
      '<my-card><p slot="caption">Text</p></my-card><gap-flight-workshop></gap-flight-workshop>',
      /^$/,
    ],
  ])
    it(`gets the right notice for ${children}`, async () =>
      expect(await noticesOf(children)).to.match(notice));
});
