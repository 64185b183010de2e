import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { condaProgram } from '../../scripts/conda.mjs';
import { ensurePackages } from '../../scripts/debian.mjs';
import { installClock, startSite } from '../support/site.mjs';
import { startSession } from '../support/webdriver.mjs';

ensurePackages(['libdbus-glib-1-2', 'libgtk-3-0', 'libasound2', 'libx11-xcb1', 'libxtst6']);
const binary = `${dirname(condaProgram('firefox=115'))}/FirefoxApp/firefox`;
const geckodriver = condaProgram('geckodriver');

test('Firefox 115, the oldest that we support, plays to a point and copies the moment', async (t) => {
  const site = await startSite();
  const { call, act, stop } = await startSession((port) => [geckodriver, `--port=${port}`], {
    alwaysMatch: { 'moz:firefoxOptions': { binary, args: ['-headless'] } },
  });
  t.after(() => (site.close(), stop()));
  const run = (script) => call('/execute/sync', { script, args: [] });
  const inside = (tag, selector) =>
    `document.querySelector('${tag}').shadowRoot.querySelector('${selector}')`;
  const click = async (...where) =>
    call(`/element/${Object.values(await run(`return ${inside(...where)}`))}/click`);

  await call('/url', { url: `${site.origin}/play.html?inspector&reading&lab` });
  assert.match(await run('return navigator.userAgent'), /Firefox\/115/);
  await run(`(${installClock})(); return rendered()`);
  await click('gap-flight', '[part~=start]');
  for (const frames of [31, 90, 90, 90, 90]) {
    await run(`sendFrames(${frames}, 10)`);
    await act('key', { type: 'keyDown', value: ' ' }, { type: 'keyUp', value: ' ' });
  }
  await run('sendFrames(300, 10); return rendered()');
  assert.match(
    await run(`return ${inside('gap-flight', '[aria-live]')}.textContent`),
    /^Lost.*Score 1/,
  );
  assert.equal(
    await run(`return getComputedStyle(${inside('gap-flight-reading', 'table')}).borderCollapse`),
    'collapse',
  );

  await click('gap-flight-inspector', '#copy button:nth-of-type(2)');
  const copied = `return rendered().then(() => ${inside('gap-flight-inspector', 'textarea')}.value)`;
  while (!(await run(copied)));
  assert.match(await run(copied), /play\.html\?replay=30\+120/);
});
