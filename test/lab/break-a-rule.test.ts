import { expect } from '@open-wc/testing';
import { rendered, until } from '../support/clock.js';
import { click, press } from '../support/input.js';
import { allInside, control, find, inside, mount, words } from '../support/page.js';

const PARTINGS = {
  'Key repeat as flaps': /tick 56\. .* velocity is −176 where it should be −76\./,
  'A flap that adds': /tick 21\. .* velocity is −276 where it should be −176\./,
  'A point per block': /tick 418\. .* score of 2 where it should have 1\./,
  'Scoring before collision': /tick 418\. .* score of 1 where it should have 0\./,
  'End-of-step collision only': /tick 343\. The right game .* is lost, and the wrong game flies on/,
  'One step per display frame': /tick 3\. .* taken 4 steps, when only 3 are due\./,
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
