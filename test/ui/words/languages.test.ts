import { expect } from '@open-wc/testing';
import '../../../src/locales/de.js';
import '../../../src/locales/es.js';
import '../../../src/locales/fr.js';
import '../../../src/locales/ja.js';
import { clock, rendered, until } from '../../support/clock.js';
import { click, press, typeInto } from '../../support/input.js';
import {
  allInside,
  expectAccessible,
  expectNoSidewaysScroll,
  factsOf,
  find,
  inside,
  mount,
  part,
  words,
} from '../../support/page.js';
import { EVERY_STATE, tableOf } from './support.js';

const CLIP = 'replay="29 123 217 309 379" at="418"';
const startOf = (game) => [words(part(game, 'start')), inside(game, '.region').lang];
const noticesOf = (game) => allInside(game, '[part=notice]').map(words);

describe("an article's language", () => {
  for (const [lang, expected] of [
    ['es', ['Empezar', 'es']],
    ['es-MX', ['Empezar', 'es-mx']],
    [' DE_at ', ['Start', 'de-at']],
    ['ja-JP-u-ca-japanese', ['スタート', 'ja-jp']],
    ['it', ['Start', 'en']],
    ['est', ['Start', 'en']],
    ['español!', ['Start', 'en']],
    ['', ['Start', 'en']],
  ]) {
    it(`lang="${lang}" gives ${expected[0]}, marked as ${expected[1]}`, async () => {
      const game = await mount(
        `<div lang="fr"><div lang="${lang}"><gap-flight></gap-flight></div></div>`,
      );
      expect(startOf(game)).to.deep.equal(expected);
    });
  }

  it('is followed as it changes, through a shadow root and a move, with the flight untouched', async () => {
    await mount('<div lang="es"></div><p lang="ja"></p>');
    const root = find('div').attachShadow({ mode: 'open' });
    root.innerHTML = '<gap-flight></gap-flight>';
    const game = root.firstChild;
    await rendered();
    game.step(20);
    await rendered();
    const { snapshot } = game;
    expect(words(inside(game, '.live'))).to.equal('En pausa.');
    find('div').lang = 'fr';
    await rendered();
    expect([...startOf(game), words(inside(game, '.live'))]).to.deep.equal(['Démarrer', 'fr', '']);
    find('p').append(game);
    await rendered();
    expect([startOf(game)[0], game.snapshot]).to.deep.equal(['スタート', snapshot]);
  });

  it('sets the numbers and the plurals, and two can share a page', async () => {
    const figure = (lang) =>
      `<gap-flight lang="${lang}" ${CLIP}><gap-flight-inspector></gap-flight-inspector></gap-flight>`;
    const spain = await mount(['es', 'es-MX', 'fr'].map(figure).join(''));
    const [mexico, france] = [spain.nextElementSibling, find('[lang=fr]')];
    expect(await factsOf(spain)).to.include({
      Tiempo: '4,18 s',
      'y (px)': '79,76',
      'Velocidad (px/s)': '−24',
    });
    expect(await factsOf(mexico)).to.include({ Tiempo: '4.18 s' });
    const points = (game) => words(inside(game.firstChild, '.legend .points'));
    expect([points(spain), points(france)]).to.deep.equal(['0 puntos', '0 point']);
  });

  it('changes no attribute, snapshot or copied moment', async () => {
    const seen = [];
    for (const lang of ['en', 'de']) {
      const game = await mount(
        `<div lang="${lang}"><gap-flight ${CLIP}><gap-flight-inspector only="copy"></gap-flight-inspector><gap-flight-value name="spawn-interval" editable></gap-flight-value></gap-flight></div>`,
      );
      const input = inside(game.lastChild, 'input');
      input.focus();
      await press('ArrowUp');
      expect(input.value).to.match(lang === 'de' ? /^2,\d+$/ : /^2\.\d+$/);
      await typeInto(input, input.value);
      inside(game.firstChild, 'button').scrollIntoView();
      await click(inside(game.firstChild, 'button'));
      await until(() => inside(game.firstChild, 'textarea').value);
      seen.push([
        game.getAttribute('spawn-interval'),
        game.snapshot,
        inside(game.firstChild, 'textarea').value,
      ]);
    }
    expect(seen[1]).to.deep.equal(seen[0]);
  });

  for (const lang of ['es', 'de', 'fr', 'ja']) {
    it(`fits a screen of 320 px in ${lang}, with nothing cut off`, async () => {
      await mount(`<div lang="${lang}" style="width: 290px">${EVERY_STATE}</div>`);
      for (const element of find('div').querySelectorAll('*')) {
        expectNoSidewaysScroll(element);
        // Inline text cuts nothing off and has a client size of 0, but Firefox gives it a scroll size.
        const isCut = (node) =>
          getComputedStyle(node).display !== 'inline' &&
          (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 2);
        const boxes = allInside(
          element,
          '.region:not([data-panel=none]) button, .transport button, dd span, .prompt, .controls, .field',
        );
        expect(boxes.filter(isCut).map(words)).to.deep.equal([]);
      }
      await expectAccessible(find('gap-flight'));
    });

    it(`moves no compact button when a label changes in ${lang}`, async () => {
      const game = await mount(
        `<div lang="${lang}" style="width: 240px"><gap-flight-bricks data-controls="compact"></gap-flight-bricks></div>`,
      );
      const places = new Set();
      for (const method of ['reset', 'launch', 'pause']) {
        game[method]();
        await game.updateComplete;
        places.add(part(game, 'left').offsetLeft);
      }
      expect(places.size).to.equal(1);
    });

    it(`keeps one row of buttons and one height in ${lang}, with most of that for the field`, async () => {
      const game = await mount(
        `<div lang="${lang}" style="width: 328px"><gap-flight></gap-flight></div>`,
      );
      const heights = new Set([game.offsetHeight]);
      game.pilot = ({ tick }) => tick < 500 && tick % 90 === 30;
      while (game.snapshot.state !== 'lost') {
        game.step(35);
        await game.updateComplete;
        heights.add(game.offsetHeight);
      }
      expect([heights.size, part(game, 'controls').offsetHeight]).to.deep.equal([1, 44]);
      expect(part(game, 'field').offsetHeight / game.offsetHeight).to.be.at.least(0.58);
    });
  }
});

describe("an author's table of phrases", () => {
  it('rewords one phrase of English or of a pack, as text, from anywhere in the page', async () => {
    const game =
      await mount(`<gap-flight at="9"></gap-flight><gap-flight lang="es-MX" at="9"></gap-flight>
      ${tableOf('es-MX', { 'flight.start': 'Ándale' })}${tableOf('es', { 'flight.start': 'Dale', 'flight.pair': 'tubo {number}' })}
      ${tableOf('en', { 'flight.pair': '<b>pipe {number} $&' })}`);
    const said = (each) => [
      inside(each, 'dt[title]').title,
      words(part(each, 'start')),
      words(part(each, 'reset')),
    ];
    expect(said(game)).to.deep.equal(['generation 1/<b>pipe 1 $&', 'Start', 'Reset']);
    expect(said(game.nextElementSibling)).to.deep.equal([
      'generación 1/tubo 1',
      'Ándale',
      'Reiniciar',
    ]);
  });

  it('gets a notice if it is in the article, and no game has its language', async () => {
    const game = await mount(
      `${tableOf('pl', { 'flight.start': 'Start' })}<gap-flight></gap-flight>`,
    );
    expect(noticesOf(game)).to.deep.equal([
      'A table of phrases was ignored: no game has lang="pl".',
    ]);
    game.lang = 'pl';
    await rendered();
    expect(noticesOf(game)).to.deep.equal([]);
  });

  it('adds a language, with its own plurals, and English for what it lacks', async () => {
    const flaps = { one: '{count} ruch', few: '{count} ruchy', other: '{count} ruchów' };
    const game = await mount(`<div lang="pl">${tableOf('pl', { 'inspector.timeline.flaps': flaps })}
      <gap-flight replay="9 50 120" at="130"><gap-flight-inspector></gap-flight-inspector></gap-flight></div>`);
    expect(allInside(game.firstChild, '.legend > span').map(words)).to.deep.equal([
      '3 ruchy',
      '0 points',
      'no loss',
    ]);
  });

  it('lays out a right-to-left language from the right, and leaves the field and the steering', async () => {
    const game = await mount(
      `<div lang="ar">${tableOf('ar', { 'bricks.launch': 'أطلق' })}<gap-flight-bricks></gap-flight-bricks></div>`,
    );
    const x = (name) => part(game, name).getBoundingClientRect().x;
    expect([x('launch') > x('pause'), x('left') < x('right')]).to.deep.equal([true, true]);
    await click(part(game, 'field'), [0.25, 0.5]);
    expect(game.snapshot.paddle).to.be.closeTo(80, 2);
  });

  for (const [table, notice] of [
    ['{ "flight.start": "Go", }', /^A table of phrases was ignored: ./],
    ['{ “flight.start”: “Go” }', /^A table of phrases was ignored: ./],
    ['["Go"]', /must be a JSON object/],
    ['null', /must be a JSON object/],
    [`"${'x'.repeat(200_000)}"`, /over 200000 characters/],
    ['{ "start": "Go" }', /no phrase called "start"/],
    ['{ "flight.constructor": "Go" }', /no phrase called "flight.constructor"/],
    ['{ "flight.start": 7 }', /"flight.start" was ignored: it must be text/],
    ['{ "flight.start": " " }', /it must be text/],
    ['{ "flight.start": { "other": "Go" } }', /it must be text/],
    ['{ "bricks.picture": { "one": "a brick" } }', /plural forms with "other"/],
    ['{ "flight.start": "Go {name}" }', /has no \{name\} to fill in/],
  ]) {
    it(`gives a notice, English and a game that plays, for ${table.slice(0, 45)}`, async () => {
      const game = await mount(
        `<div lang="it">${tableOf('it', table)}<gap-flight></gap-flight></div>`,
      );
      expect(noticesOf(game)).to.have.length(1);
      expect(noticesOf(game)[0]).to.match(notice);
      expect(startOf(game)).to.deep.equal(['Start', 'en']);
      await click(part(game, 'start'));
      clock.play(0.1);
      expect(game.snapshot.tick).to.equal(10);
    });
  }
});
