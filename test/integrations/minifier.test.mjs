// Optimizers such as Autoptimize and WP Rocket minify the scripts of a pasted snippet again.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tokenizer, tokTypes } from 'acorn';
import { ensurePackages } from '../../scripts/debian.mjs';
import { documentOf, flyTo, found, useBrowser } from '../support/site.mjs';

const context = useBrowser();
const SCRIPTS = ['gap-flight.game.js', 'gap-flight.js', 'gap-flight.workshop.js'];

/** WP Rocket holds an earlier release of this library. */
function minifiedAgain(name) {
  ensurePackages(['php-cli', 'php-matthiasmullie-minify']);
  const program = `require 'MatthiasMullie/Minify/autoload.php';
    echo (new MatthiasMullie\\Minify\\JS('dist/${name}'))->minify();`;
  return execFileSync('php', ['-r', program], { maxBuffer: Infinity });
}

test('each script works after a PHP minifier has been through it', async () => {
  const [small, full, workshop] = SCRIPTS.map((name) => {
    const address = context.site.publish(minifiedAgain(name), { path: `/minified/${name}` });
    return `<script src="${address}"></script>`;
  });
  const visit = (body) => context.open(context.site.publish(documentOf(body)));
  await flyTo(await visit(`${small}<gap-flight></gap-flight>`));
  const page = await visit(`${full}${workshop}<gap-flight-workshop></gap-flight-workshop>`);
  await (await found(page, '>>> .primary')).click();
  await found(page, '>>> [data-verdict=wrong]');
  await found(page, '>>> gap-flight >>> canvas');
});

for (const name of SCRIPTS) {
  test(`${name} has none of the syntax that those minifiers misread`, () => {
    const code = readFileSync(`dist/${name}`, 'utf8');
    const misread = [...tokenizer(code, { ecmaVersion: 2022 })].filter(
      ({ type, start, end }) =>
        type === tokTypes.backQuote ||
        (type === tokTypes.regexp && code[start - 1] !== '(') ||
        (type === tokTypes.string && code.slice(start, end).includes('\t')),
    );
    assert.deepEqual(misread, []);
  });
}
