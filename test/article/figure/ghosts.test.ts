import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { FlightRun } from '../../../src/entries/core.js';
import { clock, rendered } from '../../support/clock.js';
import { click, press } from '../../support/input.js';
import {
  expectAccessible,
  find,
  inside,
  mount,
  part,
  pictureOf,
  record,
  resultsOf,
  words,
} from '../../support/page.js';

const ghostOf = () => find('gap-flight-ghost');
const withGhost = (game, ghost, name = 'Other') =>
  mount(`<gap-flight ${game}><gap-flight-ghost ${ghost}>${name}</gap-flight-ghost></gap-flight>`);

/** What a game of its own would show. */
function flown(options, ticks) {
  const run = new FlightRun(options);
  run.step(ticks);
  return run.snapshot;
}
const placeOf = ({ tick, y, velocity, score, loss }) => [tick, y, velocity, score, loss?.cause];

describe('a ghost', () => {
  it("inherits its game's settings and replay, and overrides its own", async () => {
    const game = await withGhost(
      'bug="flap-adds" gravity="300" replay="0 20" at="30"',
      'bug="none"',
    );
    expect(placeOf(ghostOf().snapshot)).to.deep.equal(
      placeOf(flown({ gravity: 300, replay: [0, 20] }, 30)),
    );
    expect(game.snapshot.velocity).to.equal(-270);
  });

  it("gets the reader's presses, unless it has a replay of its own", async () => {
    const game = await mount(`<gap-flight><gap-flight-ghost gravity="200"></gap-flight-ghost>
      <gap-flight-ghost id="own" replay="5"></gap-flight-ghost></gap-flight>`);
    await click(part(game, 'start'));
    clock.play(0.3);
    await press(' ');
    clock.play(0.1);
    expect([ghostOf().flaps, find('#own').flaps]).to.deep.equal([[30], [5]]);
    expect(ghostOf().snapshot.velocity).to.equal(-160);
  });

  it('gets presses at the same moments where its steps are of another length', async () => {
    await withGhost('replay="50" at="60"', 'bug="step-per-frame" fps="30"');
    expect([ghostOf().flaps, ghostOf().snapshot.tick]).to.deep.equal([[15], 18]);
  });

  it('agrees with a game of its own after any play, rewind and change', async () => {
    const game = await withGhost(
      'gap-height="200" gravity="100" flap-velocity="-40"',
      'gravity="160"',
    );
    const action = fc.tuple(
      fc.constantFrom('play', 'play', 'flap', 'seek', 'step', 'pause', 'reset', 'tune', 'plan'),
      fc.integer({ min: 1, max: 60 }),
    );
    const ACTIONS = {
      play: (ticks) => (game.start(), game.resume(), clock.play(ticks / 100)),
      flap: () => game.flap(),
      seek: (ticks) => game.seek(Math.max(game.reached - ticks, 0)),
      step: (ticks) => game.step(ticks),
      pause: () => game.pause(),
      reset: () => game.reset(),
      tune: (amount) => game.tune({ flapVelocity: -amount }),
      plan: (ticks) => game.plan([game.snapshot.tick + ticks]),
    };
    await fc.assert(
      fc.asyncProperty(fc.array(action, { minLength: 5, maxLength: 25 }), async (actions) => {
        game.reset();
        for (const [name, amount] of actions) {
          ACTIONS[name](amount);
          await game.updateComplete;
          const { tick } = game.snapshot;
          const replay = game.flaps.filter((flap) => flap < tick);
          const own = flown({ ...game.options, gravity: 160, replay }, tick);
          // A live flap shows at once, in both.
          const { velocity } = game.snapshot;
          const isFlapped = velocity !== (game.trace(tick, tick)[0]?.velocity ?? 0);
          expect(placeOf(ghostOf().snapshot)).to.deep.equal(
            placeOf(isFlapped ? { ...own, velocity } : own),
          );
        }
      }),
      { seed: 5, numRuns: 40 },
    );
  });

  it('is in a legend that gives each score and end, and says how a loop ends', async () => {
    const game = await withGhost(
      'replay="30 120 210 300 390" loop until="450"',
      'gravity="900"',
      'Heavy',
    );
    clock.play(4.3);
    await rendered();
    const { lossTick } = ((run) => (run.step(999), run))(
      new FlightRun({ gravity: 900, replay: [30] }),
    );
    const lost = `Score 0, lost at ${(lossTick / 100).toFixed(2)} s`;
    expect(resultsOf(game)).to.deep.equal(['Score 1', lost]);
    expect(words(inside(part(game, 'legend'), '.outcome'))).to.contain(`Heavy: ${lost}.`);
    await expectAccessible(game);
  });

  it('takes a name that is written after it is in the page', async () => {
    const game = await mount(
      '<gap-flight replay="30" loop><gap-flight-ghost gravity="900"></gap-flight-ghost></gap-flight>',
    );
    find('gap-flight-ghost').append('Heavy');
    await rendered();
    expect(words(inside(part(game, 'legend'), '.outcome'))).to.contain('Heavy: ');
  });

  it('causes no update when a template gives it the same value again', async () => {
    const game = await withGhost('at="9"', 'gravity="100"');
    const updates = record(game, 'gap-flight-update');
    ghostOf().gravity = 100;
    await rendered();
    expect(updates).to.have.length(0);
  });

  it('can be added, changed and removed', async () => {
    const game = await mount('<gap-flight at="40"></gap-flight>');
    const pictures = [pictureOf(game)];
    for (const change of [
      () => (game.innerHTML = '<gap-flight-ghost gravity="100"></gap-flight-ghost>'),
      () => (ghostOf().gravity = 0),
      () => ghostOf().remove(),
    ]) {
      change();
      await rendered();
      pictures.push(pictureOf(game));
    }
    expect([new Set(pictures).size, pictures[3] === pictures[0]]).to.deep.equal([3, true]);
    expect(part(game, 'legend')).to.equal(null);
  });

  it("takes its game's setting again when its own is removed", async () => {
    const game = await withGhost(
      'bug="flap-adds" gravity="300" replay="0 20" at="30"',
      'bug="none" gravity="9" fps="4" replay="5"',
    );
    ghostOf().bug = 'score-first';
    for (const { name } of [...ghostOf().attributes]) ghostOf().removeAttribute(name);
    await rendered();
    expect(placeOf(ghostOf().snapshot)).to.deep.equal(placeOf(game.snapshot));
  });

  for (const [markup, notice] of [
    ['<gap-flight><gap-flight-ghost id="bad" rules="per-frame">', /rules="per-frame" was ignored/],
    ['<gap-flight-ghost id="bad">', /Put <gap-flight-ghost> inside a <gap-flight>/],
    ['<gap-flight-label id="bad">', /Put <gap-flight-label> inside a <gap-flight>/],
    ['<gap-flight><gap-flight-ghost id="bad" gravity="x">', /gravity takes a number/],
    ['<gap-flight><gap-flight-label id="bad" on="wing">', /on takes flyer, gap/],
    [
      '<gap-flight rules="cells"><gap-flight-ghost id="bad" gravity="900">',
      /out of range.*from 0 to 200/,
    ],
    ['<gap-flight rules="cells"><gap-flight-ghost id="bad" bug="flap-adds">', /do not take bug/],
    [
      `<gap-flight>${'<gap-flight-ghost></gap-flight-ghost>'.repeat(3)}<gap-flight-ghost id="bad">`,
      /can have 3/,
    ],
  ]) {
    it(`says what is wrong with ${markup.slice(-60)}`, async () => {
      await mount(markup);
      expect(words(part(find('#bad'), 'notice'))).to.match(notice);
    });
  }
});
