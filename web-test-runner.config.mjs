import { build } from 'esbuild';
import { driverPlugin, launcherFor } from './test/support/engines.mjs';
import { freePort } from './test/support/ports.mjs';

const ENGINES = (process.env.ENGINES ?? 'chromium').split(',');

/** The tests of what differs from one engine to the next. */
const ENGINE_TESTS = [
  // Arithmetic, so that a replay is the same flight everywhere.
  'core/fixtures',
  'core/bricks',
  // Input and focus.
  'games/flight/flap',
  'games/bricks/bricks',
  'games/shell/focus-region',
  'games/shell/guest',
  'games/shell/presence',
  // Layout and canvas.
  'games/shell/appearance',
  'article/figure/pointing',
  'school/workshop/canvas',
  // Storage.
  'games/flight/high-scores',
];
const runsAll = ENGINES.includes('chromium') || process.env.EVERYWHERE;

/** Serves a test with all that it imports as one file, which loads much faster than hundreds. */
const bundlePlugin = {
  name: 'bundle',
  async serve({ path }) {
    if (!path.endsWith('.test.ts')) return undefined;
    const { outputFiles } = await build({
      entryPoints: [`.${path}`],
      bundle: true,
      write: false,
      format: 'esm',
      target: 'es2022',
      conditions: ['production'],
      // The runner serves these itself. axe is large, and is loaded only by the tests that use it.
      external: ['/__web-dev-server__web-socket.js', '/node_modules/*'],
    });
    return { body: outputFiles[0].text, type: 'js' };
  },
};

export default {
  files: runsAll ? 'test/**/*.test.ts' : ENGINE_TESTS.map((name) => `test/${name}.test.ts`),
  hostname: '127.0.0.1',
  // Two runners that start together would both choose the default port.
  port: await freePort(),
  browsers: ENGINES.map(launcherFor),
  // A page in the background is hidden and unfocused, and gets no frames.
  concurrency: 1,
  concurrentBrowsers: 1,
  plugins: [bundlePlugin, driverPlugin],
  // No test waits for time to pass. This only ends one that hangs.
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 300_000,
};
