import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  documentOf,
  flyTo,
  found,
  noticesOf,
  rendered,
  ROOT,
  sendFrames,
  snapshotOf,
  textOf,
  useBrowser,
} from '../support/site.mjs';

const context = useBrowser();

test('lose, rewind, watch the rescue, copy the link, and see the same thing in a new page', async () => {
  await context.browser
    .defaultBrowserContext()
    .overridePermissions(context.site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  const page = await context.open(
    context.site.publish(
      documentOf(
        '<script src="/dist/gap-flight.js"></script><gap-flight><gap-flight-inspector slot="reading">',
      ),
    ),
  );
  const use = (name) => page.click(`gap-flight-inspector >>> button::-p-text(${name})`);
  await flyTo(page);
  await sendFrames(page, 300);
  await use('Step back');
  assert.equal((await snapshotOf(page)).state, 'paused');

  while (!(await page.$('gap-flight-inspector >>> #loss button[aria-disabled=false]')))
    await rendered(page);
  await use('Show me');
  await sendFrames(page, 600);
  const rescued = await snapshotOf(page);
  assert.deepEqual([rescued.state, rescued.score], ['paused', 2]);

  await use('Copy as a link');
  while (!(await textOf(page, 'gap-flight-inspector >>> #copy [role=status]')))
    await rendered(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${context.site.origin}/dist/play.html?replay=`));
  const opened = await context.open(link);
  assert.deepEqual(await snapshotOf(opened), rescued);
  assert.ok(await opened.$('gap-flight-inspector >>> button::-p-text(Copy as a link)'));
});

test('no link is offered where no play.html is known', async () => {
  const body =
    '<script type="module" src="/gap-flight.js"></script><gap-flight><gap-flight-inspector>';
  for (const url of [
    context.site.publish(documentOf(body)),
    pathToFileURL(`${ROOT}/dist/companion.html`).href,
  ]) {
    const offered = await textOf(
      await context.open(url),
      'gap-flight-inspector >>> #copy .buttons',
    );
    assert.equal(offered, 'Copy as a tag');
  }
});

test('the inspector, the lab and the bricks stay out of gap-flight.game.js', () => {
  const read = (name) => readFileSync(`${ROOT}/dist/${name}`, 'utf8');
  const [full, game] = [read('gap-flight.js'), read('gap-flight.game.js')];
  for (const words of ['Show me', 'In sixteenths', 'Break a rule', 'Bricks left']) {
    assert.deepEqual([full.includes(words), game.includes(words)], [true, false], words);
  }
});

test('a copied moment keeps its bug, view, ghosts and labels, and the flaps that were worked out', async () => {
  const figure = `<gap-flight bug="flap-adds" fps="30" view="-40 0 360 240" replay="auto" at="70">
    <gap-flight-ghost bug="none" gravity="300" replay="auto">Light & <b>right</b></gap-flight-ghost>
    <gap-flight-label on="120 80">A point</gap-flight-label>
    <gap-flight-inspector play-url="/play.html"></gap-flight-inspector></gap-flight>`;
  const visit = (body) =>
    context.open(context.site.publish(documentOf(`<script src="/gap-flight.js"></script>${body}`)));
  const describe = (page) =>
    page.$eval('gap-flight', (game) => {
      const [ghost, label] = game.querySelectorAll('gap-flight-ghost, gap-flight-label');
      const { snapshot, bug, fps, view } = game;
      return [
        snapshot,
        bug,
        fps,
        view,
        ghost.snapshot,
        ghost.textContent,
        label.on,
        label.textContent,
      ];
    });
  for (const kind of ['link', 'tag']) {
    const page = await visit(figure);
    const original = await describe(page);
    await page.click(`gap-flight-inspector >>> button::-p-text(Copy as a ${kind})`);
    await found(page, 'gap-flight-inspector >>> #copy ::-p-text(Copied)');
    const copy = await page.evaluate(() => navigator.clipboard.readText());
    assert.doesNotMatch(copy, /auto/);
    assert.deepEqual(
      await describe(await (kind === 'link' ? context.open(copy) : visit(copy))),
      original,
    );
  }
});

test('the small script names the full one for a figure, which works once that comes', async () => {
  const body =
    '<script src="/gap-flight.game.js"></script><gap-flight bug="flap-adds" replay="0 20" at="21"></gap-flight>';
  const page = await context.open(context.site.publish(documentOf(body)));
  assert.match((await noticesOf(page)).join(), /^bug="[\w-]+" needs the script gap-flight\.js/);
  await page.addScriptTag({ url: '/gap-flight.js' });
  await rendered(page);
  assert.deepEqual([await noticesOf(page), (await snapshotOf(page)).velocity], [[], -276]);
});

test("after a reload, Back through a link to a loop's moment gives the loop again", async () => {
  const body = `<script src="/gap-flight.game.js"></script>
    <gap-flight id="fig" replay="30 120" loop data-controls="none"></gap-flight>
    <a id="moment" href="#fig?at=50">Moment</a> <a id="other" href="#other">Other</a>`;
  const page = await context.open(context.site.publish(documentOf(body)));
  const loops = async () => (await rendered(page), page.$eval('gap-flight', ({ loop }) => loop));
  await page.click('#moment');
  await page.click('#other');
  await page.reload();
  await page.goBack();
  assert.equal(await loops(), false);
  await page.goBack();
  assert.equal(await loops(), true);
});
