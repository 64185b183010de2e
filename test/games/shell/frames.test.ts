import { expect } from '@open-wc/testing';
import { display, useDisplay } from '../../support/display.js';
import { describeGames } from '../../support/games.js';
import { mount, pictureOf, record } from '../../support/page.js';

useDisplay();

describeGames('frames', ({ markup, ticksPerFrame, lose }) => {
  let game;
  beforeEach(async () => (game = await mount(markup)));

  it('requests none while nothing moves', async () => {
    expect(display.everRequested).to.have.length(0);
    for (const stop of [() => game.pause(), () => game.reset(), () => lose(game)]) {
      game.reset();
      game.start();
      expect(display.requests.size).to.equal(1);
      stop();
      await game.updateComplete;
      expect(display.requests.size).to.equal(0);
    }
  });

  it('gives equal results at 30, 60 and 144 Hz', () => {
    game.step(50);
    const expected = { ...game.snapshot, state: 'running' };
    for (const hertz of [30, 60, 144]) {
      game.reset();
      game.start();
      display.play(0.5, hertz);
      const withoutGeneration = (snapshot) =>
        JSON.stringify(snapshot).replace(/generation\W+\d+/g, '');
      expect(withoutGeneration(game.snapshot)).to.equal(withoutGeneration(expected));
    }
  });

  it('caps a long frame, and throws the rest away', () => {
    game.start();
    display.frame();
    display.frame(5000);
    expect(game.snapshot.tick).to.equal(ticksPerFrame);
    display.frame(10);
    expect(game.snapshot.tick).to.equal(ticksPerFrame + 1);
  });

  it('resumes with no time stamp and nothing accumulated', () => {
    game.start();
    display.frame();
    display.frame(19);
    game.pause();
    game.resume();
    display.frame(60_000);
    display.frame(9);
    expect(game.snapshot.tick).to.equal(1);
  });

  it('holds one request through a storm of Reset and Resume', () => {
    for (let i = 0; i < 50; i++) {
      for (const method of ['reset', 'start', 'start', 'pause', 'resume', 'resume']) game[method]();
    }
    expect(display.requests.size).to.equal(1);
    display.play(0.1);
    expect([display.requests.size, game.snapshot.tick]).to.deep.equal([1, 10]);
  });

  it('ignores a callback left over from an earlier generation', () => {
    game.start();
    display.frame();
    const stale = display.everRequested.at(-1);
    game.reset();
    game.start();
    display.frame();
    stale(display.now + 50);
    expect([display.requests.size, game.snapshot.tick]).to.deep.equal([1, 0]);
  });

  it("goes on after a host's listener has thrown", () => {
    game.start();
    display.frame();
    const stop = game.subscribe(() => expect.fail('broken'));
    expect(() => display.frame(10)).to.throw('broken');
    stop();
    display.frame(10);
    expect(game.snapshot.tick).to.equal(2);
  });

  it('takes the same steps in slow motion, further apart', () => {
    game.playbackRate = 0.25;
    game.start();
    display.play(1, 60);
    expect(game.snapshot).to.include({ tick: 25, generation: 1 });
  });

  it('draws between ticks, and changes nothing by it', () => {
    game.start();
    display.play(0.4);
    const [picture, snapshot] = [pictureOf(game), game.snapshot];
    display.frame(9);
    expect(game.snapshot).to.deep.equal(snapshot);
    expect(pictureOf(game)).not.to.equal(picture);
  });

  it('refreshes the status ten times a second', async () => {
    game.start();
    display.frame();
    await game.updateComplete;
    const updates = record(game, 'gap-flight-update');
    for (let i = 0; i < 76; i++) {
      display.frame(1000 / 144);
      await game.updateComplete;
    }
    expect(updates).to.have.length(5);
  });
});
