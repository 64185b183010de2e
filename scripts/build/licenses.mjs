import { readdirSync, readFileSync } from 'node:fs';

export const NOTICE =
  '/*! @license Gap Flight: MIT, Copyright 2026 the Gap Flight contributors. ' +
  'Lit: Copyright 2017 Google LLC, BSD-3-Clause. See LICENSES.txt. */';

/** The license of every other package in a chunk, in full, as each of them asks. */
export function licensesIn({ modules }) {
  const folders = Object.entries(modules).flatMap(([path, { renderedLength }]) =>
    renderedLength > 0 ? (path.match(/.*node_modules\/(?!@?lit)(@[^/]+\/)?[^/]+/)?.[0] ?? []) : [],
  );
  const packagesByText = new Map();
  for (const folder of new Set(folders)) {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const text = readFileSync(`${folder}/${file}`, 'utf8').trim();
    packagesByText.set(text, [
      ...(packagesByText.get(text) ?? []),
      folder.split('node_modules/').at(-1),
    ]);
  }
  return [...packagesByText]
    .map(([text, names]) => `/*! Includes ${names.join(', ')}: @license\n${text}\n*/\n`)
    .join('');
}
