import { esbuildPlugin } from '@web/dev-server-esbuild';
import { driverPlugin, launcherFor } from './test/support/engines.mjs';
import { freePort } from './test/support/ports.mjs';

export default {
  files: 'test/**/*.test.ts',
  hostname: '127.0.0.1',
  // Two runners that start together would both choose the default port.
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: (process.env.ENGINES ?? 'chromium').split(',').map(launcherFor),
  // A page in the background is hidden and unfocused, and gets no frames.
  concurrency: 1,
  concurrentBrowsers: 1,
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }), driverPlugin],
  // No test waits for time to pass. This only ends one that hangs.
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 300_000,
};
