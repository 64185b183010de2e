import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { FlightRun } from '../../../src/entries/core.js';
import { rendered, until } from '../../support/clock.js';
import { click, press } from '../../support/input.js';
import { allInside, find, mount, openOptions, part, words } from '../../support/page.js';

const FIGURE =
  '<gap-flight id="fig" replay="29 123 217 309 379" at="100" gravity="400"></gap-flight>';
const SPACER = '<div style="height: 3000px"></div>';

describe('a link from the prose', () => {
  afterEach(() => history.replaceState(history.state, '', location.href.split('#')[0]));

  async function follow(link) {
    link.scrollIntoView({ block: 'nearest' });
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

  it('never writes the markup, and nor does a tuning or Speed', async () => {
    const game = await mount(`<a href="#fig?gap-height=90">One</a>${FIGURE}`);
    const markup = game.outerHTML;
    await follow(find('a'));
    game.tune({ gravity: 900 });
    await openOptions(game);
    part(game, 'speed').focus();
    await press('ArrowDown');
    expect([game.gapHeight, game.gravity, game.playbackRate]).to.deep.equal([90, 900, 0.75]);
    expect(game.outerHTML).to.equal(markup);
    game.gravity = 400;
    expect(game.options).to.include({ gravity: 400, gapHeight: 90 });
  });

  it('shows a moment as a still, even on a loop that ends there', async () => {
    const game = await mount(
      '<a href="#fig?at=412">One</a><gap-flight id="fig" replay="29 123 217 309 379" until="412" loop></gap-flight>',
    );
    await follow(find('a'));
    expect([game.snapshot.tick, game.loop, part(game, 'notice')]).to.deep.equal([412, false, null]);
  });

  it('is undone by Back, wherever that leads, and not by going on', async () => {
    const game = await mount(
      `<a href="#top">Top</a> <a href="#fig?at=7">One</a> <a href="#other?at=9">Two</a>${FIGURE}${FIGURE.replace('fig', 'other')}`,
    );
    const ticks = () => [game, find('#other')].map(({ snapshot }) => snapshot.tick).join();
    const travel = async (steps, hash) => {
      history.go(steps);
      await until(() => location.hash === hash);
      await rendered();
      return ticks();
    };
    for (const link of find('a').parentNode.querySelectorAll('a')) await follow(link);
    expect([
      ticks(),
      await travel(-1, '#fig?at=7'),
      await travel(-1, '#top'),
      await travel(1, '#fig?at=7'),
    ]).to.deep.equal(['7,9', '7,100', '100,100', '7,100']);
    await follow(find('a'));
    expect(ticks()).to.equal('7,100');
  });

  it('works with an encoded id, under a base, and where the page stops the click', async () => {
    const game = await mount(
      `<a href="#ca%c3%adda?at=7">One</a> <a href="#caída?at=9">Two</a>${FIGURE.replace('fig', 'caída')}`,
    );
    const base = Object.assign(document.createElement('base'), { href: '/elsewhere/' });
    find('a').before(base);
    await follow(find('a'));
    base.remove();
    expect(game.snapshot.tick).to.equal(7);
    find('a + a').onclick = (event) => (event.preventDefault(), event.stopPropagation());
    await click(find('a + a'));
    await until(() => game.snapshot.tick === 9);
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
        const { generation } = game.snapshot;
        link.onclick = (event) => event.preventDefault();
        game.after(link);
        link.click();
        link.remove();
        await until(() => game.snapshot.generation > generation);
        expect(markupOf()).to.deep.equal(markup);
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
      ...['0 paused 0', '260 paused 0'],
      ...['20 paused 0', '20 paused 0', '21 paused 0'],
      ...['10 paused 0', '0 paused 0', '10 paused 0', '20 paused 0', '75 lost 0'],
      // The edge cases of the gap.
      ...['0 paused 0', '0 paused 0', '0 lost 0', '0 paused 0', '0 lost 0'],
      ...['0 paused 0', '0 paused 0', '0 paused 0', '342 paused 0', '343 lost 0'],
      // Those of the point.
      ...['0 paused 0', '0 paused 1', '1 paused 1', '0 lost 0'],
      ...['417 paused 0', '418 paused 1', '417 paused 0', '418 lost 0'],
    ]);
    expect(find('gap-flight').snapshot.state).to.equal('ready');
  });
});
