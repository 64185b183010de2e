import { expect } from '@open-wc/testing';
import { clock, rendered, until } from '../support/clock.js';
import { find, inside, mount, part, pictureOf } from '../support/page.js';

/** The red, green, blue and alpha at a point of a picture that is 320 wide. */
function colorAt(game, x, y) {
  const canvas = inside(game, 'canvas');
  const scale = canvas.width / 320;
  return [...canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data];
}
const isRed = ([red, green, blue]) => red > 1.5 * Math.max(green, blue);

describe('the plain flight', () => {
  it("hints at the first pair's own gap before Start, where there is a Start", async () => {
    const game = await mount('<gap-flight gaps="60"></gap-flight>');
    const painted = () => [10, 40, 110].map((y) => colorAt(game, 290, y)[3] > 0);
    expect(painted()).to.deep.equal([true, false, true]);
    game.controls = 'none';
    await rendered();
    expect(painted()).to.deep.equal([false, false, false]);
  });

  it('marks the block or the border that lost the run', async () => {
    const hit = await mount('<gap-flight start-y="70" start-pair-x="60" at="0"></gap-flight>');
    expect([20, 200].map((y) => isRed(colorAt(hit, 90, y)))).to.deep.equal([true, false]);
    const fallen = await mount('<gap-flight at="75"></gap-flight>');
    expect([1, 239].map((y) => isRed(colorAt(fallen, 160, y)))).to.deep.equal([false, true]);
  });

  it('marks a point on its pair and on the score', async () => {
    const game = await mount('<gap-flight start-pair-x="29"></gap-flight>');
    const chip = () => getComputedStyle(part(game, 'score')).backgroundColor;
    const usual = chip();
    game.start();
    await clock.tick(2);
    const [red, , blue, alpha] = colorAt(game, 27.6 + 0.45 * 36, 160 + 0.64 * 36);
    expect([chip() === usual, blue > 2 * red, alpha]).to.deep.equal([false, true, 255]);
    await clock.tick(60);
    expect([chip(), game.snapshot.state]).to.deep.equal([usual, 'running']);
  });
});

describe('the plain bricks', () => {
  it('outline a brick for a moment after its hit, and mark a miss along the bottom', async () => {
    const game = await mount('<gap-flight-bricks></gap-flight-bricks>');
    const isOutlined = () => [79, 80, 81].some((y) => colorAt(game, 245, y)[3] > 0);
    game.start();
    await clock.tick(128);
    const seen = [isOutlined(), isRed(colorAt(game, 100, 239))];
    await clock.tick(400);
    seen.push(isOutlined(), isRed(colorAt(game, 100, 239)));
    expect([game.snapshot.lives, seen]).to.deep.equal([2, [true, false, false, true]]);
  });
});

describe('the scenic look', () => {
  it('turns from night to day once a light theme has faded in', async () => {
    const game = await mount(
      '<div style="background: #111; color: #eee; transition: background-color 1000s"><gap-flight look="scenic"></gap-flight></div>',
    );
    const isDay = () => colorAt(game, 150, 2)[2] > 200;
    expect(isDay()).to.equal(false);
    Object.assign(find('div').style, { backgroundColor: '#fff', color: '#123' });
    await rendered();
    for (const fade of find('div').getAnimations()) fade.finish();
    await until(isDay);
  });

  for (const tag of ['gap-flight', 'gap-flight-bricks'])
    it(`draws a ceiling in a view that reaches above the field of <${tag}>`, async () => {
      const game = await mount(`<${tag} look="scenic" view="0 -40 320 240"></${tag}>`);
      const isSky = ([red, , blue]) => blue > 2 * red;
      expect([34, 44].map((y) => isSky(colorAt(game, 10, y)))).to.deep.equal([false, true]);
      expect(part(game, 'notice')).to.equal(null);
    });
});

describe("the bricks' IDs", () => {
  /** Whether asking for them changes nothing. */
  async function showsIds(game) {
    await rendered();
    const before = pictureOf(game);
    game.show = ['ids'];
    await rendered();
    const after = pictureOf(game);
    game.show = [];
    return after === before;
  }

  it('are in a plain figure, and not in a game or a scenic figure', async () => {
    const shown = [];
    for (const more of ['at="20"', '', 'at="20" look="scenic"'])
      shown.push(await showsIds(await mount(`<gap-flight-bricks ${more}></gap-flight-bricks>`)));
    expect(shown).to.deep.equal([true, false, false]);
  });

  it('are in any game for as long as it has an inspector', async () => {
    const game = await mount(
      '<gap-flight-bricks id="game" look="scenic"></gap-flight-bricks><gap-flight-inspector for="game"></gap-flight-inspector>',
    );
    expect(await showsIds(game)).to.equal(true);
    find('gap-flight-inspector').remove();
    expect(await showsIds(game)).to.equal(false);
  });
});
