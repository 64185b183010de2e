import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PACK_CODES } from '../../../src/integrations/embed/table.js';
import { Language } from '../../../src/ui/words/language.js';
import { packs } from '../../../src/ui/words/packs.js';
import { judge } from '../../../src/school/workshop/checker/check.js';
import { isUnwritten } from '../../../src/school/workshop/saving/authorship.js';
import { starterIn, STEP_NAMES, STEPS } from '../../../src/school/workshop/steps/index.js';

const ENGLISH = JSON.parse(readFileSync('dist/lang/en.workshop.json', 'utf8'));

const valuesAndCodeIn = (phrase) =>
  [/\{\w+\}/g, /`[^`]*`/g].map((pattern) =>
    [...new Set((phrase.other ?? phrase).match(pattern))].sort(),
  );

for (const code of PACK_CODES) {
  await import(`../../../src/school/locales/${code}.js`);
  const pack = packs.get(code);

  test(`the ${code} pack keeps every value and every piece of code`, () => {
    for (const [name, phrase] of Object.entries(ENGLISH))
      assert.deepEqual(valuesAndCodeIn(pack[name]), valuesAndCodeIn(phrase), name);
  });

  test(`a starter with its comments in ${code} is untouched, and gets the same verdict`, async () => {
    for (const step of STEP_NAMES) {
      const source = starterIn(new Language(code, pack), step);
      assert.notEqual(source, STEPS[step].starter);
      assert.ok(isUnwritten(step, source));
      const summaryOf = async (text) =>
        (await judge(step, { [step]: text }, { isQuick: true })).summary;
      assert.deepEqual(await summaryOf(source), await summaryOf(STEPS[step].starter));
    }
  });
}
