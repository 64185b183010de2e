import { expect, fixture, html } from '@open-wc/testing';
import { fireEvent } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { BrickRun, FlightRun } from '../../src/entries/core.js';
import '../../src/entries/elements.js';
import { manualClock } from '../../src/entries/testing.js';
import { rendered, until } from '../support/clock.js';
import { click, hidePage, press } from '../support/input.js';
import { factsOf, inside, part, record, words } from '../support/page.js';

async function started(template = html`<gap-flight></gap-flight>`) {
  const game = await fixture(template);
  const clock = manualClock(game);
  game.start();
  return { game, clock };
}

describe('manualClock', () => {
  it('lets exactly ten ticks pass, after which a flap still works', async () => {
    const { game, clock } = await started();
    game.flap();
    await clock.tick(10);
    expect(game.snapshot).to.include({ state: 'running', tick: 10, y: 96 });
    game.flap();
    await rendered();
    expect(game.snapshot).to.include({ tick: 10, velocity: -180 });
  });

  it('resolves once the status, and each label, value and inspector, shows that tick', async () => {
    const page = await fixture(
      html`<div>
        <gap-flight id="fig"
          ><gap-flight-label live="at {tick}"></gap-flight-label
          ><gap-flight-inspector only="timeline"></gap-flight-inspector
        ></gap-flight>
        <gap-flight-value for="fig" name="y"></gap-flight-value>
      </div>`,
    );
    const [game, label, inspector, value] = page.querySelectorAll('*');
    const clock = manualClock(game);
    game.start();
    for (const [tick, y] of [
      [1, '112.02'],
      [2, '112.08'],
    ]) {
      await clock.tick();
      expect([
        words(part(label, 'label')),
        part(inspector, 'slider').valueAsNumber,
        words(part(value, 'value')),
        (await factsOf(game))['y (px)'],
      ]).to.deep.equal([`at ${tick}`, tick, y, y]);
    }
  });

  it('fires the usual events, and stops at a loss', async () => {
    const { game, clock } = await started(
      html`<gap-flight replay="30 120 210 300 390"></gap-flight>`,
    );
    const events = record(game, 'gap-flight-score', 'gap-flight-state');
    await clock.tick(100_000);
    expect(events.map(({ detail }) => `${detail.state} ${detail.tick}`)).to.deep.equal([
      'running 418',
      `lost ${game.lossTick}`,
    ]);
  });

  it('sends a frame through the scheduler, with its limit on catching up and its rate', async () => {
    const { game, clock } = await started();
    await clock.frame(5000);
    expect(game.snapshot.tick).to.equal(10);
    game.playbackRate = 0.5;
    await clock.frame(40);
    await clock.tick(3);
    game.pause();
    await clock.tick(3);
    await clock.frame(100);
    expect(game.snapshot.tick).to.equal(15);
    const bricks = await started(html`<gap-flight-bricks></gap-flight-bricks>`);
    await bricks.clock.frame(5000);
    expect(bricks.game.snapshot).to.include({ tick: 5, x: 164.5 });
  });

  it('holds one game only, wherever it is, until it is restored', async () => {
    const page = await fixture(
      html`<div>
        <gap-flight loop stages="fall"></gap-flight><button>Elsewhere</button>
        <div style="height: 4000px"></div>
        <gap-flight gravity="0"></gap-flight><gap-flight loop></gap-flight>
      </div>`,
    );
    const [free, held, loop] = page.querySelectorAll('gap-flight');
    const [clock, loopClock] = [held, loop].map(manualClock);
    held.start();
    held.focus({ preventScroll: true });
    page.querySelector('button').focus();
    await hidePage(() => clock.tick(4));
    await loopClock.tick(7);
    await until(() => free.snapshot.tick > 20);
    expect([held.snapshot.state, held.snapshot.tick, loop.snapshot.tick]).to.deep.equal([
      'running',
      4,
      7,
    ]);
    clock.restore();
    expect(held.snapshot.state).to.equal('paused');
    expect(() => clock.tick()).to.throw('no longer holds');
    held.reveal();
    await rendered();
    held.resume();
    await until(() => held.snapshot.tick > 4);
  });

  it('counts the wait after a loss in its own time', async () => {
    const { game, clock } = await started();
    game.focus();
    await clock.tick(75);
    await press(' ');
    expect(game.snapshot.state).to.equal('lost');
    await clock.frame(600);
    await press(' ');
    expect(game.snapshot.state).to.equal('ready');
  });

  it('says what is wrong with its arguments', async () => {
    const { clock } = await started();
    expect(() => manualClock(document.body)).to.throw(TypeError, 'needs a <gap-flight>');
    expect(() => clock.tick(1.5)).to.throw(RangeError, 'ticks');
    expect(() => clock.frame(-1)).to.throw(RangeError, 'milliseconds');
  });
});

describe('a pilot', () => {
  const flyer = ({ y, velocity }) => y > 130 && velocity > 0;

  it('flies the same flight at any frame rate, which its log repeats', async () => {
    const run = Object.assign(new FlightRun(), { pilot: flyer });
    run.step(600);
    expect(run.snapshot).to.include({ tick: 600, score: 1, loss: null });
    for (const milliseconds of [5, 100]) {
      const { game, clock } = await started(html`<gap-flight .pilot=${flyer}></gap-flight>`);
      const flaps = record(game, 'gap-flight-flap');
      for (let time = 0; time < 6000; time += milliseconds) clock.frame(milliseconds);
      expect([game.recording, flaps.length]).to.deep.equal([run.flaps, run.flaps.length]);
      game.seek(100);
      game.resume();
      await clock.tick(500);
      expect(game.snapshot.y).to.equal(run.snapshot.y);
    }
    const replayed = new FlightRun({ replay: run.flaps });
    replayed.step(600);
    expect(replayed.snapshot).to.deep.equal(run.snapshot);
  });

  it('is asked once before each tick, outlasts Reset, and earns no high score', async () => {
    const asked = [];
    const { game, clock } = await started(html`<gap-flight rules="cells" seed="1"></gap-flight>`);
    game.pilot = ({ tick }) => void asked.push(tick);
    await clock.tick(2);
    game.reset();
    game.start();
    await clock.tick(1);
    game.pilot = null;
    await clock.tick(1);
    expect(asked).to.deep.equal([0, 1, 0]);
    expect(words(part(game, 'status'))).to.contain('does not count');
  });

  it('plays bricks, and may launch again after a miss', async () => {
    const { game, clock } = await started(html`<gap-flight-bricks></gap-flight-bricks>`);
    game.pilot = ({ state, lives, x }) => (state === 'ready' ? 'launch' : lives < 3 && x);
    await clock.tick(100_000);
    expect(game.snapshot).to.include({ state: 'won', lives: 2 });
    const run = new BrickRun({ replay: game.recording });
    run.goTo(game.snapshot.tick);
    expect(run.snapshot).to.deep.equal(game.snapshot);
  });

  it('pauses the run if it throws, or gives what is no input', () => {
    const run = Object.assign(new BrickRun(), { pilot: () => 'jump' });
    run.launch();
    expect(() => run.advance(5)).to.throw(RangeError, 'pilot');
    expect([run.state, run.tick]).to.deep.equal(['paused', 0]);
  });
});

describe('simulated events', () => {
  const PRESSES = {
    'a press and a click': (button) => {
      for (const type of ['pointerDown', 'mouseDown', 'pointerUp', 'mouseUp', 'click'])
        fireEvent[type](button);
    },
    'a click alone': (button) => fireEvent.click(button),
    'userEvent.click': (button) => userEvent.click(button),
    'userEvent.keyboard': (button) => (button.focus(), userEvent.keyboard(' ')),
    'a real click': (button) => click(button),
  };
  for (const [name, simulate] of Object.entries(PRESSES))
    it(`make one flap of ${name}, each time`, async () => {
      const { game, clock } = await started();
      const flaps = record(game, 'gap-flight-flap');
      for (const count of [1, 2]) {
        await clock.tick(5);
        await simulate(part(game, 'flap'));
        expect(flaps.length).to.equal(count);
      }
    });

  it("steer the paddle by a touch on the bricks' field, and drag a handle", async () => {
    const { game } = await started(html`<gap-flight-bricks></gap-flight-bricks>`);
    const field = part(game, 'field');
    const { left, width } = field.getBoundingClientRect();
    fireEvent.pointerDown(field, { pointerType: 'touch', pointerId: 9, clientX: left + width / 4 });
    expect(game.snapshot.paddle).to.equal(80);

    const figure = await fixture(html`<gap-flight at="0" movable="flyer"></gap-flight>`);
    await rendered();
    const grip = part(inside(figure, 'gap-flight-handles'), 'handle');
    fireEvent.pointerDown(grip, { clientY: 100 });
    fireEvent.pointerMove(grip, { clientY: 100 + figure.offsetHeight });
    fireEvent.pointerUp(grip);
    expect(figure.startY).to.equal(236);
  });
});
