import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { FlightRun } from '../../src/hosts/core.js';
import { rendered, until } from '../support/clock.js';
import { click, press } from '../support/input.js';
import { allInside, find, mount, part, words } from '../support/page.js';

const FIGURE =
  '<gap-flight id="fig" replay="29 123 217 309 379" at="100" gravity="400"></gap-flight>';
const SPACER = '<div style="height: 3000px"></div>';

describe('a link from the prose', () => {
  afterEach(() => history.replaceState(history.state, '', location.href.split('#')[0]));

  async function follow(link) {
    await click(link);
    await until(() => location.hash === link.hash);
    await rendered();
  }

  it('sets attributes on top of the markup and of no earlier link, every time, until Reset', async () => {
    const game = await mount(
      `<a href="#fig?at=417&amp;amp;show=hitboxes+trail">One</a> <a href="#fig?gravity=390">Two</a>${FIGURE}`,
    );
    const markup = game.outerHTML;
    await follow(find('a'));
    expect([game.snapshot.tick, game.show]).to.deep.equal([417, ['hitboxes', 'trail']]);
    game.step();
    await follow(find('a'));
    expect(game.snapshot.tick).to.equal(417);
    await follow(find('a + a'));
    expect([game.snapshot.tick, game.show, game.gravity, scrollY]).to.deep.equal([100, [], 390, 0]);
    await click(part(game, 'reset'));
    expect(game.outerHTML).to.equal(markup);
  });

  it('works on load, from the address bar and by Back, and scrolls only to a field out of view', async () => {
    history.replaceState(history.state, '', '#fig?at=7');
    const game = await mount(SPACER + FIGURE + SPACER);
    expect(game.snapshot.tick).to.equal(7);
    expect(part(game, 'field').getBoundingClientRect().bottom).to.be.closeTo(innerHeight, 2);
    const top = scrollY;
    location.hash = '#fig?at=9';
    await until(() => game.snapshot.tick === 9);
    expect(scrollY).to.equal(top);
    history.back();
    await until(() => game.snapshot.tick === 7);
  });

  it('loads nothing, keeps its words as text, and names what it cannot set', async () => {
    const game = await mount(
      `<a href="#fig?flyer-src=/x.png&gravty=1&onclick=alert(1)&at=<img>">One</a>${FIGURE}`,
    );
    await follow(find('a'));
    expect(game.getAttributeNames()).to.deep.equal(['id', 'replay', 'at', 'gravity']);
    expect(
      allInside(game, '[part=notice]').map((notice) => words(notice).slice(0, 46)),
    ).to.deep.equal([
      'at="<img>" cannot be read, so the default is u',
      'flyer-src="/x.png" was ignored: a link cannot ',
      'gravty="1" was ignored: write gravity, after a',
      'onclick="alert(1)" was ignored: a link cannot ',
    ]);
  });

  it('leaves a game that plays, and a way back to the markup, whatever it says', async () => {
    const game = await mount(FIGURE);
    const markupOf = () =>
      Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]));
    const markup = markupOf();
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('', '7', '120 80', 'random', 'cells', 'fall', 'none', 'scenic', '%'),
    );
    const names = fc.oneof(fc.constantFrom(...game.constructor.observedAttributes), fc.string());
    const property = fc.asyncProperty(
      fc.array(fc.tuple(names, text), { maxLength: 6 }),
      async (pairs) => {
        // Browsers limit how often a page may navigate, so the link is in the address already, or a router's.
        const link = Object.assign(document.createElement('a'), {
          href: `#fig?${pairs.map((pair) => pair.join('=')).join('&')}`,
        });
        link.onclick = (event) => event.preventDefault();
        game.after(link);
        link.click();
        link.remove();
        await game.updateComplete;
        expect(() => new FlightRun(game.options).step(5)).not.to.throw();
        expect(game.flyerSrc).to.equal(null);
        game.reset();
        expect([markupOf(), game.snapshot.tick]).to.deep.equal([markup, 100]);
      },
    );
    await fc.assert(property, { seed: 14, numRuns: 150 });
  });

  it('puts each worked flight of the reading copy in the game beside it, whatever its markup', async () => {
    await mount(
      '<gap-flight></gap-flight><gap-flight rules="cells" seed="1" loop><gap-flight-reading slot="reading"></gap-flight-reading></gap-flight>',
    );
    const game = find('gap-flight + gap-flight');
    const moments = [];
    for (const link of allInside(find('gap-flight-reading'), 'a[href^="#gap-flight"]')) {
      link.focus();
      await press('Enter');
      await until(() => location.hash === link.hash);
      await rendered();
      moments.push(`${game.snapshot.tick} ${game.snapshot.state} ${game.snapshot.score}`);
      expect(part(game, 'notice')).to.equal(null);
    }
    expect(moments).to.deep.equal([
      '20 paused 0',
      '50 paused 0',
      '10 paused 0',
      '75 lost 0',
      '342 paused 0',
      '343 lost 0',
      '417 paused 0',
      '418 paused 1',
      '418 lost 0',
    ]);
    expect(find('gap-flight').snapshot.state).to.equal('ready');
  });
});
