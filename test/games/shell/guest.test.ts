import { expect } from '@open-wc/testing';
import { rendered, until } from '../../support/clock.js';
import { useDisplay } from '../../support/display.js';
import { click, hover, mouseDown, mouseUp, press } from '../../support/input.js';
import {
  allInside,
  expectAccessible,
  find,
  inside,
  mount,
  openOptions,
  part,
  pictureOf,
  record,
  words,
} from '../../support/page.js';

useDisplay();

const EVERY_ELEMENT = {
  'gap-flight': '',
  'gap-flight-bricks': '',
  'gap-flight-inspector': 'for="game"',
  'gap-flight-lab': '',
  'gap-flight-reading': '',
};
const GAME = '<gap-flight id="game" at="20"></gap-flight>';

const KEYS = {
  button: [' ', 'Enter'],
  'select-one': ['ArrowDown', 'ArrowUp', 'Home'],
  range: ['ArrowLeft', 'ArrowRight', 'End'],
  text: ['ArrowLeft', ' ', 'p', '1'],
  radio: ['ArrowRight'],
  checkbox: [' '],
};

for (const [tag, attributes] of Object.entries(EVERY_ELEMENT)) {
  describe(`<${tag}> as a guest`, () => {
    const markup = (children = '') => `<${tag} ${attributes}>${children}</${tag}>`;

    it('never widens its parent, and still has a width in a float', async () => {
      await mount(
        `<div style="display: flex; width: 300px"><article style="flex: 1">${markup()}</article></div>
         <aside style="float: left">${markup()}</aside>${GAME}`,
      );
      expect([find('article').offsetWidth, find('aside').offsetWidth]).to.deep.equal([300, 520]);
    });

    it('keeps the keys and presses of its controls, and leaves the page the rest', async () => {
      const element = await mount(markup('<p>Mine</p>') + GAME);
      await openOptions(element);
      const heard = record(
        document,
        'keydown',
        'keypress',
        'keyup',
        'pointerdown',
        'mousedown',
        'mouseup',
        'click',
      );
      for (const [type, keys] of Object.entries(KEYS)) {
        const control = allInside(element, 'button, select, input').find(
          (each) => each.type === type,
        );
        for (const key of control ? keys : []) await (control.focus(), press(key));
        if (control && type !== 'select-one')
          await (control.scrollIntoView({ block: 'center' }), click(control));
      }
      expect(heard.map(({ type, key }) => `${type} ${key}`)).to.deep.equal([]);
      find('p').scrollIntoView();
      await click(find('p'));
      expect(heard).to.have.length(4);
    });

    it('is legible on a dark page that lightens only its paragraphs, until that page turns light', async () => {
      const element = await mount(`<div style="background: #111">${markup()}</div>${GAME}`);
      await expectAccessible(element);
      find('div').style.background = '#fff';
      await rendered();
      expect(getComputedStyle(element).color).to.equal('rgb(0, 0, 0)');
    });

    it("takes the page's color once a theme has faded in", async () => {
      const element = await mount(
        `<div style="background: #111; color: #eee; transition: background-color 1000s">${markup()}</div>${GAME}`,
      );
      const page = find('div');
      Object.assign(page.style, { backgroundColor: '#fff', color: '#123' });
      await rendered();
      page.getAnimations().forEach((fade) => fade.finish());
      await until(() => getComputedStyle(element).color === 'rgb(17, 34, 51)');
    });

    it('is legible on a dark gradient', async () => {
      const element = await mount(
        `<div style="background: linear-gradient(#111, #203)">${markup()}</div>${GAME}`,
      );
      expect(getComputedStyle(element).color).to.equal('rgb(230, 230, 230)');
    });

    it('marks its words as English, and shows a child whose slot does not exist', async () => {
      const element = await mount(
        `<div lang="tr">${markup('<p slot="aside">Mine</p>')}</div>${GAME}`,
      );
      const unmarked = allInside(element, 'button, p, dt, h2').filter(
        (node) => !node.closest('[lang|=en]'),
      );
      expect([unmarked, find('p').matches(':lang(tr)'), find('p').offsetHeight > 0]).to.deep.equal([
        [],
        true,
        true,
      ]);
    });

    it('keeps its styles in another document, and on its way back', async () => {
      const element = await mount(`${markup()}${GAME}<iframe></iframe>`);
      for (const parent of [find('iframe').contentDocument.body, find('#game').parentElement]) {
        parent.append(element);
        expect(getComputedStyle(element).display).to.equal('block');
      }
    });
  });
}

describe('a game as a guest', () => {
  it('lets a drag that the page began move and end over its controls', async () => {
    const game = await mount(`<p>Drag from here</p>${GAME}`);
    await click(part(game, 'reset'));
    const heard = record(document, 'mouseup');
    await hover(find('p'));
    await mouseDown();
    await hover(part(game, 'reset'));
    await mouseUp();
    expect(heard).to.have.length(1);
  });

  it('sets text beside it however the slot is spelled', async () => {
    for (const slot of ['"Reading"', '”reading”', '" reading"', '"readng"', '"read"']) {
      const game = await mount(
        `<gap-flight><p slot=${slot}>Why</p><p slot="Fallback">No</p></gap-flight>`,
      );
      const { right } = part(game, 'field').getBoundingClientRect();
      expect(find('p').getBoundingClientRect().left).to.be.above(right);
      expect(find('p + p').offsetHeight).to.equal(0);
    }
  });

  it('shows a notice above the game and its reading text', async () => {
    const game = await mount(
      '<gap-flight gravty="1"><p slot="reading" style="height: 3000px">Why</p></gap-flight>',
    );
    expect(part(game, 'notice').getBoundingClientRect().bottom).to.be.at.most(
      part(game, 'field').getBoundingClientRect().top,
    );
  });

  it('names a slip on the other elements too', async () => {
    const lab = await mount('<gap-flight-lab heading-levl="3"></gap-flight-lab>');
    expect(words(part(lab, 'notice'))).to.contain('write heading-level');
  });

  it('is sharp under a transform', async () => {
    const game = await mount(
      `<div style="width: 400px; transform: scale(1.5) rotate(3deg)">${GAME}</div>`,
    );
    expect(inside(game, 'canvas').width).to.be.closeTo(600 * devicePixelRatio, 1);
  });

  it('paints again when its context is restored', async () => {
    const game = await mount(GAME);
    const [picture, canvas] = [pictureOf(game), inside(game, 'canvas')];
    canvas.getContext('2d').clearRect(0, 0, 9999, 9999);
    canvas.dispatchEvent(new Event('contextrestored'));
    expect(pictureOf(game)).to.equal(picture);
  });

  it('takes its default for a color property that holds no color', async () => {
    const curveOf = async (style) => {
      await mount(
        `<div style="${style}">${GAME}<gap-flight-inspector for="game"></gap-flight-inspector></div>`,
      );
      await rendered();
      return [
        getComputedStyle(inside(find('gap-flight-inspector'), 'polygon')).fill,
        pictureOf(find('#game')),
      ];
    };
    expect(await curveOf('--gap-flight-flyer: url(#bird)')).to.deep.equal(await curveOf(''));
  });
});
