import { expect } from '@open-wc/testing';
import { clock } from '../../support/clock.js';
import { steadyFlaps } from '../../support/flights.mjs';
import { press } from '../../support/input.js';
import {
  allInside,
  factsOf,
  find,
  inside,
  mount,
  openOptions,
  part,
  record,
  words,
} from '../../support/page.js';

const STEADY = `<gap-flight replay="${steadyFlaps(9).join(' ')}"></gap-flight>`;

describe('the members of <gap-flight>', () => {
  it('work before the first render, and a read shows a write at once', () => {
    const game = document.createElement('gap-flight');
    game.gravity = 200;
    game.start();
    game.flap();
    game.step(10);
    expect(game.snapshot).to.include({ state: 'paused', generation: 1, y: 95, velocity: -160 });
    expect([game.gravity, game.flaps, game.advance]).to.deep.equal([200, [0], undefined]);
  });

  it('take their tuning from the markup in generation 1', async () => {
    const game = await mount(
      '<gap-flight gravity="300" gap-height="100" spawn-interval="1.25"></gap-flight>',
    );
    expect(game.options).to.include({ gravity: 300, gapHeight: 100, spawnInterval: 1.25 });
    expect(game.snapshot.generation).to.equal(1);
  });

  it('reset the run when a tuning changes, but not for the same value or for the view', async () => {
    const game = await mount('<gap-flight gravity="300"></gap-flight>');
    game.step(5);
    game.gravity = 300;
    game.playbackRate = 0.5;
    expect(game.snapshot).to.include({ state: 'paused', generation: 1 });
    game.removeAttribute('gravity');
    expect(game.snapshot).to.include({ state: 'ready', generation: 2 });
    expect(game.options.gravity).to.equal(400);
  });

  it('do not reset the run for the same value, however it is written', async () => {
    const game = await mount('<gap-flight replay="29,123" at="7"></gap-flight>');
    for (const name of ['rules', 'seed', 'gravity', 'replay', 'at', 'show']) {
      Object.assign(game, { [name]: game[name] });
    }
    game.setAttribute('replay', '123; 29');
    game.setAttribute('pair-speed', '70.0');
    game.setAttribute('gap-height', 'wide');
    game.removeAttribute('gravity');
    expect(game.snapshot).to.include({ tick: 7, generation: 1 });
  });

  it('take their own options back, seed and all, with no notice', async () => {
    const game = await mount('<gap-flight gravity="300"></gap-flight>');
    game.reset(game.options);
    await game.updateComplete;
    expect([game.gravity, part(game, 'notice')]).to.deep.equal([300, null]);
  });

  it('refuse options that no attribute can hold, and change nothing', async () => {
    const game = await mount('<gap-flight replay="29"></gap-flight>');
    expect(() => game.reset({ replay: [30, 2e6] })).to.throw(RangeError, 'replay takes up to');
    expect([game.replay, game.snapshot.generation]).to.deep.equal([[29], 1]);
  });

  it("leave a subclass's own Lit attributes to Lit", async () => {
    class Titled extends customElements.get('gap-flight') {
      static properties = { level: { type: Number } };
    }
    customElements.define('gap-titled', Titled);
    const game = await mount('<gap-titled level="2" gravity="300"></gap-titled>');
    expect([game.level, game.options.gravity]).to.deep.equal([2, 300]);
  });

  it('write the options of a reset to the attributes, resetting once', async () => {
    const game = await mount('<gap-flight gravity="300"></gap-flight>');
    game.reset({ pairSpeed: 90, gapHeight: 100 });
    expect(game.outerHTML).to.equal('<gap-flight pair-speed="90" gap-height="100"></gap-flight>');
    expect(game.snapshot.generation).to.equal(2);
    expect(() => game.reset({ gravity: -1 })).to.throw(RangeError, 'gravity');
    expect(game.pairSpeed).to.equal(90);
  });

  it('keep a property that was set before the element was defined', async () => {
    await mount('<div></div>');
    const game = document.implementation.createHTMLDocument().createElement('gap-flight');
    game.gravity = 250;
    find('div').append(game);
    expect(game.options.gravity).to.equal(250);
  });

  it('give the default and a notice for a bad value, until it is mended', async () => {
    const game = await mount('<gap-flight gravity="heavy" pair-speed="90"></gap-flight>');
    expect([game.gravity, game.pairSpeed]).to.deep.equal([400, 90]);
    expect(words(part(game, 'notice'))).to.equal(
      'gravity="heavy" cannot be read, so the default is used. ' +
        'gravity takes a number from 0 to 4000, with at most 2 decimals.',
    );
    game.gravity = 300;
    await game.updateComplete;
    expect(allInside(game, '[part=notice]')).to.have.length(0);
  });

  it("offer the author's rate in the select", async () => {
    const game = await mount('<gap-flight playback-rate="0.3"></gap-flight>');
    expect(part(game, 'speed').value).to.equal('0.3');
    await openOptions(game);
    part(game, 'speed').focus();
    await press('ArrowDown');
    expect([game.playbackRate, part(game, 'speed').value]).to.deep.equal([0.25, '0.25']);
    game.playbackRate = 1;
    await game.updateComplete;
    expect(part(game, 'speed').value).to.equal('1');
  });
});

describe('the events of <gap-flight>', () => {
  it('bubble, are composed, and carry the snapshot', async () => {
    const game = await mount(STEADY);
    const events = record(document, 'gap-flight-state', 'gap-flight-score', 'gap-flight-flap');
    game.start();
    clock.play(4.2, 30);
    game.flap();
    game.pause();
    game.flap();
    expect(events.map(({ type, detail, composed }) => [type, detail.tick, composed])).to.deep.equal(
      [
        ['gap-flight-state', 0, true],
        ['gap-flight-score', 418, true],
        ['gap-flight-flap', 420, true],
        ['gap-flight-state', 420, true],
      ],
    );
  });
});

describe('the status of <gap-flight>', () => {
  it('shows exact numbers and the nearest pairs', async () => {
    const game = await mount(STEADY);
    game.step(490);
    expect(await factsOf(game)).to.deep.equal({
      State: 'Paused',
      Score: '1',
      Time: '4.90 s',
      'y (px)': '114',
      'Velocity (px/s)': '−140',
      'pair 1': 'Passed',
      'pair 2': 'Not passed',
      'pair 3': 'Not passed',
    });
    expect(inside(game, 'dt[title]').title).to.equal('generation 1/pair 1');
  });

  it('announces only states, points and the cause of a loss, and is silent at load', async () => {
    const game = await mount('<gap-flight replay="30 120 210 300 390"></gap-flight>');
    const said = [words(inside(game, '[aria-live]'))];
    game.start();
    for (let i = 0; i < 60; i++) {
      clock.frame(100);
      await game.updateComplete;
      said.push(words(inside(game, '[aria-live]')));
    }
    expect([...new Set(said)]).to.deep.equal([
      '',
      'Running.',
      'Score 1.',
      'Lost: hit the floor. Score 1.',
    ]);
  });

  it("hides the arrow from Flap's name", async () => {
    const flap = part(await mount(STEADY), 'flap');
    expect([words(flap), words(flap.querySelector('[aria-hidden=true]'))]).to.deep.equal([
      'Flap ↑',
      '↑',
    ]);
  });
});
