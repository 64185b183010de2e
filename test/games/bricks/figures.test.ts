import { expect } from '@open-wc/testing';
import { rendered, until } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { click, hover, press } from '../../support/input.js';
import {
  allInside,
  expectAccessible,
  find,
  inside,
  mount,
  openOptions,
  part,
  pictureOf,
  use,
  words,
} from '../../support/page.js';

useDisplay();

const bricks = (attributes, children = '') =>
  mount(`<gap-flight-bricks ${attributes}>${children}</gap-flight-bricks>`);
const value = (name) => `<gap-flight-value name="${name}"></gap-flight-value>`;
const numbers = () =>
  [...find('gap-flight-bricks').querySelectorAll('gap-flight-value')].map((each) =>
    words(inside(each, '.number')),
  );

describe('a brick figure', () => {
  afterEach(() => history.replaceState(history.state, '', location.href.split('#')[0]));

  it('is a picture of one moment, which it describes, and takes no input', async () => {
    const game = await bricks(
      'at="5" data-controls="none"',
      ['x', 'y', 'time', 'bricks-left', 'last-brick'].map(value).join(' '),
    );
    await hover(part(game, 'field'), [0.9, 0.9]);
    await click(part(game, 'field'));
    expect(game.snapshot).to.include({ state: 'paused', paddle: 160 });
    expect(numbers()).to.deep.equal(['164.5', '185.5', '0.05', '12', '–']);
    expect(inside(game, 'canvas').ariaLabel).to.match(/^At tick 5 the ball is at x 164.5, y 185.5/);
    expect([allInside(game, 'button').length, display.requests.size]).to.deep.equal([0, 0]);
    await expectAccessible(game);
  });

  it('follows a link by its id or its place, and Reset returns to the markup', async () => {
    await mount(
      '<gap-flight></gap-flight><gap-flight-bricks id="b"></gap-flight-bricks><a href="#b?at=5">a</a> <a href="#gap-flight-bricks-1?at=30&replay=23:right">b</a>',
    );
    const game = find('#b');
    find('a').click();
    await until(() => game.snapshot.x === 164.5);
    find('a + a').click();
    await until(() => game.snapshot.paddle === 180);
    game.reset();
    expect(game.snapshot).to.include({ state: 'ready', tick: 0, paddle: 160 });
  });

  for (const [attributes, isTold] of [
    ['replay="0:30 318:launch"', true],
    ['replay="0:30 297:launch"', true],
    ['at="299"', true],
    ['at="298"', false],
    ['replay="0:launch 0:30 298:launch" at="305"', false],
    ['replay="23:right 300:210" at="120"', false],
  ])
    it(`${isTold ? 'names' : 'needs no notice of'} the tick to launch at, with ${attributes}`, async () => {
      const notice = part(await bricks(attributes), 'notice');
      if (isTold) expect(words(notice)).to.contain('write 298:launch');
      else expect(notice).to.equal(null);
    });

  it('has no contact of the lost ball after a new launch', async () => {
    const game = await bricks('replay="0:30 298:launch" at="300"');
    expect(game.snapshot).to.include({ lives: 2, contact: null });
  });

  it('shows the whole field, in the same box, to a reader who takes over a close-up', async () => {
    const game = await bricks('replay="auto" at="90" view="190 24 128 96"');
    const height = part(game, 'field').offsetHeight;
    await use(game, 'Play it yourself');
    await use(game, 'Launch');
    await hover(part(game, 'field'), [0.25, 0.9]);
    expect(game.snapshot.paddle).to.be.closeTo(80, 1);
    expect(part(game, 'field').offsetHeight).to.equal(height);
  });

  it('can be taken over at a lost life, and names a part that its inspector lacks', async () => {
    const game = await bricks(
      'replay="0:30 298:launch 350:right" at="298"',
      '<gap-flight-inspector only="timeline plot"></gap-flight-inspector>',
    );
    const inspector = find('gap-flight-inspector');
    expect(words(part(inspector, 'notice'))).to.contain('only names plot');
    await click(allInside(inspector, 'button').find((each) => words(each) === 'Take over'));
    expect(game.recording).to.deep.equal([[0, 30]]);
  });

  it('loops, and begins again at a lost life that the replay does not launch after', async () => {
    const game = await bricks(
      'replay="23:right 45:right 300:210" at="120" until="400" loop data-controls="none"',
    );
    display.play(2);
    expect(game.snapshot).to.include({ tick: 298, lives: 2 });
    display.play(1);
    expect(game.snapshot).to.include({ lives: 3, paddle: 200 });
    expect(game.snapshot.tick).to.be.within(120, 145);
  });

  it('is left alone by a passing mouse, and taken over by a key', async () => {
    const game = await bricks('replay="auto" loop until="300" data-controls="compact"');
    display.play(0.5);
    await hover(part(game, 'field'), [0.1, 0.9]);
    expect(game.recording).to.equal('auto');
    part(game, 'left').focus();
    await press('ArrowLeft');
    const { paddle } = game.snapshot;
    display.play(0.5);
    expect([game.snapshot.paddle, game.recording.at(-1)]).to.deep.equal([paddle, [50, 'left']]);
    await hover(part(game, 'field'), [0.25, 0.9]);
    expect(game.snapshot.paddle).to.be.closeTo(80, 1.5);
  });

  it('offers a game of your own, again and again, until Reset', async () => {
    const game = await bricks('replay="auto" at="200"');
    await use(game, 'Play it yourself');
    expect([game.snapshot.state, game.recording]).to.deep.equal(['ready', []]);
    for (let life = 0; life < 3; life++) game.step(999);
    await game.updateComplete;
    display.frame(2000);
    await click(part(game, 'field'));
    expect(game.snapshot).to.include({ state: 'ready', tick: 0, lives: 3 });
    await use(game, 'Reset');
    expect(game.snapshot).to.include({ state: 'paused', tick: 200 });
  });

  it('steps back, and a mouse on the way to that button changes nothing', async () => {
    const game = await bricks('');
    game.step(120);
    await openOptions(game);
    await use(game, 'Step back');
    await hover(part(game, 'field'), [0.1, 0.9]);
    expect([game.snapshot.tick, game.snapshot.score, game.reached]).to.deep.equal([115, 0, 120]);
    await use(game, 'Step');
    expect(game.snapshot).to.include({ tick: 120, score: 1, paddle: 160 });
  });

  it('maps a pointer through its view', async () => {
    const game = await bricks('view="160 120 160 120"');
    await hover(part(game, 'field'), [0.5, 0.9]);
    expect(game.snapshot.paddle).to.be.closeTo(240, 1);
  });

  it('draws something of its own for each overlay, and for a view', async () => {
    const game = await bricks('at="130" data-controls="none"');
    const pictures = new Set();
    for (const show of ['', 'trail', 'velocity', 'axes', 'frames', 'arc', 'hitboxes', 'contact']) {
      game.show = show;
      await rendered();
      pictures.add(pictureOf(game));
    }
    game.view = '160 40 160 120';
    await rendered();
    expect([pictures.add(pictureOf(game)).size, part(game, 'notice')]).to.deep.equal([9, null]);
  });

  it('has labels for its things, and one waits for the first contact', async () => {
    const things = ['ball', 'paddle', 'brick 3', 'hit'];
    const game = await bricks(
      'at="100" data-controls="none"',
      things.map((on) => `<gap-flight-label on="${on}">A</gap-flight-label>`).join(''),
    );
    const shown = () =>
      [...game.children].map((label) => part(label, 'label').hasAttribute('data-shown'));
    await until(() => shown()[0]);
    expect(shown()).to.deep.equal([true, true, true, false]);
    game.at = 120;
    await until(() => shown()[3]);
  });

  for (const [typed, replay] of [
    [
      '23 : Right, 5:100.5;23:LAUNCH',
      [
        [5, 100.5],
        [23, 'right'],
        [23, 'launch'],
      ],
    ],
    ['“ Auto ”', 'auto'],
  ])
    it(`reads replay="${typed}"`, async () => {
      expect((await bricks(`replay="${typed}"`)).replay).to.deep.equal(replay);
    });

  for (const [attributes, children, notice] of [
    ['replay="23 45"', '', /cannot be read.*such as 23:right/],
    ['replay="23:up"', '', /cannot be read/],
    ['replay="23:400"', '', /out of range/],
    ['replay="1000001:left"', '', /out of range/],
    [`replay="${'1:left '.repeat(100_001)}"`, '', /too long/],
    ['replay=23:right 45:right', '', /in straight quotes/],
    ['at="9" until="9"', '', /greater than at/],
    ['at="400" loop', '', /nothing to loop: play stops at tick 298/],
    ['show="gap"', '', /any of hitboxes/],
    [
      '',
      '<gap-flight-label on="flyer"></gap-flight-label>',
      /on takes ball, paddle, hit, brick1 to brick12, or/,
    ],
    ['', value('velocity'), /name takes one of tick, time, score, state/],
    ['start-x="50" start-y="70"', '', /At x 50, y 70, the ball would overlap brick 9/],
    ['start-bricks="0 13"', '', /one or more bricks, from 1 to 12/],
    ['', '<gap-flight-ghost></gap-flight-ghost>', /inside a <gap-flight>/],
  ])
    it(`says what is wrong with ${(attributes || children).slice(0, 40)}`, async () => {
      const game = await bricks(attributes, children);
      expect(words(part(game, 'notice') ?? part(game.firstElementChild, 'notice'))).to.match(
        notice,
      );
    });
});

describe('the inspector of a brick game', () => {
  const INSPECTOR = '<gap-flight-inspector play-url="/play.html"></gap-flight-inspector>';
  const textOf = (selector) => words(inside(find('gap-flight-inspector'), selector));

  async function copy(button) {
    const inspector = find('gap-flight-inspector');
    await use(inspector, button);
    await until(() => inside(inspector, 'textarea').value);
    return inside(inspector, 'textarea').value;
  }

  it('marks bricks and lost lives, and explains the last contact', async () => {
    const game = await bricks('replay="298:launch" at="420"', INSPECTOR);
    expect(textOf('.legend')).to.equal('1 brick 1 life lost');
    game.seek(120);
    await rendered();
    expect(textOf('#contact')).to.match(
      /tick 118, the ball bounced off a face of brick 12\..*\(266, 84\).*\(0, 1\).*\(90, −90\).*\(90, 90\)/,
    );
    await expectAccessible(find('gap-flight-inspector'));
  });

  it('takes over, also just after a lost life', async () => {
    const game = await bricks('replay="298:launch 310:30" at="400"', INSPECTOR);
    game.seek(298);
    await use(find('gap-flight-inspector'), 'Take over');
    await press('ArrowRight');
    display.frame(2000);
    await press(' ');
    display.play(0.2);
    expect(game.recording).to.deep.equal([
      [298, 'right'],
      [298, 'launch'],
    ]);
    expect(game.snapshot).to.include({ tick: 318, paddle: 180 });
  });

  it('copies a moment of live play as a tag that gives the same snapshot, and as a link', async () => {
    const game = await bricks('show="contact"', INSPECTOR);
    game.movePaddle(240.25);
    game.step(300);
    game.left();
    expect(await copy('Copy as a link')).to.match(
      /play.html\?replay=0%3A240.25\+300%3Aleft&at=300&show=contact&game=bricks&inspector=true$/,
    );
    game.step(1);
    await rendered();
    const [tag, { snapshot }] = [await copy('Copy as a tag'), game];
    expect((await mount(tag)).snapshot).to.deep.equal(snapshot);
  });
});
