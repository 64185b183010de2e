import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { brickWords } from '../../../src/games/bricks/words.js';
import { readPhrases } from '../../../src/ui/settings/phrase-table.js';
import { Language } from '../../../src/ui/words/language.js';
import { FlightRun } from '../../../src/entries/core.js';
import { readSettings } from '../../../src/ui/settings/read-settings.js';
import { FLIGHT_SETTINGS } from '../../../src/games/flight/settings.js';
import { attributeNamesOf, attributeOf } from '../../../src/ui/settings/settings.js';
import { noticeOf } from '../../../src/ui/settings/notices.js';

const PIECES = [
  ...'0123456789-−+.,; \n"”e',
  'cells',
  'arc',
  'random',
  'fall',
  'pipes',
  'true',
  '__proto__',
];
const typed = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join('')),
);
const read = (attributes) => readSettings(FLIGHT_SETTINGS, Object.entries(attributes));

describe('the attribute parser', () => {
  it('turns any text into options that the core accepts, or into a notice', () => {
    const names = fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...attributeNamesOf(FLIGHT_SETTINGS)) },
      typed,
    );
    const property = fc.property(fc.dictionary(names, typed), (attributes) => {
      const { given, problems } = read(attributes);
      const options = Object.entries(given).filter(
        ([name]) =>
          !['at', 'until', 'loop', 'flapped', 'bug', 'fps'].includes(name) &&
          FLIGHT_SETTINGS[name].resetsRun,
      );
      expect(() => new FlightRun(Object.fromEntries(options)).step(3)).not.to.throw();
      for (const problem of problems) expect(noticeOf(problem)).to.contain(problem.attribute);
    });
    fc.assert(property, { seed: 8, numRuns: 1500 });
  });

  it('refuses oversized text for its length, unread', () => {
    for (const name of Object.keys(FLIGHT_SETTINGS).filter(
      (setting) => !['remember', 'seed'].includes(setting),
    )) {
      const { problems } = read({ [attributeOf(name)]: '1'.repeat(2_000_001) });
      expect(problems.map(({ fault }) => fault)).to.deep.equal(['too-long']);
    }
  });

  it('gets through the longest text that it does read', () => {
    // A pattern that backtracked would never finish these.
    for (const text of [
      '1'.repeat(1_999_999) + 'x',
      ' '.repeat(1_999_999) + 'x',
      '1,'.repeat(1_000_000),
    ]) {
      expect(
        read({ gravity: text, replay: text, show: text, rules: text }).problems,
      ).to.have.length(4);
    }
  });
});

describe("an author's table of phrases", () => {
  it('turns any text into phrases that can all be said, or into a notice', () => {
    const template = fc
      .array(fc.constantFrom('{count}', '{state}', '{x}', '{', '}', '$&', 'a', ' '))
      .map((pieces) => pieces.join(''));
    const forms = fc.dictionary(
      fc.constantFrom('one', 'few', 'other', 'other', '__proto__'),
      fc.oneof(template, fc.jsonValue()),
    );
    const names = fc.oneof(
      fc.constantFrom('bricks.picture', 'bricks.title', 'bricks.__proto__'),
      typed,
    );
    const tables = fc
      .dictionary(names, fc.oneof(template, forms, fc.jsonValue()), { maxKeys: 3 })
      .map(JSON.stringify);
    const property = fc.property(
      fc.oneof(typed, fc.json(), tables, tables),
      fc.nat(5),
      (text, count) => {
        const { phrases, notices } = readPhrases(text);
        const say = brickWords(new Language('pl', phrases));
        for (const said of [say('title'), say('picture', { state: 'Ready', count })])
          expect(said)
            .to.match(/\S/)
            .and.not.match(/undefined|\[object/);
        expect(Object.keys(phrases).length + notices.length > 0 || text.trim() === '{}').to.equal(
          true,
        );
      },
    );
    fc.assert(property, { seed: 8, numRuns: 1500 });
  });
});
