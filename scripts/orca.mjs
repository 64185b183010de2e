import { ensurePackages } from './debian.mjs';
import { run } from './run.mjs';

ensurePackages([
  'orca',
  'at-spi2-core',
  'dbus-x11',
  'speech-dispatcher',
  'xdotool',
  'openbox',
  'xvfb',
  'xauth',
]);
await run(
  'xvfb-run -a -s "-screen 0 1400x1200x24" dbus-run-session ' +
    'node --test --test-timeout=300000 --test-force-exit --test-reporter=spec test/screen-reader/orca.test.mjs',
);
