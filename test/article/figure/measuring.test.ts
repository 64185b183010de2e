import { expect } from '@open-wc/testing';
import { rendered, until } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { click, press } from '../../support/input.js';
import {
  expectAccessible,
  find,
  inside,
  mount,
  part,
  resultsOf,
  words,
} from '../../support/page.js';

useDisplay();

const isShown = (label) => part(label, 'label').hasAttribute('data-shown');

describe('a dimension line', () => {
  const label = (attributes, text = '') =>
    `<gap-flight-label ${attributes}>${text}</gap-flight-label>`;

  for (const [tag, attributes, ends, length] of [
    ['gap-flight', 'start-pair-x="100"', 'on="upper" to="lower"', '80 px'],
    ['gap-flight', 'start-pair-x="60" start-y="90.5"', 'to="upper"', '10.5 px'],
    ['gap-flight', '', 'on="10 10" to="40 50"', '50 px'],
    ['gap-flight', 'rules="cells" seed="1" start-pair-x="20"', 'on="upper" to="lower"', '7 cells'],
    ['gap-flight-bricks', 'start-x="86" start-y="86"', 'on="ball" to="brick9"', '4 px'],
  ])
    it(`gives the length of ${ends} with ${attributes}`, async () => {
      await mount(`<${tag} at="0" ${attributes}>${label(ends, ' ')}</${tag}>`);
      const element = find('gap-flight-label');
      expect([words(part(element, 'label')), isShown(element)]).to.deep.equal([length, true]);
    });

  it("follows the figure, and gives way to the author's words", async () => {
    const ends = 'on="upper" to="lower"';
    const game = await mount(
      `<gap-flight at="0" start-pair-x="100">${label(ends)}${label(ends, 'the gap')}</gap-flight>`,
    );
    game.tune({ gapHeight: 60 });
    await rendered();
    expect([...game.children].map((each) => words(part(each, 'label')))).to.deep.equal([
      '60 px',
      '',
    ]);
  });

  it('is like any label in being shown while a part of its target is in the picture', async () => {
    const game = await mount(
      `<gap-flight at="0" start-pair-x="100" view="60 0 45 34">${label('on="upper"', 'Upper')}${label('on="lower"', 'Lower')}</gap-flight>`,
    );
    expect([...game.children].map(isShown)).to.deep.equal([true, false]);
  });
});

describe('data-controls="scrub"', () => {
  const rowOf = (game) => inside(game, 'gap-flight-scrubber');
  const control = (game, name) => part(rowOf(game), name);
  const scrub = (attributes, children = '', tag = 'gap-flight') =>
    mount(`<${tag} data-controls="scrub" ${attributes}>${children}</${tag}>`);

  it('covers the whole stretch before it is played, in one row', async () => {
    const game = await scrub('replay="30 120" at="20" until="150"');
    const slider = control(game, 'slider');
    expect([slider.min, slider.max, display.requests.size]).to.deep.equal(['20', '150', 0]);
    expect(rowOf(game).offsetHeight).to.equal(44);
    slider.focus();
    await press('End');
    await click(control(game, 'back'));
    await rendered();
    expect([game.snapshot.tick, slider.ariaValueText]).to.deep.equal([149, 'Tick 149, 1.49 s']);
    await click(control(game, 'step'));
    await click(control(game, 'step'));
    expect(game.snapshot.tick).to.equal(150);
    await expectAccessible(game);
  });

  it('plays to the end, rests there, and plays again from the start', async () => {
    const game = await scrub('at="10" until="40"');
    await click(control(game, 'resume'));
    display.play(2);
    await rendered();
    expect([game.snapshot.tick, game.snapshot.state, display.requests.size]).to.deep.equal([
      40,
      'paused',
      0,
    ]);
    await press(' ');
    display.play(0.05);
    await press(' ');
    expect([game.snapshot.tick, display.requests.size]).to.deep.equal([15, 0]);
  });

  it('ends where play does, and keeps its tick when the reader changes a number', async () => {
    const game = await scrub('until="500"');
    const slider = control(game, 'slider');
    expect(slider.max).to.equal('75');
    slider.focus();
    await press('End');
    game.tune({ gravity: 4000 });
    await rendered();
    expect([slider.max, game.snapshot.state]).to.deep.equal(['24', 'lost']);
    game.tune({ gravity: 100 });
    await rendered();
    expect([slider.max, game.snapshot.tick]).to.deep.equal(['150', 75]);
  });

  it('never says of a flight that stands still that it is flying', async () => {
    const game = await scrub('stages="fall" until="50"', '<gap-flight-ghost></gap-flight-ghost>');
    expect(resultsOf(game)).to.deep.equal(['Not lost', 'Not lost']);
    await click(control(game, 'resume'));
    display.play(0.2);
    await rendered();
    expect(resultsOf(game)).to.deep.equal(['Flying', 'Flying']);
    display.play(1);
    await rendered();
    expect(resultsOf(game)).to.deep.equal(['Not lost', 'Not lost']);
  });

  it('has its thumb moved by a link to a moment, unless that lies beyond the slider', async () => {
    const game = await scrub('id="fig" at="5" until="50"');
    const slider = control(game, 'slider');
    const places = [];
    for (const tick of [30, 60]) {
      location.hash = `#fig?at=${tick}`;
      await until(() => slider.valueAsNumber === tick);
      places.push([slider.min, slider.max]);
    }
    history.replaceState(history.state, '', location.href.split('#')[0]);
    expect(places).to.deep.equal([
      ['5', '50'],
      ['60', '75'],
    ]);
  });

  it('serves bricks, and a loop', async () => {
    const game = await scrub('at="100" until="130" loop', '', 'gap-flight-bricks');
    display.play(1.4);
    await click(control(game, 'pause'));
    // It has played, rested, and begun again.
    expect(game.snapshot.tick).to.be.within(101, 110);
    control(game, 'slider').focus();
    await press('End');
    expect(game.snapshot.score).to.equal(1);
  });
});
