import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { FlightRun } from '../../../src/entries/core.js';
import '../../../src/locales/ja.js';
import { rendered } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { click, press } from '../../support/input.js';
import { allInside, find, mount, part, record } from '../../support/page.js';

useDisplay();

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

const ATTRIBUTES = fc.record({
  stages: sometimes(
    fc
      .subarray(['fall', 'flap', 'pairs', 'collide', 'score'], { minLength: 1 })
      .map((list) => list.join(' ')),
  ),
  gaps: sometimes(fc.constantFrom('120 80 160', '40 200')),
  replay: sometimes(fc.constantFrom('30 120 210 300 390 480', '0 10 20 30', 'auto')),
  bug: sometimes(fc.constantFrom('none', 'flap-adds', 'end-of-step', 'step-per-frame')),
  fps: sometimes(fc.constantFrom(4, 60, 240)),
  view: sometimes(fc.constant('-100 20 300 200')),
  at: sometimes(fc.nat(200)),
  until: sometimes(fc.integer({ min: 201, max: 500 })),
  loop: sometimes(fc.constant('true')),
  controls: fc.constantFrom('full', 'compact', 'none'),
});
const pairsOf = (attributes) =>
  Object.entries(attributes).filter(([, value]) => value !== undefined);

const withValue = (values, act) => values.map((value) => (game) => act(game, value));

const ACTIONS = fc.oneof(
  ...['start', 'pause', 'resume', 'flap', 'flyOwn'].map((name) =>
    fc.constant((game) => game[name]()),
  ),
  withValue(fc.nat(300), (game, tick) => game.seek(Math.min(tick, game.reached))),
  withValue(fc.constantFrom(100, 900), (game, gravity) => game.tune({ gravity })),
  withValue(fc.constantFrom(' ', 'p', 'r'), (_, key) => press(key)),
  fc.constant((game) => click(part(game, 'field'), [0.1, 0.5])),
  withValue(ATTRIBUTES, async (_, attributes) => {
    history.replaceState(history.state, '', `#fig?${new URLSearchParams(pairsOf(attributes))}`);
    window.dispatchEvent(new HashChangeEvent('hashchange'));
  }),
  withValue(fc.constantFrom('ja', 'en', 'xx'), async (game, lang) => {
    const { snapshot } = game;
    find('div').lang = lang;
    await game.updateComplete;
    expect(game.snapshot, 'a language changes no number').to.deep.equal(snapshot);
  }),
  fc.constant(async () => {
    window.scrollTo(0, 3000);
    await rendered();
    display.frame(10);
    expect(display.requests.size, 'no frames out of view').to.equal(0);
    window.scrollTo(0, 0);
    await rendered();
  }),
  { weight: 6, arbitrary: withValue(fc.nat(30), (_, tenths) => display.play(tenths / 10, 30)) },
);

describe('any figure, under any sequence of links, loops, languages and play', () => {
  afterEach(() => history.replaceState(history.state, '', location.href.split('#')[0]));

  it('is always its own replay and its own ghost, holds one frame at most, and Reset finds its markup again', async () => {
    const errors = record(window, 'error', 'unhandledrejection');
    // A Space that is not the game's would scroll it out of the next click's reach.
    window.onkeydown = (event) => event.preventDefault();
    const sequences = fc.array(ACTIONS, { minLength: 15, maxLength: 15 });
    const property = fc.asyncProperty(ATTRIBUTES, sequences, async (attributes, actions) => {
      history.replaceState(history.state, '', location.href.split('#')[0]);
      const markup = pairsOf(attributes).map(([name, value]) => `${name}="${value}"`);
      const game = await mount(
        `<div style="height: 4000px"><gap-flight id="fig" ${markup.join(' ')}><gap-flight-ghost></gap-flight-ghost></gap-flight></div>`,
      );
      const opening = () => [
        game.snapshot.tick,
        game.snapshot.y,
        game.flaps,
        game.stages,
        game.controls,
        allInside(game, '[part=notice]').length,
      ];
      const opened = opening();
      for (const act of actions) {
        await act(game);
        await game.updateComplete;
        const { tick, y, score } = game.snapshot;
        const again = new FlightRun({ ...game.options, rules: game.ruleSet, replay: game.flaps });
        again.step(tick);
        expect(again.snapshot).to.include({ tick, y, score });
        expect(find('gap-flight-ghost').snapshot, 'a ghost with no overrides').to.include({
          tick,
          y,
          score,
        });
        expect(display.requests.size).to.be.at.most(1);
      }
      game.reset();
      await game.updateComplete;
      expect(opening()).to.deep.equal(opened);
    });
    await fc.assert(property, { seed: 8, numRuns: 20, endOnFailure: true });
    expect(errors).to.deep.equal([]);
  });
});
