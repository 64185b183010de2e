import { existsSync, rmSync } from 'node:fs';
import { run } from './run.mjs';

// CI builds once, and then runs several suites on that build at the same time.
if (process.env.KEEP_BUILD && existsSync('dist')) process.exit();

rmSync('dist', { recursive: true, force: true });
const [compiled, analyzed] = await Promise.all([
  run('tsc'),
  run(
    'cem analyze --quiet --litelement --globs "src/*/*/gap-flight*.ts" "src/*/*/*-element.ts" "src/*/*/index.ts"',
  ),
]);
if (compiled && analyzed && (await run('rollup --config --failAfterWarnings'))) {
  await import('./english.mjs');
  await import('./pages.mjs');
  await import('./articles.mjs');
  await import('./school.mjs');
  await import('./plugins.mjs');
}
