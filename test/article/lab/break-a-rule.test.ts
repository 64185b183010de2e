import { expect } from '@open-wc/testing';
import { rendered, until } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { lacks } from '../../support/engine.js';
import { click, hold, keyDown, keyUp, press } from '../../support/input.js';
import {
  allInside,
  control,
  find,
  inside,
  mount,
  part,
  record,
  resultsOf,
  use,
  words,
} from '../../support/page.js';

useDisplay();

const PARTINGS = {
  'Key repeat as flaps': /tick 56\. .* velocity is −176 where it should be −76\./,
  'A flap that adds': /tick 21\. .* velocity is −276 where it should be −176\./,
  'A point per block': /tick 418\. .* score of 2 where it should have 1\./,
  'Scoring before collision': /tick 418\. .* score of 1 where it should have 0\./,
  'End-of-step collision only': /tick 343\. The right game .* is lost, and the wrong game flies on/,
  'One step per display frame': /tick 1\. .* taken 2 steps, and the right one only 1\./,
};

describe('the lab: break a rule', () => {
  const LAB = '<gap-flight-lab></gap-flight-lab>';
  const verdictOf = (lab) => words(inside(lab, '#break [role=status]'));

  it('finds the first tick at which each wrong rule parts from the right one', async () => {
    const lab = await mount(LAB);
    const select = control(lab, 'The wrong rule');
    for (const [title, parting] of Object.entries(PARTINGS)) {
      expect(words(select.selectedOptions[0])).to.equal(title);
      expect(verdictOf(lab)).to.match(parting);
      expect(allInside(lab, '#break td [data-bad]')).not.to.have.length(0);
      control(lab, 'Tick').focus();
      await press('ArrowLeft');
      expect(allInside(lab, '#break td [data-bad]')).to.have.length(0);
      select.focus();
      await press('ArrowDown');
    }
  });

  it('runs on past the parting, and shows the wrong line and the right one', async () => {
    const lab = await mount(LAB);
    control(lab, 'Tick').focus();
    await press('End');
    await rendered();
    expect(resultsOf(inside(lab, '#break gap-flight'))).to.deep.equal([
      'Score 0, lost at 1.22 s',
      'Score 0',
    ]);
    expect(allInside(lab, '#break tbody tr').map((row) => [...row.cells].map(words)))
      .to.deep.include(['State', 'Paused', 'Lost'])
      .and.deep.include(['Score', '0', '0']);
    expect(allInside(lab, '#break pre').map(words)).to.deep.equal([
      'if (!event.repeat) flap(bird);',
      'flap(bird);',
    ]);
  });

  it('says Ready in its table after Fly it yourself, and Running only in flight', async () => {
    const lab = await mount(LAB);
    const game = inside(lab, '#break gap-flight');
    const states = () => [...inside(lab, '#break tbody tr').cells].map(words);
    await use(game, 'Fly it yourself');
    await rendered();
    expect(states()).to.deep.equal(['State', 'Ready', 'Ready']);
    await use(game, 'Start');
    await rendered();
    expect(states()).to.deep.equal(['State', 'Running', 'Running']);
  });

  it('has a slider and a table that follow the picture as it plays', async () => {
    const lab = await mount(LAB);
    const game = inside(lab, '#break gap-flight');
    control(lab, 'The wrong rule').focus();
    await press('End');
    game.scrollIntoView();
    await rendered();
    await click(part(game, 'resume'));
    display.play(0.5);
    await press('p');
    await rendered();
    const ticks = [game.lastElementChild, game].map(({ snapshot }) => String(snapshot.tick));
    expect(ticks).to.deep.equal(['51', '74']);
    expect(
      allInside(lab, '#break tbody tr').map((row) => [...row.cells].map(words)),
    ).to.deep.include(['Steps taken', ...ticks]);
    expect(control(lab, 'Tick').value).to.equal('51');
  });

  it('lets the reader watch the wrong game, and fly it, unheard by the page', async function () {
    if (lacks.keyRepeat) this.skip();
    const game = inside(await mount(LAB), '#break gap-flight');
    const heard = record(document, 'gap-flight-state', 'gap-flight-flap', 'gap-flight-update');
    game.scrollIntoView();
    await click(part(game, 'resume'));
    display.play(2);
    expect(game.snapshot.loss.cause).to.equal('ceiling');

    await click(part(game, 'own'));
    await press(' ');
    const flaps = record(game, 'gap-flight-flap');
    await hold(' ', 3);
    expect([flaps.length, heard.length]).to.deep.equal([4, 0]);
  });

  it('follows the address bar and Back, and leaves a Ctrl-click to the browser', async () => {
    const lab = await mount(`<a href="#break-flap-adds">Adds</a>${LAB}`);
    const chosen = () => control(lab, 'The wrong rule').value;
    // The browser would open a tab.
    const clicks = record(window, 'click');
    window.addEventListener('click', (event) => event.preventDefault(), { once: true });
    await keyDown('Control');
    await click(find('a'));
    await keyUp('Control');
    expect([clicks.length, chosen()]).to.deep.equal([1, 'key-repeat']);

    for (const name of ['end-of-step', 'point-per-block']) {
      location.hash = `#break-${name}`;
      await until(() => chosen() === name);
    }
    history.back();
    await until(() => chosen() === 'end-of-step');
    history.back();
    await until(() => location.hash === '');
  });

  it("is linked from the reading copy's opening, where the page has a lab", async () => {
    const linksOf = (reading) => allInside(reading, 'a[href^="#"]');
    expect(linksOf(await mount('<gap-flight-reading></gap-flight-reading>'))).to.have.length(0);
    const links = linksOf(await mount(`<gap-flight-reading></gap-flight-reading>${LAB}`));
    expect(new Set(links.map(({ hash }) => hash)).size).to.equal(6);
    await click(links[2]);
    const lab = find('gap-flight-lab');
    await rendered();
    expect(verdictOf(lab)).to.match(PARTINGS['Scoring before collision']);
    expect(inside(lab, '#break').getBoundingClientRect().top).to.be.closeTo(0, 2);
    expect([lab.shadowRoot.activeElement.id, location.hash]).to.deep.equal([
      'bug',
      '#break-score-first',
    ]);
    history.back();
    await until(() => window.scrollY === 0);
  });
});
