import { expect } from '@open-wc/testing';
import { display, useDisplay } from '../../support/display.js';
import { click, press } from '../../support/input.js';
import { expectAccessible, inside, mount, openOptions, part } from '../../support/page.js';

useDisplay();

/** All that has been sent to Web Audio. */
const heard = [];
let contexts = 0;

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    contexts++;
  }
};
window.OscillatorNode = class extends OscillatorNode {
  start() {
    const sound = (this.sound = { type: this.type, time: display.now, pitches: [], isOn: true });
    this.frequency.setTargetAtTime = (hertz) => sound.pitches.push(hertz);
    heard.push(sound);
  }
  stop() {
    this.sound.isOn = false;
  }
};

const switchOf = (game) => inside(game, '[role=switch]');
const isOn = (game) => switchOf(game).getAttribute('aria-checked') === 'true';

async function withCues(markup) {
  const game = await mount(markup);
  if (!isOn(game)) switchOf(game).click();
  await game.updateComplete;
  heard.length = 0;
  return game;
}

/** It knows only the sharp beeps, and flaps 250 ms after each. */
function playByEar(game, isDone) {
  const flap = part(game, 'flap');
  let answered = (heard.length = 0);
  game.start();
  display.frame();
  while (game.snapshot.state === 'running' && !isDone()) {
    display.frame(25);
    for (; heard[answered] && display.now - heard[answered].time >= 250; answered++)
      if (heard[answered].type === 'square') flap.click();
  }
}

describe('sound cues', () => {
  it('start no audio until they are switched on, which Space does without starting the game', async () => {
    const game = await mount('<gap-flight></gap-flight>');
    game.start();
    display.play(1);
    game.reset();
    expect([contexts, heard.length, isOn(game)]).to.deep.equal([0, 0, false]);
    await openOptions(game);
    expect(inside(game, 'p[part=cues]').offsetHeight).to.equal(0);
    switchOf(game).focus();
    await press(' ');
    expect([contexts, isOn(game), game.snapshot.state]).to.deep.equal([1, true, 'ready']);
    expect(inside(game, 'p[part=cues]').offsetHeight).to.be.above(0);
    await expectAccessible(game);
  });

  it('let a player who only listens score five points on at least 16 of 20 random courses', async function () {
    this.timeout(120_000);
    const game = await withCues(
      '<gap-flight gaps="random" playback-rate="0.5" style="width: 200px" data-controls="compact"></gap-flight>',
    );
    let wins = 0;
    for (let seed = 1; seed <= 20; seed++) {
      game.seed = seed;
      await game.updateComplete;
      playByEar(game, () => game.snapshot.score === 5);
      if (game.snapshot.score === 5) wins++;
    }
    expect(wins).to.be.at.least(16);
    expect(new Set(heard.map(({ type }) => type))).to.include.keys('triangle', 'sine');
  });

  for (const rules of ['standard', 'per-frame', 'fixed-point', 'cells']) {
    it(`fall in pitch with the flyer, call for a flap and mark the loss, under the ${rules} rules`, async () => {
      const game = await withCues(
        `<gap-flight rules="${rules}" ${rules === 'standard' ? '' : 'seed="1"'}></gap-flight>`,
      );
      await click(part(game, 'start'));
      display.play(8, 30);
      const [{ pitches, isOn }] = heard;
      expect(pitches.at(-1)).to.be.below(Math.max(...pitches));
      expect([isOn, heard.at(-1).type]).to.deep.equal([false, 'sawtooth']);
      expect(heard.map(({ type }) => type)).to.include('square');
    });
  }

  it('are silent in a loop, in a replay and in a pause', async () => {
    for (const more of ['loop', '']) {
      const game = await withCues(`<gap-flight replay="30 120 210" ${more}></gap-flight>`);
      game.start();
      display.play(1);
      expect([game.snapshot.tick, heard]).to.deep.equal([100, []]);
    }
    const game = await withCues('<gap-flight></gap-flight>');
    game.start();
    display.play(0.1);
    game.pause();
    expect(heard.map(({ isOn }) => isOn)).to.deep.equal([false]);
  });

  it("are silent after a recording's last flap, until the reader flaps", async () => {
    for (const more of ['', 'until="200"']) {
      const game = await withCues(`<gap-flight replay="30" ${more}></gap-flight>`);
      game.start();
      display.play(0.6);
      expect(heard).to.deep.equal([]);
      game.flap();
      display.play(0.1);
      expect(heard).not.to.deep.equal([]);
    }
  });

  it('are silent in a rescue, and over ticks that have been flown already', async () => {
    const game = await withCues('<gap-flight></gap-flight>');
    game.step(60);
    game.seek(0);
    game.resume();
    display.play(0.4);
    game.pause();
    game.plan([45], { until: 100 });
    game.resume();
    display.play(1);
    expect([game.snapshot.tick, heard]).to.deep.equal([100, []]);
  });

  it("have one switch for all the page's games, and ask an iPhone to play them when it is silenced", async () => {
    const game = await withCues(
      '<gap-flight></gap-flight><gap-flight data-controls="compact"></gap-flight>',
    );
    const other = game.nextElementSibling;
    await openOptions(other);
    switchOf(other).scrollIntoView({ block: 'end' });
    await click(switchOf(other));
    navigator.audioSession = { type: 'ambient' };
    for (const expected of [
      [true, 'playback'],
      [false, 'ambient'],
    ]) {
      await click(switchOf(other));
      expect([isOn(game), navigator.audioSession.type]).to.deep.equal(expected);
    }
  });
});
