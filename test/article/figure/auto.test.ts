import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { FlightRun } from '../../../src/entries/core.js';
import { longestFlight } from '../../support/any-flight.mjs';
import { clock, rendered, until } from '../../support/clock.js';
import { press } from '../../support/input.js';
import { find, inside, mount } from '../../support/page.js';

/** The last tick at which a game's own flaps keep it alive, up to `ticks`. */
function lasts({ options, flaps }, ticks) {
  const run = new FlightRun({ ...options, replay: flaps });
  run.step(ticks);
  return (run.lossTick ?? ticks + 1) - 1;
}

describe('replay="auto"', () => {
  it('flies 20 s calmly, and stops there', async () => {
    const game = await mount('<gap-flight replay="auto" at="0"></gap-flight>');
    const pauses = game.flaps.slice(1).map((tick, index) => tick - game.flaps[index]);
    expect(Math.min(...pauses)).to.be.above(80);
    game.resume();
    clock.play(21, 10);
    expect(game.snapshot).to.include({ state: 'paused', tick: 2000, score: 7 });
  });

  for (const fps of [60, 144]) {
    it(`presses when the right rules need it, for a game that takes ${fps} steps a second`, async () => {
      const game = await mount(`<gap-flight bug="step-per-frame" fps="${fps}" replay="auto">
        <gap-flight-ghost bug="none"></gap-flight-ghost></gap-flight>`);
      const right = find('gap-flight-ghost');
      expect(lasts({ options: {}, flaps: right.flaps }, 2000)).to.equal(2000);
      game.step(20 * fps);
      expect(game.snapshot.state).to.equal('lost');
    });
  }

  for (const rules of ['per-frame', 'fixed-point', 'cells']) {
    it(`flies the ${rules} rules`, async () => {
      const game = await mount(
        `<gap-flight rules="${rules}" seed="1" replay="auto" until="400"></gap-flight>`,
      );
      await until(() => lasts(game, 400) === 400);
      game.step(400);
      expect(game.snapshot.score).to.be.above(2);
    });
  }

  it('goes at least as far as an independent search, whatever the tuning', async () => {
    const tunings = fc.record({
      gravity: fc.integer({ min: 100, max: 2000 }),
      'flap-velocity': fc.integer({ min: -450, max: -60 }),
      'pair-speed': fc.integer({ min: 90, max: 300 }),
      'gap-height': fc.integer({ min: 24, max: 90 }),
    });
    const outcomes = new Set();
    for (const tuning of fc.sample(tunings, { seed: 3, numRuns: 12, unbiased: true })) {
      const attributes = Object.entries(tuning).map(([name, value]) => `${name}="${value}"`);
      const game = await mount(
        `<gap-flight ${attributes.join(' ')} gaps="70 170" spawn-interval="1" replay="auto" until="400"></gap-flight>`,
      );
      const possible = longestFlight(game.ruleSet, game.options, 400);
      await until(() => lasts(game, 400) >= possible);
      outcomes.add(possible === 400);
    }
    expect(outcomes.size).to.equal(2);
  });

  it('keeps its place in a loop, and keeps flying, while a number is changed', async () => {
    const game = await mount(`<gap-flight id="fig" replay="auto" loop></gap-flight>
      <gap-flight-value for="fig" name="gravity" editable></gap-flight-value>
      <gap-flight-value id="height" for="fig" name="flap-height"></gap-flight-value>`);
    clock.play(5, 10);
    expect(find('#height').shadowRoot.textContent).to.contain('40.5');
    inside(find('gap-flight-value'), 'input').focus();
    await press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp');
    await rendered();
    expect(game.snapshot).to.include({ tick: 500, loss: null });
    expect([game.options.gravity, lasts(game, 2000)]).to.deep.equal([450, 2000]);
    expect(find('#height').shadowRoot.textContent).to.contain('36');
  });
});
