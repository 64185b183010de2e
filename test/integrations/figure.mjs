import assert from 'node:assert/strict';
import { found, noticesOf, snapshotOf } from '../support/site.mjs';

const PICTURE = 'data:image/gif;base64,R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=';

/** Every attribute of a figure, as it is typed into the builder. */
export const FIGURE_CHOICES = {
  stages: 'fall, flap, pipes',
  gaps: '120 80',
  replay: '30',
  at: '20',
  until: '90',
  loop: true,
  look: 'scenic',
  controls: 'none',
  'flyer-src': PICTURE,
  'start-y': '100,5',
  'start-pair-x': '200',
  flapped: true,
  follow: true,
  show: ['trail', 'arc'],
  movable: ['pair'],
  bug: 'flap-adds',
  fps: '30',
  view: '-40 0 360 240',
  ghost1: 'Light & right',
  'ghost1-bug': 'none',
  'ghost1-flap-velocity': '−150',
  'ghost1-start-velocity': '−20',
  'label2-to': 'lower',
  'label2-on': 'upper',
  label1: 'y < 0',
  'label1-on': '120 80',
  inspector: true,
  'inspector-only': 'timeline loss',
  lab: true,
  'lab-only': 'gap',
};

export const BRICK_POSE_CHOICES = {
  game: 'bricks',
  'start-x': '50',
  'start-y': '100',
  'start-vx': '0',
  'start-vy': '−90',
  'start-paddle': '100',
  'start-bricks': '9',
  controls: 'scrub',
  at: '18',
};

export async function assertBrickPose(page) {
  const { state, x, y, paddle, score } = await snapshotOf(page, 'gap-flight-bricks');
  assert.deepEqual([state, x, y, paddle, score], ['won', 50, 84, 100, 12]);
  assert.deepEqual(await page.$$('>>> [part=notice]'), []);
  assert.ok(await page.$('>>> [part=slider]'));
}

export async function assertFigure(page, hasPicture = true) {
  const read = await page.$eval(
    'gap-flight',
    ({ stages, gaps, until, loop, look, controls, flyerSrc }) => [
      ...[stages, gaps, until, loop, look, controls].map(String),
      flyerSrc,
      ...['inspector', 'lab'].map((extra) =>
        document.querySelector(`gap-flight-${extra}`).getAttribute('only'),
      ),
      document.querySelector('[slot=fallback] a')?.href.includes('flyer-src') ?? false,
    ],
  );
  const picture = hasPicture ? PICTURE : null;
  assert.deepEqual(read, [
    'fall,flap,pairs',
    '120,80',
    '90',
    'true',
    'scenic',
    'none',
    picture,
    'timeline loss',
    'gap',
    false,
  ]);
  const added = await page.$eval('gap-flight', (game) => {
    const [ghost, label, dimension] = game.querySelectorAll('gap-flight-ghost, gap-flight-label');
    return [
      game.bug,
      game.fps,
      game.view,
      ghost.textContent,
      ghost.bug,
      ghost.flapVelocity,
      label.textContent,
      label.on,
      [game.startY, game.startPairX, game.flapped, game.follow, game.show, game.movable],
      [ghost.startVelocity, dimension.on, dimension.to, dimension.textContent],
    ];
  });
  assert.deepEqual(added, [
    'flap-adds',
    30,
    [-40, 0, 360, 240],
    'Light & right',
    'none',
    -150,
    'y < 0',
    [120, 80],
    [100.5, 200, true, true, ['trail', 'arc'], ['pair']],
    [-20, 'upper', 'lower', ''],
  ]);
  assert.deepEqual(await noticesOf(page), []);
}

/** The page has one workshop, whose script holds up nothing, and it runs code. */
export async function assertWorkshop(page) {
  const ready = await found(
    page,
    'gap-flight-workshop >>> :is(.panes:not([inert]), .question button)',
  );
  // An earlier page may have left a game in this browser.
  if (await page.$('>>> .question')) await ready.click();
  const check = await found(page, 'gap-flight-workshop >>> .panes:not([inert]) .primary');
  const script = await page.$eval(
    'script[src*="flight.workshop."]',
    (script) => script.defer || script.async,
  );
  await check.click();
  await found(page, 'gap-flight-workshop >>> gap-flight:defined');
  assert.deepEqual([script, await page.$$('>>> [part=notice]')], [true, []]);
}
