import assert from 'node:assert/strict';
import { test } from 'node:test';
import { documentOf, noticesOf, useBrowser } from '../support/site.mjs';

const context = useBrowser();

/** What the built script makes of each of these tags, parsed by the browser as an author's page is. */
async function read(attributeLists) {
  const tags = attributeLists.map((attributes) => `<gap-flight ${attributes}></gap-flight>`);
  const body = `<script src="/gap-flight.game.js"></script>${tags.join('')}`;
  const page = await context.open(context.site.publish(documentOf(body)));
  return page.$$eval('gap-flight', (games) =>
    games.map(({ options, playbackRate, show, remember, at, seed, shadowRoot }) => ({
      settings: { ...options, playbackRate, show, remember, at, seed },
      notices: [...shadowRoot.querySelectorAll('[part=notice]')]
        .filter(({ offsetHeight }) => offsetHeight > 0)
        .map(({ textContent }) => textContent),
    })),
  );
}

const SAME = {
  'flap-velocity="-150"': [
    ...[...'−–—‐‑‒﹣－'].map((dash) => `flap-velocity="${dash}150"`),
    'flap-velocity=" -150 "',
    'flap-velocity="- 150"',
    'flap-velocity="\u200e-150\u00a0"',
    'FLAP-VELOCITY="-150.00"',
  ],
  'gravity="300"': [
    ...[
      '”300″',
      '“300”',
      '‘300’',
      '«300»',
      '„300“',
      '"300.0"',
      '"+300"',
      '"３００"',
      '"&quot;300&quot;"',
    ].map((value) => `gravity=${value}`),
    'data-gravity="300"',
  ],
  'spawn-interval="1.8"': [
    'spawn-interval="1,8"',
    'spawn-interval="1,80"',
    'spawn-interval="1.800"',
  ],
  'rules="standard"': [
    'rules="Standard"',
    'gravity=""',
    'gravity=" "',
    'replay=""',
    'remember="false"',
    'id="mine"',
    'data-speed="2" data-height="100" data-src="a.png" data-view="grid" data-stage="2" data-control="tabs"',
    'class role="figure" style title lang dir slot part is nonce tabindex="0" itemprop',
    'aria-label="A" aria-controls="b" data-v-1a2b data-show="$open" data-testid="gravity" onclick=""',
    'x-show="open" v-show="a" :gravity="g" [seed]="s" @at="x" x-bind:rules="r" hx-get ng-show _ngcontent-a key ref',
  ],
  'replay="30 120 210"': [
    'replay="30, 120; 210"',
    'replay="30,120,210"',
    'replay="\n30\r\n120\u00a0210,"',
    'replay="210 30 120"',
  ],
  'rules="cells" seed="1"': ['rules="Cells" seed="1"', 'rules=”CELLS” seed="1" gravity=""'],
  'rules="per-frame" seed="1"': ['rules="Per–frame" seed="1"', 'rules="per frame" seed="1"'],
  'playback-rate="0.5"': ['playback-rate=",5"', 'playback-rate=".5"'],
  'gaps="120 80"': ['gaps="120,80"', 'gaps=" 120; 80 "'],
  'gaps="random" seed="1"': ['gaps="Random" seed="1"'],
  'show="hitboxes trail"': ['show="Trail, hitboxes"'],
};

test('attributes as people type them give the same as the clean form', async () => {
  const pairs = Object.entries(SAME).flatMap(([clean, forms]) =>
    forms.map((typed) => [clean, typed]),
  );
  const results = await read(pairs.flat());
  for (const [index, [, typed]] of pairs.entries()) {
    const { settings } = results[2 * index];
    assert.deepEqual(results[2 * index + 1], { settings, notices: [] }, typed);
  }
  assert.equal(results[0].settings.flapVelocity, -150);
});

const REFUSED = [
  ['gravity="heavy"', /cannot be read.*gravity takes a number from 0 to 4000/],
  ['gravity="1,200"', /thousands separator.*gravity takes/],
  ['gravity="1.200"', /thousands separator.*gravity takes/],
  ['gravity="1 200"', /gravity takes/],
  ['gravity="1e9"', /gravity takes/],
  ['gravity="1e2"', /gravity takes/],
  ['gravity="0x10"', /gravity takes/],
  ['gravity="10²"', /gravity takes/],
  ['gravity="300px"', /gravity takes/],
  ['gravity="300.2575"', /at most 2 decimals/],
  ['start-y="341"', /start-y takes a number from −100 to 340/],
  ['start-x="9"', /<gap-flight-bricks> only/],
  ['flapped', /flapped needs at/],
  ['data-look="senic"', /look takes one of plain, scenic/],
  ['data-rules="cell"', /rules takes one of/],
  ['data-show="trial"', /show takes any of/],
  ['width="300"', /--gap-flight-width: 300px/],
  ['gravity="<img src=x onerror=alert(1)>"', /<img src=x.*gravity takes/],
  ['flap-velocity="150"', /flap-velocity takes a number from −1000 to 0/],
  ['rules="nope"', /rules takes one of standard/],
  ['rules="constructor"', /rules takes one of standard/],
  ['show="everything"', /show takes any of hitboxes, trail, arc/],
  ['playback-rate="2"', /playback-rate takes a number from 0.1 to 1/],
  ['remember', /do not take remember/],
  ['flapVelocity="-150"', /write flap-velocity/],
  ['gravty="300"', /write gravity/],
  ['data-gravty="300"', /write data-gravity/],
  ['data-control="none"', /write data-controls/],
  ['data-gravity="3OO"', /gravity takes a number/],
  ['pipespeed="90"', /write pair-speed/],
  ['bugs="flap-adds"', /write bug/],
  ['fsp="30"', /write fps/],
  ['rule="cells"', /write rules/],
  ['gap-heigth="90"', /write gap-height/],
  ['pipe-speed="90"', /write pair-speed/],
  ['speed="90"', /write pair-speed/],
  ['gravity:300', /write gravity="…"/],
  ['gravity 300', /write gravity="…"/],
  ['replay=29 123 217', /write replay="…", with the whole value in straight quotes/],
  ['show=hitboxes trail', /write show="…"/],
  ['inspector="true"', /Add the element <gap-flight-inspector>/],
  ['caption="Gravity alone"', /put <p slot="caption"> inside/],
  ['stages="fall jump"', /stages takes any of fall, flap, pairs, collide, score/],
  ['stages=fall pipes', /write stages="…"/],
  ['fravity="300"', /write gravity/],
  ['grav="300"', /write gravity/],
  ['game="bricks"', /<gap-flight-bricks>/],
  ['controls', /lost its value.*write data-controls/],
  ['controls="controls"', /lost its value.*write data-controls/],
  ['data-controls="few"', /controls takes one of/],
  ['stages=fall flap', /write stages="…"/],
  ['gaps="120 20"', /does not suit.*keep each gap within the field/],
  [`gaps="${'120 '.repeat(101)}"`, /too long.*up to 100 whole centers/],
  ['look="fancy"', /look takes one of plain, scenic/],
  ['controls="few"', /controls takes one of full, compact, scrub, none/],
  ['until="0"', /until takes a whole number.*greater than at/],
  ['seed="7"', /do not take seed/],
  ['flap_velocity="-150"', /write flap-velocity/],
  ['flap–velocity="-150"', /write flap-velocity/],
  ['id="a"\u00a0gravity="300"', /write gravity, after a plain space/],
  ['replay=”30, 120″', /curled quotes.*replay takes/],
  ['replay="900 1,200"', /thousands separator.*replay takes/],
  ['replay="1,200"', /thousands separator.*replay takes/],
  ['replay="12,050"', /thousands separator.*replay takes/],
  ['replay="30 -5"', /replay takes/],
  ['replay="30 1000001"', /replay takes up to 100000 whole ticks from 0 to 1000000/],
  [
    `replay="${Array.from({ length: 100_001 }, (_, tick) => tick).join(' ')}"`,
    /too long.*replay takes/,
  ],
  ['at="1000001"', /at takes a whole number from 0 to 1000000/],
];

test('a bad attribute gives the default, and a visible notice that names it', async () => {
  const [plain, ...results] = await read(['', ...REFUSED.map(([typed]) => typed)]);
  for (const [index, [typed, notice]] of REFUSED.entries()) {
    assert.deepEqual(results[index].settings, plain.settings, typed.slice(0, 40));
    assert.match(results[index].notices.join(), notice);
    assert.ok(results[index].notices.join().length < 250, `too long: ${results[index].notices}`);
  }
});

test('a replay of exactly 100,000 flaps is taken', async () => {
  const ticks = Array.from({ length: 100_000 }, (_, index) => 10 * index + 10);
  const [{ settings, notices }] = await read([`replay="${ticks.join(', ')}"`]);
  assert.deepEqual(
    [settings.replay.length, settings.replay.at(-1), notices],
    [100_000, 1_000_000, []],
  );
});

test("a tuning is read in its rule set's own units, and one that those rules lack is ignored", async () => {
  const [{ settings, notices }] = await read(['gravity="300" gap-height="9" rules="cells"']);
  assert.deepEqual([settings.rules, settings.gravity], ['cells', 18]);
  assert.match(notices.join(), /gravity takes a number from 0 to 200.*do not take gap-height/);
});

test('a figure under random rules says that it needs a seed', async () => {
  const results = await read([
    'rules="cells" at="9"',
    'rules="cells" at="9" seed="3"',
    'rules="cells"',
  ]);
  assert.deepEqual(
    results.map(({ notices }) => /needs a seed/.test(notices.join())),
    [true, false, false],
  );
});

test('a slot that is nearly one of ours is read, and any other is named', async () => {
  const children = '<p slot="reading-copy">A</p><p slot="side">B</p><p solt="reading">C</p>';
  const body = `<script src="/gap-flight.game.js"></script><gap-flight>${children}</gap-flight>`;
  const page = await context.open(context.site.publish(documentOf(body)));
  assert.equal(await page.$eval('p', (p) => p.assignedSlot.parentElement.className), 'reading');
  assert.match(
    (await noticesOf(page)).join(),
    /^slot="side" is not a slot.*solt="reading" was ignored: write slot/,
  );
});

test('a page that is served as XHTML shows the fallback', async () => {
  const body = `<html xmlns="http://www.w3.org/1999/xhtml"><head><title>T</title></head><body>
    <script src="/gap-flight.js"></script><gap-flight><p slot="fallback">Play</p></gap-flight></body></html>`;
  const headers = { 'content-type': 'application/xhtml+xml' };
  const page = await context.open(context.site.publish(body, { headers }));
  assert.ok(await (await page.$('p')).isVisible());
});
