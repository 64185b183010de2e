// Builds dist/ and site/. Each stage reads the source, and the files of the stages above it.
import { existsSync, rmSync } from 'node:fs';
import { writeEnglishPhrases } from './build/english.mjs';
import { writePages } from './build/pages.mjs';
import { writePlugins } from './build/plugins.mjs';
import { writeSchoolFiles } from './build/school.mjs';
import { writeSite } from './build/site.mjs';
import { run } from './run.mjs';

// CI builds once, and then runs several suites on that build at the same time.
if (process.env.KEEP_BUILD && existsSync('dist')) process.exit();
rmSync('dist', { recursive: true, force: true });

const modules = run('tsc');
const scripts = run('rollup --config --silent');
const manifest = run(
  'cem analyze --quiet --litelement --globs "src/**/gap-flight*.ts" "src/*/*/*-element.ts" "src/*/*/index.ts" "src/article/figure/*/index.ts"',
);
if ((await Promise.all([modules, scripts, manifest])).includes(false)) process.exit();

writeEnglishPhrases();
writePages();
await writeSchoolFiles();
await writePlugins();
writeSite();
console.log('Built dist/ and site/.');
