// Writes every phrase that can be translated, for an author to copy from.
import { writeFileSync } from 'node:fs';
import '../dist/modules/hosts/elements.js';
import { ORIGINALS } from '../dist/modules/words/phrases.js';

const phrases = [...ORIGINALS].flatMap(([section, table]) =>
  Object.entries(table).map(([key, phrase]) => [`${section}.${key}`, phrase]),
);
writeFileSync('dist/lang/en.json', `${JSON.stringify(Object.fromEntries(phrases), null, 2)}\n`);
