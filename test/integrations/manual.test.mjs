// The manual's examples, run and type-checked in a project that has installed the packed package.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import { chromiumOptions } from '../../scripts/chromium.mjs';
import { freePort } from '../support/ports.mjs';
import { scratchFolder } from '../support/scratch.mjs';
import { documentOf, ROOT, startSite } from '../support/site.mjs';

const INSTALLED = `${ROOT}/test/integrations/installed/node_modules`;
/** The tools that the recipes tell a reader to install, and where we have them. */
const TOOLS = {
  '@open-wc/testing': `${ROOT}/node_modules`,
  '@types/node': `${ROOT}/node_modules`,
  '@types/mocha': `${ROOT}/node_modules`,
  '@playwright/test': INSTALLED,
  vitest: INSTALLED,
};

const examplesIn = (path) =>
  [...readFileSync(`${ROOT}/${path}`, 'utf8').matchAll(/^ *```(js|ts)\n(.*?)^ *```/gms)].map(
    ([, extension, code]) => ({ extension, code, name: /^\/\/ ([\w.]+\.js)\n/.exec(code)?.[1] }),
  );

const RECIPES = examplesIn('docs/testing-your-page.md');
const folder = scratchFolder({
  'package.json': '{ "type": "module", "private": true }',
  ...Object.fromEntries(RECIPES.map(({ name, code }) => [name, code])),
});
let site;

/** Gives what the program printed. It does not block, since the site is served from this process. */
async function run(program, ...words) {
  const env = { ...process.env, CHROME_PATH: `${folder}/chrome`, NO_COLOR: '1', FORCE_COLOR: '0' };
  env.PAGE_URL = site.publish(
    documentOf('<script src="/gap-flight.game.js"></script><gap-flight></gap-flight>'),
  );
  const { stdout } = await promisify(execFile)(program, words, { cwd: folder, env }).catch(
    ({ stdout, stderr }) => assert.fail(stdout + stderr),
  );
  return stdout;
}

before(async () => {
  site = await startSite();
  const packed = await run('npm', 'pack', '--ignore-scripts', '--silent', ROOT);
  await run('npm', 'install', '--prefer-offline', packed.trim().split('\n').at(-1));
  for (const [name, modules] of Object.entries(TOOLS)) {
    mkdirSync(dirname(`${folder}/node_modules/${name}`), { recursive: true });
    symlinkSync(`${modules}/${name}`, `${folder}/node_modules/${name}`);
  }
  const { executablePath, args } = chromiumOptions();
  writeFileSync(`${folder}/chrome`, `#!/bin/sh\nexec "${executablePath}" ${args.join(' ')} "$@"\n`);
  chmodSync(`${folder}/chrome`, 0o755);
});
after(() => site.close());

test('the recipes are the four files that are run here', () =>
  assert.deepEqual(
    RECIPES.map(({ name }) => name),
    ['game.test.js', 'playwright.config.js', 'article.spec.js', 'rules.test.js'],
  ));

test('the recipe for Web Test Runner passes', async () => {
  const port = String(await freePort());
  const runner = `${ROOT}/node_modules/.bin/web-test-runner`;
  assert.match(
    await run(runner, 'game.test.js', '--node-resolve', '--port', port),
    /3 passed, 0 failed/,
  );
});

test('the recipe for Playwright passes', async () =>
  assert.match(await run(`${INSTALLED}/.bin/playwright`, 'test'), /1 passed/));

for (const environment of ['happy-dom', 'jsdom'])
  test(`the recipe for ${environment} passes, and no tag of ours throws there`, async () => {
    writeFileSync(
      `${folder}/rules-of-tags.test.js`,
      `import { expect, test } from 'vitest';
      import 'gap-flight';
      import 'gap-flight/gap-flight-workshop.js';
      import 'gap-flight/lang/es.js';
      import 'gap-flight/testing';
      test('tags', async () => {
        const tags = ['bricks', 'ghost', 'label', 'value', 'inspector', 'lab', 'reading', 'workshop'];
        const errors = [];
        addEventListener('error', (event) => errors.push(event));
        for (const tag of tags) document.body.append(document.createElement('gap-flight-' + tag));
        await new Promise((done) => setTimeout(done));
        expect([errors, [...document.body.children].filter((each) => each.shadowRoot)]).toEqual([[], []]);
      });`,
    );
    assert.match(
      await run(`${INSTALLED}/.bin/vitest`, 'run', 'rules', '--environment', environment),
      /Tests +3 passed \(3\)/,
    );
  });

test('every example in the manual passes the type checker', async () => {
  const pages = ['README.md', ...readdirSync(`${ROOT}/docs`).map((name) => `docs/${name}`)];
  mkdirSync(`${folder}/examples`);
  const files = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      examplesIn(page).map(({ extension, code }, index) => {
        const file = `examples/${page.replace(/\W/g, '-')}-${index + 1}.${extension}`;
        writeFileSync(`${folder}/${file}`, code);
        return file;
      }),
    );
  assert.ok(files.length > 10);
  const options = '--noEmit --strict --skipLibCheck --module nodenext --types node,mocha';
  // JavaScript need not name its types, but it must use ours rightly.
  const lenient = '--checkJs --noImplicitAny false';
  for (const [extension, more] of [
    ['.ts', []],
    ['.js', lenient.split(' ')],
  ]) {
    const own = files.filter((file) => file.endsWith(extension));
    await run(`${ROOT}/node_modules/.bin/tsc`, ...options.split(' '), ...more, ...own);
  }
});
