import { rmSync } from 'node:fs';
import { run } from './run.mjs';

rmSync('dist', { recursive: true, force: true });
const [compiled, analyzed] = await Promise.all([
  run('tsc'),
  run(
    'cem analyze --quiet --litelement --globs "src/*/gap-flight*.ts" "src/*/*-element.ts" "src/*/index.ts"',
  ),
]);
if (compiled && analyzed && (await run('rollup --config --failAfterWarnings'))) {
  await import('./english.mjs');
  await import('./pages.mjs');
  await import('./articles.mjs');
  await import('./plugins.mjs');
}
