import { expect } from '@open-wc/testing';
import '../../../src/locales/de.js';
import '../../../src/locales/es.js';
import '../../../src/locales/fr.js';
import '../../../src/locales/ja.js';
import { packs } from '../../../src/ui/words/packs.js';
import { ORIGINALS } from '../../../src/ui/words/phrases.js';
import { rendered, until } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { typeInto } from '../../support/input.js';
import { allInside, find, inside, mount } from '../../support/page.js';
import { EVERY_STATE, tableOf } from './support.js';

useDisplay();

const ENGLISH = [...ORIGINALS].flatMap(([section, table]) =>
  Object.entries(table).map(([key, phrase]) => [`${section}.${key}`, phrase.other ?? phrase]),
);
const valuesIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

describe('the phrases', () => {
  for (const [code, pack] of packs) {
    it(`of the ${code} pack each use the values that the English does`, () => {
      for (const [name, english] of ENGLISH) {
        for (const text of pack[name].other ? Object.values(pack[name]) : [pack[name]])
          expect(valuesIn(text), name).to.deep.equal(valuesIn(english));
      }
    });
  }

  it('are all that is said: under a pseudo-language, no English is left in any state', async () => {
    // Each phrase is its number in brackets, with its values, so any word that shows came from elsewhere.
    const pseudo = ENGLISH.map(([name, text], index) => [
      name,
      `⟦${index}⟧ ${valuesIn(text).join(' ')}`,
    ]);
    await mount(`<div lang="eo">${tableOf('eo', Object.fromEntries(pseudo))}${EVERY_STATE}
      <gap-flight><gap-flight-value name="gravity" editable></gap-flight-value></gap-flight></div>`);
    const elements = [...find('div').querySelectorAll(':not(script)')];
    const heard = new Set();
    const listen = async () => {
      await rendered();
      for (const element of elements) {
        const parts = allInside(element, '[part=legend], [exportparts]');
        for (const node of [element, ...parts].flatMap((each) => allInside(each, ':not(style)'))) {
          const texts = [...node.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
          const names = ['aria-label', 'aria-valuetext', 'title', 'alt'].map((name) =>
            node.getAttribute(name),
          );
          for (const text of [...texts.map(({ data }) => data), ...names]) heard.add(text ?? '');
          if (node.lang) expect(node.lang).to.equal('eo');
        }
      }
    };

    await until(
      () =>
        !elements.some(({ shadowRoot }) =>
          shadowRoot.textContent.includes(
            `⟦${ENGLISH.findIndex(([name]) => name.endsWith('searching'))}⟧`,
          ),
        ),
    );
    await typeInto(inside(find('[editable]'), 'input'), 'x');
    await listen();
    for (const button of elements.flatMap((element) =>
      allInside(element, '#loss button:first-child, #copy button'),
    ))
      button.click();
    await listen();
    const games = elements.filter((element) => element.pause);
    for (const act of ['pause', 'reset', 'start', 'pause', 'resume']) {
      games.forEach((game) => game[act]());
      await listen();
    }
    games.forEach((game) => game.step(999));
    const bricks = find('gap-flight-bricks');
    bricks.scrollIntoView();
    for (let rounds = 0; rounds < 40; rounds++) {
      bricks.movePaddle(30);
      bricks.launch();
      bricks.resume();
      display.play(0.5);
      await listen();
    }

    const all = [...heard].join('\n');
    expect(all.match(/[a-z]{2,}/gi)).to.equal(null);
    const said = ENGLISH.filter((_, index) => all.includes(`⟦${index}⟧`));
    expect(said.length / ENGLISH.length).to.be.above(0.85);
  });
});
