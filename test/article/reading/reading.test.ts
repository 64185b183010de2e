import { expect } from '@open-wc/testing';
import { rendered } from '../../support/clock.js';
import {
  allInside,
  expectAccessible,
  expectNoSidewaysScroll,
  find,
  inside,
  mount,
  part,
  words,
} from '../../support/page.js';

/** Written by hand from the rules. The copy itself takes its numbers from the core. */
const WRITTEN = [
  '320 pixels wide and 240 high',
  '16 × 16 square whose top-left corner starts at (64, 112)',
  '36 px wide. Its upper block covers y 0 to 80, and its lower block 160 to 240',
  'enters at x = 320 and moves left at 70 px/s',
  'every 240 ticks (2.4 s)',
  'generation 1/pair 1',
  'sets the velocity to −180 px/s',
  'down to −100. Flap again and it is −180, not −280',
  'fixed steps of 0.01 s',
  '400 px/s²',
  'y = 224.5 after 0.75 s. Its bottom edge is at 240.5',
  'at most 0.1 s of them, which is 10 steps',
  '356 − 70 × age, so it crosses after 292/70 s',
  'At age 4.17 s it is at 64.1: no point. At age 4.18 s it is at 63.4: one point',
  'On tick 418 the pair is past, but the flyer clipped it on the way. The score stays 0',
];

const ROWS = [
  'Gravity (px/s²) | 400 | 0 to 4000',
  'Flap velocity (px/s) | −180 | −1000 to 0',
  'Pair speed (px/s) | 70 | 10 to 400',
  'Gap height (px) | 80 | 16 to 240',
  'Spawn interval (s) | 2.4 | 0.5 to 60',
  '0.00 s | y = 112 | v is set to −180',
  '0.10 s | y = 112 − 18 + 2 = 96 | v = −180 + 40 = −140',
  '0.20 s | y = 96 − 14 + 2 = 84 | v = −140 + 40 = −100',
  'Pair beside the flyer, y 80 | Safe',
  'Pair beside the flyer, y 79 | 1 px into the upper block',
  'Pair beside the flyer, y 144 | Safe',
  'Pair beside the flyer, y 145 | 1 px into the lower block',
  'Pair at x 80, at any y in the field | Safe',
  'No pair near, y 0 | Safe',
  'No pair near, bottom 240 | Safe',
  'Pair at x 28 | 64 | No point',
  'Pair at x 27.9 | 63.9 | One point',
  'The same ID again | 63.2 | Nothing more',
  'A hit and a pass on one step | 63.9 | Lost, and no point',
  'Start | Ready → Running | 1',
  'Pause | Running → Paused | 1',
  'Resume | Paused → Running | 1',
  'A collision | Running → Lost | 1',
  'Reset | Lost → Ready | 2',
];

const READING = '<gap-flight-reading></gap-flight-reading>';

describe('<gap-flight-reading>', () => {
  it('works out the same numbers that the rules state', async () => {
    const reading = await mount(READING);
    const text = words(reading.shadowRoot);
    for (const phrase of WRITTEN) expect(text).to.contain(phrase);
    const rows = allInside(reading, 'tbody tr').map((row) => [...row.cells].map(words).join(' | '));
    expect(rows).to.deep.equal(ROWS);
  });

  it('gives each of its six sections a figure or a table', async () => {
    const outline = allInside(await mount(READING), 'h3, figure, table').map(
      ({ localName }) => localName,
    );
    expect(outline.join(' ')).to.match(/^(h3( figure| table)+ ){6}h3 h3$/);
  });

  it('starts its headings at heading-level, and names a bad one', async () => {
    const reading = await mount('<gap-flight-reading heading-level="”4″"></gap-flight-reading>');
    const levels = () => [
      ...new Set(allInside(reading, 'h1,h2,h3,h4,h5,h6').map(({ localName }) => localName)),
    ];
    expect(levels()).to.deep.equal(['h4', 'h5']);
    reading.headingLevel = 9;
    await reading.updateComplete;
    expect(levels()).to.deep.equal(['h2', 'h3']);
    expect(words(part(reading, 'notice'))).to.contain('heading-level="9"');
  });

  it('gives one section with no heading, and names a section that it lacks', async () => {
    const reading = await mount('<gap-flight-reading only="Flap"></gap-flight-reading>');
    expect(words(inside(reading, '.gap-flight-prose'))).to.match(
      /^A flap sets .* can reproduce\.$/,
    );
    expect(inside(reading, '[part=heading]')).to.equal(null);
    reading.only = 'wings';
    await reading.updateComplete;
    expect(words(part(reading, 'notice'))).to.contain('opening, field, flap');
  });

  it("puts the author's children last", async () => {
    const reading = await mount('<gap-flight-reading><p>Mine</p></gap-flight-reading>');
    const end = inside(reading, '.gap-flight-prose').getBoundingClientRect().bottom;
    expect(find('p').getBoundingClientRect().top).to.be.at.least(end);
  });

  it('stacks its tables at 360 px, and passes axe', async () => {
    const reading = await mount(`<div style="width: 360px">${READING}</div>`);
    const [first, second] = inside(reading, 'tbody tr').cells;
    expect(second.getBoundingClientRect().top).to.be.above(first.getBoundingClientRect().top);
    expectNoSidewaysScroll(reading);
    await expectAccessible(reading);
  });

  it('scrolls past a game that stays in view', async () => {
    const game = await mount(
      '<gap-flight><gap-flight-reading slot="reading"></gap-flight-reading></gap-flight>',
    );
    window.scrollTo(0, 2000);
    await rendered();
    expect(scrollY).to.equal(2000);
    expect(part(game, 'field').getBoundingClientRect().top).to.be.within(0, 20);
  });
});
