import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

rmSync('dist', { recursive: true, force: true });
run('tsc');
run('rollup --config --failAfterWarnings');
await import('./pages.mjs');
await import('./plugins.mjs');
run('cem analyze --quiet --litelement --globs "src/elements/**/*.ts" --exclude "**/*.styles.ts"');
