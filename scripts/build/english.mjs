// Writes every phrase that can be translated, for an author to copy from.
import { writeFileSync } from 'node:fs';
import '../../src/entries/elements.js';
import '../../src/school/workshop/index.js';
import { ORIGINALS } from '../../src/ui/words/phrases.js';

export function writeEnglishPhrases() {
  const phrases = [...ORIGINALS].flatMap(([section, table]) =>
    Object.entries(table).map(([key, phrase]) => [`${section}.${key}`, phrase]),
  );
  for (const [file, isWorkshop] of [
    ['en.json', false],
    ['en.workshop.json', true],
  ]) {
    const own = phrases.filter(([name]) => name.startsWith('workshop.') === isWorkshop);
    writeFileSync(`dist/lang/${file}`, `${JSON.stringify(Object.fromEntries(own), null, 2)}\n`);
  }
}
