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

  it('gives the top of a flap, also where the step that ends the rise moves down', async () => {
    const game =
      '<gap-flight id="fig" rules="per-frame" gravity="4" flap-velocity="-5"></gap-flight>';
    expect(shown(await mount(value('for="fig" name="flap-height"') + game))).to.equal('1');
  });

  it('finds a game by its place, and says what cannot be editable', async () => {
    const element = await mount(value('for="gap-flight-1" name="y" editable') + FIGURE);
    expect(shown(element)).to.equal('80.02');
    expect(words(part(find('#fig'), 'notice'))).to.contain('can be editable');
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
    it(`keeps its fallback, and has the figure say why: ${attributes}`, async () => {
      const element = await mount(value(attributes) + FIGURE);
      const game = find('#fig');
      expect(words(part(game, 'notice')))
        .to.contain('<gap-flight-value')
        .and.contain(notice);
      expect([part(element, 'notice'), Boolean(inside(element, 'slot'))]).to.deep.equal([
        null,
        true,
      ]);
      element.remove();
      await game.updateComplete;
      expect(part(game, 'notice')).to.equal(null);
    });
  }

  it('says itself that the page has no game', async () => {
    expect(words(part(await mount(value('name="y"')), 'notice'))).to.contain('Put this inside');
  });

  const textsOf = async (game, attributes) => {
    await mount(`<p>${attributes.map((each) => value(`for="fig" ${each}`)).join('')}</p>${game}`);
    return [...find('p').children].map((element) => words(part(element, 'value')));
  };
  const named = (names) => names.split(' ').map((name) => `name="${name}"`);

  it('gives the edges, the verdict, the settings and each ghost, and a dash for what is not there', async () => {
    const game = `<gap-flight id="fig" start-y="79" start-pair-x="60" at="0">
      <gap-flight-ghost start-y="144" gravity="9.81"></gap-flight-ghost></gap-flight>`;
    expect(
      await textsOf(
        game,
        named(
          'state verdict bottom depth pair.x pair.right pair.gap-top pair.gap-bottom start-y fps',
        ),
      ),
    ).to.deep.equal([
      'Lost',
      '1 px into the upper block',
      '95',
      '1',
      '60',
      '96',
      '80',
      '160',
      '79',
      '–',
    ]);
    expect(
      await textsOf(game, named('ghost1.y ghost1.verdict ghost1.gravity ghost1.depth ghost2.y')),
    ).to.deep.equal(['144', 'Safe, touching the lower block', '9.81', '–', '–']);
  });

  it('scales a number, and fixes its decimals', async () => {
    expect(
      await textsOf('<gap-flight id="fig" rules="fixed-point" seed="1" at="2"></gap-flight>', [
        'name="y" scale="16"',
        'name="y" digits="1"',
        'name="gravity" digits="2"',
        'name="time" scale="1000"',
      ]),
    ).to.deep.equal(['2991', '186.9', '5.00', '60']);
  });

  it("lets the reader choose the tick, and keeps it when they change a rule set's own tuning", async () => {
    await mount(`<p>${value('for="fig" name="tick" editable')}
      ${value('for="fig" name="gravity" editable="slider"')}</p>
      <gap-flight id="fig" rules="per-frame" seed="1" at="1"></gap-flight>`);
    const [tick, gravity] = find('p').children;
    await typeInto(inside(tick, 'input'), '4');
    const slider = part(gravity, 'slider');
    expect([slider.min, slider.max, slider.ariaLabel]).to.deep.equal([
      '0',
      '0.7',
      'Gravity (px/tick²)',
    ]);
    slider.focus();
    await press('End');
    await rendered();
    expect(find('#fig').snapshot).to.include({ tick: 4, y: 207 });
    expect([slider.max, part(gravity, 'input').value]).to.deep.equal(['0.7', '0.7']);
    await expectAccessible(gravity);
  });

  it('stays between min and max, in the units that it shows', async () => {
    const element = await mount(
      value('for="fig" name="spawn-interval" scale="100" min="100" max="300" editable="slider"') +
        FIGURE,
    );
    await typeInto(part(element, 'input'), '150');
    expect(find('#fig').spawnInterval).to.equal(1.5);
    await press('0');
    expect(words(inside(element, '#message'))).to.contain('from 100 to 300');
    part(element, 'slider').focus();
    await press('End');
    expect(find('#fig').spawnInterval).to.equal(3);
  });

  it("has a slider that covers the author's ends, or else a useful range, and that stays in its place", async () => {
    const sliders = ['name="gravity" min="0" max="4000"', 'name="flap-velocity"', 'name="start-y"'];
    await mount(
      `${sliders.map((each) => value(`for="fig" editable="slider" ${each}`)).join('<br>')}${FIGURE}`,
    );
    const inputs = [...find('#fig').parentNode.querySelectorAll('[editable]')].map((each) =>
      part(each, 'slider'),
    );
    expect(inputs.map(({ min, max, step }) => `${min} ${max} ${step}`)).to.deep.equal([
      '0 4000 10',
      '-360 0 5',
      '0 224 1',
    ]);
    const { left } = inputs[0].getBoundingClientRect();
    inputs[0].focus();
    await press('End');
    await rendered();
    expect(inputs[0].getBoundingClientRect().left).to.be.closeTo(left, 0.5);
  });

  it('never puts the ball inside a brick', async () => {
    const element = await mount(
      `${value('for="fig" name="start-y" editable')}<gap-flight-bricks id="fig" start-x="50" at="0"></gap-flight-bricks>`,
    );
    await typeInto(part(element, 'input'), '70');
    expect(words(inside(element, '#message'))).to.contain('does not allow');
    await typeInto(part(element, 'input'), '84');
    await press('ArrowDown');
    expect([find('#fig').snapshot.y, part(find('#fig'), 'notice')]).to.deep.equal([84, null]);
  });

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
      await hover(input, [0.5 + 42 / input.offsetWidth, 0.5]);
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

    it('goes back only as far as the last Enter', async () => {
      await typeInto(input, '420');
      await press('Enter');
      await typeInto(input, '9999');
      expect(game.gravity).to.equal(420);
    });

    it('says what it takes, and goes back to the value in use', async () => {
      await typeInto(input, 'x');
      expect([game.gravity, words(inside(element, '#message'))]).to.deep.equal([
        400,
        'Type a number from 0 to 4000, with at most 2 decimals.',
      ]);
      await press('Tab');
      expect([input.value, words(inside(element, '#message'))]).to.deep.equal(['400', '']);
    });
  });
});
