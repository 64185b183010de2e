import { chromiumOptions } from './chromium.mjs';
import { run } from './run.mjs';

// Finds or installs the browser first, so that a missing one is not lost among the results.
chromiumOptions();

// The component tests run from source and mostly wait for frames, so the rest runs beside them.
await Promise.all([run('npm run --silent test:components'), run('npm run --silent test:node')]);
console.log(process.exitCode ? '\nSome tests failed.' : '\nBoth suites passed.');
