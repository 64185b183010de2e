// The page and the server of docs/platforms.md, just as they are printed there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { readText } from '../../../src/school/workshop/platform/format.js';
import { workOf } from '../../../src/school/workshop/saving/work.js';
import { documentOf, found, rendered, textOf, useBrowser } from '../../support/site.mjs';
import { enter, holdLongTimers } from './learner.mjs';

const context = useBrowser();
const [pageCode, serverCode] = [
  ...readFileSync('docs/platforms.md', 'utf8').matchAll(/```js\n(.*?)```/gs),
].map(([, code]) => code);
const { serveWork, records } = await import(
  `data:text/javascript,${encodeURIComponent(serverCode)}`
);

const pageWith = (before) =>
  documentOf(`<script>${before}</script>
    <script src="${context.site.origin}/gap-flight.js"></script><script src="${context.site.origin}/gap-flight.workshop.js"></script>
    <gap-flight-workshop step="flap"></gap-flight-workshop>`);

let signedIn = '4711';
const server = createServer(async (request, response) => {
  if (request.url !== '/my-work') return response.end(pageWith(pageCode));
  if (!signedIn) return response.writeHead(302, { location: '/sign-in' }).end();
  await serveWork(request, response, signedIn);
  server.emit(request.method);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
after(() => (server.close(), server.closeAllConnections()));

const visit = () =>
  context.open(`http://127.0.0.1:${server.address().port}/`, {
    isFresh: true,
    prepare: holdLongTimers,
  });
const storedCode = () => workOf(readText(records.get('4711').text, '').game).drafts.flap.source;

async function expectAfterTimers(page, selector) {
  for (let turn = 0; !(await page.$(`>>> ${selector}`)); turn++) {
    assert.ok(turn < 1000, `${selector} never came`);
    // While a request is on its way, the only timer is its time limit.
    await page.waitForNetworkIdle({ idleTime: 0 });
    await rendered(page);
    await page.evaluate(() => window.fireLongTimers());
  }
}

test('it saves, says so truly when the sign-in has expired or is another pupil’s, and saves as the page goes', async () => {
  const page = await visit();
  await enter(page, 'first');
  await expectAfterTimers(page, '.safety ::-p-text(Your code is saved)');
  assert.equal(storedCode(), 'first');

  for (const other of [null, '4712']) {
    signedIn = other;
    await enter(page, `while ${other}`);
    await expectAfterTimers(page, '.result ::-p-text(Your latest work is not saved)');
    assert.match(await textOf(page, '>>> .safety'), /not saved/);
    assert.deepEqual([records.size, storedCode() === `while ${other}`], [1, false]);

    const asked = new Promise((done) => page.once('dialog', (dialog) => done(dialog.dismiss())));
    await page.evaluate(() => location.reload());
    await asked;
    signedIn = '4711';
    await expectAfterTimers(page, '.safety ::-p-text(Your code is saved)');
    assert.equal(storedCode(), `while ${other}`);
  }
  page.errors = page.errors.filter((error) => !error.includes('Failed to load resource'));

  await enter(page, 'last');
  await Promise.all([once(server, 'PUT'), page.goto('about:blank')]);
  await found(await visit(), '>>> .cm-line ::-p-text(last)');
});

test("its server refuses a save that is old, or another pupil's", async () => {
  const put = async (sent) => {
    const body = JSON.stringify({ text: '', ...sent });
    return (
      await fetch(`http://127.0.0.1:${server.address().port}/my-work`, { method: 'PUT', body })
    ).status;
  };
  signedIn = 'b';
  const statuses = [];
  for (const [pupilId, number] of [
    ['a', 2],
    ['b', 2],
    ['b', 2],
    ['b', 1],
    ['b', 3],
  ])
    statuses.push(await put({ pupilId, number }));
  assert.deepEqual(statuses, [403, 200, 409, 409, 200]);
});

test('a host with no pupil, and one that is set late, each get a notice', async () => {
  const noticeIn = (page) =>
    found(page, '>>> [part=notice]').then(() => textOf(page, '>>> [part=notice]'));
  const open = (code) => context.open(context.site.publish(pageWith(code)), { isFresh: true });
  assert.match(
    await noticeIn(await open('gapFlightHost = { load() {}, save() {} }')),
    /needs a pupil with an id/,
  );
  const late = await open('');
  await late.evaluate(pageCode);
  await enter(late, 'typed');
  assert.match(await noticeIn(late), /was set after the workshop had started/);
});
