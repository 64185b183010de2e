// Runs `npm test`, or with the word `school`, `npm run test:school`.
import { readdirSync } from 'node:fs';
import { chromiumOptions } from './chromium.mjs';
import { run } from './run.mjs';

const suite = process.argv[2] ?? 'quick';
const FOLDERS = { quick: ['test/core', 'test/ui'], school: ['test/school'] };
const nodeTests = FOLDERS[suite].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.test.mjs'))
    .map((name) => `${folder}/${name}`),
);

// Finds or installs the browser first, so that a missing one is not lost among the results.
chromiumOptions();

// The component tests mostly wait for frames, so the rest runs beside them.
process.env.SUITE = suite;
await Promise.all([
  run('web-test-runner'),
  run(`npm run --silent test:node ${nodeTests.join(' ')}`),
]);
console.log(process.exitCode ? '\nSome tests failed.' : '\nAll tests passed.');
