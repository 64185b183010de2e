import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { driverPlugin, launcherFor } from './test/support/engines.mjs';
import { freePort } from './test/support/ports.mjs';

const ALL_TESTS = readdirSync('test', { recursive: true })
  .filter((name) => name.endsWith('.test.ts') && !name.includes('node_modules'))
  .map((name) => name.replaceAll('\\', '/').replace('.test.ts', ''))
  .sort();

/** The one pass through the workshop that `npm test` makes. */
const isQuick = (name) => !name.startsWith('school/') || name === 'school/workshop/workshop';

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
  'article/figure/posed',
  // Layout and canvas.
  'games/shell/appearance',
  'article/figure/pointing',
  'school/workshop/canvas',
  // Storage.
  'games/flight/high-scores',
];

const group = (name, engine, tests) => ({
  name,
  browsers: [launcherFor(engine)],
  files: tests.map((test) => `test/${test}.test.ts`),
});

/** Each group has a browser of its own. */
const SUITES = {
  // One browser leaves a core idle while its tests wait for frames. A third makes them no faster.
  quick: () =>
    [0, 1].map((half) =>
      group(
        `quick-${half}`,
        'chromium',
        ALL_TESTS.filter(isQuick).filter((_, index) => index % 2 === half),
      ),
    ),
  school: () => [
    group(
      'school',
      'chromium',
      ALL_TESTS.filter((name) => !isQuick(name)),
    ),
  ],
  engines: () =>
    ['firefox', 'webkit'].map((engine) =>
      group(engine, engine, process.env.EVERYWHERE ? ALL_TESTS : ENGINE_TESTS),
    ),
};
const groups = SUITES[process.env.SUITE ?? 'quick']();

/** Each test with all that it imports, as one file, which loads much faster than hundreds. */
const { outputFiles } = await build({
  entryPoints: groups.flatMap(({ files }) => files),
  outbase: '.',
  outdir: '.',
  bundle: true,
  write: false,
  format: 'esm',
  target: 'es2022',
  conditions: ['production'],
  // The runner serves these itself. axe is large, and is loaded only by the tests that use it.
  external: ['/__web-dev-server__web-socket.js', '/node_modules/*'],
});

const bundlePlugin = {
  name: 'bundle',
  serve({ path }) {
    const bundle = outputFiles.find(
      (file) => file.path === resolve(`.${path.replace(/\.ts$/, '.js')}`),
    );
    return bundle && { body: bundle.text, type: 'js' };
  },
};

export default {
  groups,
  hostname: '127.0.0.1',
  // Two runners that start together would both choose the default port.
  port: await freePort(),
  // A page in the background is hidden and unfocused, and gets no frames.
  concurrency: 1,
  concurrentBrowsers: groups.length,
  plugins: [bundlePlugin, driverPlugin],
  // No test waits for time to pass. This only ends one that hangs.
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 300_000,
};
