import { expect } from '@open-wc/testing';
import { clock, rendered } from '../../support/clock.js';
import { click, hover, mouseDown, mouseUp, press, typeInto } from '../../support/input.js';
import { expectAccessible, find, inside, mount, part, words } from '../../support/page.js';

const FIGURE = '<gap-flight id="fig" replay="29 123 217 309 379" at="417"></gap-flight>';
const value = (attributes) => `<gap-flight-value ${attributes}>?</gap-flight-value>`;
const shown = (element) => words(inside(element, '.number'));

describe('<gap-flight-value>', () => {
  it('shows each live number of a game that comes later, or that it is inside', async () => {
    const names = ['tick', 'time', 'y', 'velocity', 'score', 'flapVelocity'];
    await mount(
      `<p>${names.map((name) => value(`for="fig" name="${name}"`)).join('')}</p>${FIGURE}`,
    );
    expect([...find('p').children].map(shown)).to.deep.equal([
      '417',
      '4.17',
      '80.02',
      '−28',
      '0',
      '−180',
    ]);

    const game = await mount(`<gap-flight>${value('name="y"')}</gap-flight>`);
    game.step(10);
    await rendered();
    expect(shown(find('gap-flight-value'))).to.equal('114');
  });

  it('finds a game by its place, and says that only a tuning is editable', async () => {
    const element = await mount(value('for="gap-flight-1" name="y" editable') + FIGURE);
    expect(shown(element)).to.equal('80.02');
    expect(words(part(element, 'notice'))).to.contain('Only a tuning');
  });

  it('is replaced by what is typed after a click', async () => {
    const element = await mount(value('for="fig" name="gravity" editable') + FIGURE);
    await click(inside(element, 'input'));
    await press(...'300');
    expect(find('gap-flight').gravity).to.equal(300);
  });

  it('never gives room back while its number moves', async () => {
    const game = await mount(`<gap-flight loop stages="fall">${value('name="y"')}</gap-flight>`);
    const lengths = [];
    for (let i = 0; i < 9; i++) {
      clock.play(0.13);
      await rendered();
      lengths.push(inside(game.firstChild, '.number').textContent.length);
    }
    expect(lengths).to.deep.equal([...lengths].sort());
  });

  for (const [attributes, notice] of [
    ['for="other" name="y"', 'for="other" names no <gap-flight>'],
    ['for="fig" name="height"', 'name takes one of tick'],
    ['for="fig"', 'needs a name'],
    ['for="gap-flight-2" name="y"', 'names no <gap-flight>'],
  ]) {
    it(`keeps its fallback, and says why: ${attributes}`, async () => {
      const element = await mount(value(attributes) + FIGURE);
      expect([
        words(part(element, 'notice')).includes(notice),
        Boolean(inside(element, 'slot')),
      ]).to.deep.equal([true, true]);
    });
  }

  describe('when editable', () => {
    let [element, game, input] = [];
    beforeEach(async () => {
      element = await mount(
        `<p>A gravity of ${value('for="fig" name="gravity" editable')}.</p><gap-flight id="fig" at="10"></gap-flight>`,
      );
      [game, input] = [find('gap-flight'), inside(element, 'input')];
    });

    it('is dragged, typed, and changed by the arrow keys, and the figure follows', async () => {
      await hover(input);
      await mouseDown();
      await hover(input, [0.5 + 52 / input.offsetWidth, 0.5]);
      await mouseUp();
      expect([game.gravity, input.value]).to.deep.equal([500, '500']);
      await typeInto(input, '1000,5');
      await press('ArrowDown');
      expect([game.gravity, game.snapshot.tick, game.snapshot.y]).to.deep.equal([
        990.5, 10, 116.9525,
      ]);
      await expectAccessible(element);
      game.reset();
      await rendered();
      expect(input.value).to.equal('400');
    });

    it('leaves no part of a refused number in force, and has a way back to the markup', async () => {
      await typeInto(input, '5000');
      expect(game.gravity).to.equal(400);
      await press('Backspace');
      await element.updateComplete;
      expect(game.gravity).to.equal(500);
      await click(inside(element, 'button'));
      await rendered();
      expect([game.gravity, input.value, inside(element, 'button').hidden]).to.deep.equal([
        400,
        '400',
        true,
      ]);
    });

    it('says what it takes, and goes back to the value in use', async () => {
      await typeInto(input, 'x');
      expect([game.gravity, words(inside(element, '#message'))]).to.deep.equal([
        400,
        'Type a number from 0 to 4000, with at most 1 decimal.',
      ]);
      await press('Tab');
      expect([input.value, words(inside(element, '#message'))]).to.deep.equal(['400', '']);
    });
  });
});
