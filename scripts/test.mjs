import { chromiumOptions } from './chromium.mjs';
import { run } from './run.mjs';

// Finds or installs the browser once, before two suites both want it.
chromiumOptions();

// The component tests run from source and mostly wait for frames, so the rest runs beside them.
await Promise.all([
  run('npm run --silent test:components'),
  run('npm run --silent build && npm run --silent test:pages'),
]);
console.log(process.exitCode ? '\nSome tests failed.' : '\nBoth suites passed.');
