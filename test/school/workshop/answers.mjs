// Beginners' answers. Their labels are a model's, made without sight of the checker.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = `${import.meta.dirname}/answers`;

function answersIn(file) {
  const text = readFileSync(`${FOLDER}/${file}`, 'utf8');
  if (file.endsWith('.json')) return JSON.parse(text);
  const pattern = /^=== (\w+) ?([\w-]*): (.*)\n([^]*?)(?=^=== |$(?![^]))/gm;
  return [...text.matchAll(pattern)].map(([, verdict, detail, cause, source]) => {
    return { step: file.replace('.txt', ''), verdict, detail, cause, source };
  });
}

/** `detail` is a wrong answer's mistake, or an error's line. `says` is a pattern for the message. */
export const ANSWERS = readdirSync(FOLDER).flatMap(answersIn);
