import { expect, oneEvent } from '@open-wc/testing';
import { rendered } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { describeGames } from '../../support/games.js';
import { chord, press } from '../../support/input.js';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  find,
  focused,
  inside,
  mount,
  openOptions,
  part,
  pictureOf,
} from '../../support/page.js';

useDisplay();

const THEMES = {
  light: 'color: #222; background: #fff',
  dark: 'color: #ddd; background: #16181d',
};

describeGames('appearance', ({ markup, tag, lose }) => {
  const STATES = {
    ready: () => {},
    running: (game) => (game.start(), display.play(0.2)),
    paused: (game) => game.pause(),
    lost: lose,
  };
  const within = (width, children = '') =>
    mount(`<div style="width: ${width}px"><${tag}>${children}</${tag}></div>`);
  const READING = '<p slot="reading">Why a flap sets the velocity.</p>';

  for (const [theme, style] of Object.entries(THEMES)) {
    it(`passes axe in every state on a ${theme} page`, async () => {
      const game = await mount(
        `<div style="${style}"><${tag} playback-rate="x">${READING}</${tag}></div>`,
      );
      for (const [state, enter] of Object.entries(STATES)) {
        enter(game);
        expect(game.matches(`:state(${state})`)).to.equal(true);
        await expectAccessible(game);
      }
    });
  }

  for (const width of [280, 360, 720]) {
    it(`fits ${width} px, and keeps its height in every state`, async () => {
      const game = await within(width);
      const height = game.offsetHeight;
      for (const enter of Object.values(STATES)) {
        enter(game);
        await game.updateComplete;
        expectNoSidewaysScroll(game);
        expect(game.offsetHeight).to.equal(height);
      }
    });
  }

  it('keeps its height in every state with Options open', async () => {
    const game = await within(360);
    await openOptions(game);
    const heights = new Set();
    for (const enter of Object.values(STATES)) {
      enter(game);
      await game.updateComplete;
      heights.add(game.offsetHeight);
    }
    expect(heights.size).to.equal(1);
  });

  it('shows the button that Shift+Tab from the reading copy leads to', async () => {
    const game = await within(
      360,
      '<div slot="reading" style="padding-bottom: 2000px"><a href="#one">One</a></div>',
    );
    game.step(10);
    scrollBy(0, part(game, 'status').getBoundingClientRect().top - 240);
    await rendered();
    find('a').focus({ preventScroll: true });
    await chord('Shift', 'Tab');
    const [resume, field] = ['resume', 'field'].map((name) =>
      part(game, name).getBoundingClientRect(),
    );
    expect([focused(game), resume.top >= field.bottom]).to.deep.equal(['resume', true]);
  });

  it('sets the reading copy beside the game at 720 px, and below it at 360 px', async () => {
    const boxes = async (width) => {
      const game = await within(width, READING);
      return [part(game, 'status'), find('p')].map((node) => node.getBoundingClientRect());
    };
    const [wide, beside] = await boxes(720);
    expect(beside.left).to.be.above(wide.right);
    const [narrow, below] = await boxes(360);
    expect(below.top).to.be.above(narrow.bottom);
  });

  it('pins the field alone above the reading copy at 360 px, and keeps a focused link from under it', async () => {
    const links = '<a href="#one">One</a> <a href="#two">Two</a>';
    const game = await within(360, `<div slot="reading" style="padding: 2000px 0">${links}</div>`);
    const [one, two] = game.querySelectorAll('a');
    scrollBy(0, one.getBoundingClientRect().top - 100);
    await rendered();
    const field = part(game, 'field').getBoundingClientRect();
    expect([field.top, part(game, 'status').getBoundingClientRect().bottom < 0]).to.deep.equal([
      4,
      true,
    ]);
    one.focus({ preventScroll: true });
    await press('Tab');
    expect(two.getBoundingClientRect().top).to.be.at.least(field.bottom);
  });

  it('opens no column for an empty slot, and opens one when its content arrives', async () => {
    const game = await within(720, '<p></p><div slot="reading"><p> </p></div>');
    expect(part(game, 'reading').offsetWidth).to.equal(0);
    find('[slot] p').append('Late words');
    await rendered();
    expect(part(game, 'reading').offsetWidth).to.be.above(300);
  });

  it('shows unslotted children below the game, and hides the fallback', async () => {
    const game = await within(720, '<p slot="fallback">No script</p><p id="rest">The rest</p>');
    expect(find('[slot]').offsetHeight).to.equal(0);
    const below = part(game, 'status').getBoundingClientRect().bottom;
    expect(find('#rest').getBoundingClientRect().top).to.be.at.least(below);
  });

  it('sizes its canvas to the device pixels', async () => {
    const game = await within(360);
    find('div').style.width = '400px';
    await rendered();
    expect(inside(game, 'canvas').width).to.equal(Math.round(400 * devicePixelRatio));
  });

  it('repaints when the page changes its colors', async () => {
    const game = await mount(markup);
    const before = pictureOf(game);
    game.style.setProperty('--gap-flight-flyer', 'green');
    await oneEvent(game.shadowRoot, 'transitionend');
    expect(pictureOf(game)).not.to.equal(before);
  });

  it('is painted below the fold, for a capture of the whole page', async () => {
    const inView = pictureOf(await mount(markup));
    expect(pictureOf(await mount(`<div style="height: 4000px"></div>${markup}`))).to.equal(inView);
  });

  it('gives the field at least 58% of its height on a phone, and its buttons one row', async () => {
    const game = await within(328);
    expect(part(game, 'field').offsetHeight / game.offsetHeight).to.be.at.least(0.58);
    expect(part(game, 'controls').offsetHeight).to.equal(44);
  });

  it('keeps its caption in the column of its picture', async () => {
    const game = await mount(
      `<div style="columns: 2; column-fill: auto; width: 700px; height: 330px"><p style="height: 60px; margin: 0"></p><${tag} data-controls="none"><p slot="caption">One<br>Two<br>Three</p></${tag}></div>`,
    );
    const [field, caption] = [part(game, 'field'), find('[slot]')].map((node) =>
      node.getBoundingClientRect(),
    );
    expect([caption.left, caption.width]).to.deep.equal([field.left, field.width]);
  });
});
