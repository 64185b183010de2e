import { BUG_NAMES } from '../../../src/games/flight/bug-names.js';

export const tableOf = (lang, table) =>
  `<script type="application/json" class="gap-flight-words" lang="${lang}">${typeof table === 'string' ? table : JSON.stringify(table)}</script>`;

const CLIP = '29 123 217 309 379';

/** Flights that stand at every kind of moment, under every rule set. */
const FIGURES = [
  `replay="${CLIP}" at="418"`,
  '',
  'at="1" replay="0"',
  'at="99"',
  'at="99" replay="0 10 20 30 40 50"',
  'at="400" replay="9 61 145 232 319"',
  'at="400" replay="48 138 228 318"',
  'at="400" replay="40 130 220 310 381" gaps="114"',
  ...[240, 380, 418, 500].map((tick) => `at="${tick}" replay="30 120 210 300 390 480"`),
  'at="9" stages="fall"',
  'controls="scrub" movable="flyer pair"',
  'rules="cells" seed="1" gravity="9"',
  'at="999" gravity="0" gaps="40" flap-velocity="0"',
  ...['per-frame', 'fixed-point', 'cells'].flatMap((rules) =>
    ['', 'at="9"', 'at="999"'].map((at) => `rules="${rules}" seed="1" ${at}`),
  ),
  ...['none', 'compact'].flatMap((controls) =>
    ['', 'loop', 'at="9" replay="0"', 'at="9"', 'at="99"'].map(
      (more) => `controls="${controls}" ${more}`,
    ),
  ),
];

const WITH_GHOSTS = [
  ...BUG_NAMES.map((bug) => `bug="${bug}"`),
  'fps="4" stages="fall collide" loop',
  '',
];

const BRICK_FIGURES = ['loop', ...[0, 120, 180, 260, 3280, 3940].map((tick) => `at="${tick}"`)].map(
  (attributes) => `${attributes} controls="compact"`,
);

const VERDICT = '<gap-flight-value name="verdict"></gap-flight-value>';
const POSES = [-1, 0, 79, 80, 112, 144, 145, 224, 225].map(
  (y) =>
    `<gap-flight at="0" start-y="${y}" start-pair-x="${y > 0 && y < 200 ? 60 : 200}">${VERDICT}</gap-flight>`,
);

export const EVERY_STATE = `${POSES.join('')}${FIGURES.map(
  (attributes) =>
    `<gap-flight ${attributes}><gap-flight-inspector play-url="/play.html"></gap-flight-inspector></gap-flight>`,
).join('')}${WITH_GHOSTS.map(
  (attributes) => `<gap-flight ${attributes}><gap-flight-ghost></gap-flight-ghost></gap-flight>`,
).join('')}<gap-flight-bricks></gap-flight-bricks>${BRICK_FIGURES.map(
  (attributes) =>
    `<gap-flight-bricks replay="auto" movable="ball velocity paddle" ${attributes}>${VERDICT}<gap-flight-inspector></gap-flight-inspector></gap-flight-bricks>`,
).join('')}`;
