import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import {
  assertReadingBeside,
  documentOf,
  flyTo,
  ROOT,
  textOf,
  useBrowser,
} from '../support/site.mjs';
import { scratchFolder } from '../support/scratch.mjs';

const context = useBrowser();
const run = (cwd, program, ...words) =>
  execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe' });
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const TAGS = readJson(`${ROOT}/custom-elements.json`)
  .modules.flatMap(({ declarations }) => declarations)
  .flatMap(({ tagName }) => tagName ?? []);
const ENTRIES = [
  'gap-flight',
  'gap-flight/core',
  'gap-flight/testing',
  'gap-flight/workshop',
  ...TAGS.map((tag) => `gap-flight/${tag}.js`),
];

const CONSUMER = {
  'package.json': '{ "type": "module", "private": true }',
  'page.ts': `
    import 'gap-flight/lang/es.js';
    import { GapFlight } from 'gap-flight';
    import { FlightRun, type FlightSnapshot } from 'gap-flight/core';
    import type { Result } from 'gap-flight/workshop';
    import type { GapFlightWorkshop } from 'gap-flight/gap-flight-workshop.js';
    export const step: GapFlightWorkshop['step'] = 'studio';
    export const verdict: Result['verdict'] = 'right';
    const game: GapFlight = document.querySelector('gap-flight')!;
    const last: FlightSnapshot[] = [new FlightRun({ gravity: 300 }).snapshot];
    document.addEventListener('gap-flight-flap', (event) => last.push(event.detail));
    game.addEventListener('gap-flight-score', (event) => event.detail.velocity.toFixed());
    const bricks = document.querySelector('gap-flight-bricks');
    bricks?.addEventListener('gap-flight-state', ({ detail }) => detail.lives.toFixed());
    // @ts-expect-error A ball has no velocity of that name.
    bricks?.addEventListener('gap-flight-update', ({ detail }) => detail.velocity);
    bricks?.addEventListener('click', ({ clientX }) => clientX.toFixed());
    console.assert(game instanceof GapFlight);
    // @ts-expect-error The types are real, not any.
    export const wrong: string = game.snapshot.y;`,
};

const SOURCES = {
  'npm pack': () => {
    const folder = scratchFolder();
    const packed = run(
      ROOT,
      'npm',
      'pack',
      '--ignore-scripts',
      '--silent',
      '--pack-destination',
      folder,
    );
    return `${folder}/${packed.trim().split('\n').at(-1)}`;
  },
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [source, locate] of Object.entries(SOURCES)) {
  test(`installed from ${source}, it imports in Node, is typed, and bundles into a page that plays`, async () => {
    const folder = scratchFolder(CONSUMER);
    run(folder, 'npm', 'install', '--prefer-offline', locate());
    assert.deepEqual(
      readdirSync(`${folder}/node_modules`).filter((name) => !/^(\.|@?lit|@types$)/.test(name)),
      ['gap-flight'],
    );
    const marking = `import { gamePage, mark } from 'gap-flight/workshop';
      console.log((await mark(gamePage({ flap: 'function flap(bird) { bird.velocity += -180 }' }))).steps.flap.mistake)`;
    assert.match(run(folder, 'node', '--input-type=module', '-e', marking), /flap-adds/);
    for (const entry of ENTRIES) {
      const script = `console.log(Object.keys(await import('${entry}')).join())`;
      assert.match(
        run(folder, 'node', '--input-type=module', '-e', script),
        /GapFlight|FlightRun|check|manualClock/,
        entry,
      );
    }
    run(
      folder,
      `${ROOT}/node_modules/.bin/tsc`,
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      'page.ts',
    );

    const { outputFiles } = await build({
      entryPoints: [`${folder}/page.ts`],
      bundle: true,
      write: false,
      minify: true,
    });
    context.site.publish(outputFiles[0].text, { path: '/bundle.js' });
    const body =
      '<gap-flight lang="es"><gap-flight-reading slot="reading"></gap-flight-reading></gap-flight><script src="/bundle.js"></script>';
    const page = await context.open(context.site.publish(documentOf(body)));
    assert.equal(await textOf(page, 'gap-flight >>> [part~=start]'), 'Empezar');
    await assertReadingBeside(page);
    await flyTo(page);
  });
}

test('the brick game bundles no flight', async () => {
  const { metafile } = await build({
    entryPoints: [`${ROOT}/dist/modules/entries/bricks.js`],
    bundle: true,
    write: false,
    metafile: true,
  });
  assert.deepEqual(
    Object.keys(metafile.inputs).filter((path) =>
      /modules\/(games\/flight|core\/(standard|flight))/.test(path),
    ),
    [],
  );
});

test('only the workshop brings any package but Lit', async () => {
  for (const entry of ENTRIES.filter((name) => !/workshop|contents/.test(name))) {
    const options = {
      stdin: { contents: `import '${entry}'`, resolveDir: ROOT },
      bundle: true,
      write: false,
      metafile: true,
    };
    const paths = Object.keys((await build(options)).metafile.inputs);
    assert.deepEqual(
      paths.filter((path) => /node_modules\/(?!@?lit)/.test(path)),
      [],
      entry,
    );
  }
});

test('the package is clean under publint', () => {
  assert.match(run(ROOT, 'npx', 'publint', '--strict'), /All good/);
});

test('the manifest lists every element and every attribute of each game', async () => {
  const { exports } = readJson(`${ROOT}/package.json`);
  assert.deepEqual(
    TAGS.map((tag) => `./${tag}.js`).sort(),
    Object.keys(exports)
      .filter((key) => /^\.\/gap-flight.*\.js$/.test(key))
      .sort(),
  );
  const { GapFlight, GapFlightBricks } = await import('gap-flight');
  const games = { 'gap-flight': GapFlight, 'gap-flight-bricks': GapFlightBricks };
  for (const [tag, { observedAttributes }] of Object.entries(games)) {
    const { attributes, slots } = readJson(`${ROOT}/custom-elements.json`)
      .modules.flatMap(({ declarations }) => declarations)
      .find(({ tagName }) => tagName === tag);
    assert.deepEqual(attributes.map(({ name }) => name).sort(), observedAttributes.sort());
    assert.equal(slots.length, tag === 'gap-flight' ? 5 : 4, 'only a flight has the slot name');
  }
});
