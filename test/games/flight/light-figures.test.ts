import { expect } from '@open-wc/testing';
import { rendered, until } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { chord, click, hidePage, press } from '../../support/input.js';
import {
  allInside,
  expectAccessible,
  expectNoSidewaysScroll,
  factsOf,
  find,
  focused,
  inside,
  mount,
  part,
  pictureOf,
  record,
  words,
} from '../../support/page.js';

useDisplay();

const CLIP = 'replay="29 123 217 309 379"';
const SPACER = '<div style="height: 4000px"></div>';
const flight = (attributes, width = 520) =>
  mount(
    `<div style="width: ${width}px"><gap-flight ${attributes}></gap-flight></div><input>${SPACER}`,
  );
const buttonsOf = (game) =>
  allInside(game, 'button')
    .map(({ name }) => name)
    .join(' ');

describe('stages', () => {
  it('take away what they would show', async () => {
    const game = await flight('stages="fall"');
    expect([
      buttonsOf(game),
      part(game, 'score').hidden,
      allInside(game, '.progress dt'),
    ]).to.deep.equal(['start pause resume reset options', true, []]);
    expect(await factsOf(game)).not.to.have.property('Score');
    await click(part(game, 'field'));
    display.play(2);
    await press(' ');
    expect(game.snapshot).to.include({ state: 'paused', y: 224, velocity: 0 });
  });

  it('announce no score, and offer no slider, that they lack', async () => {
    const game = await mount(
      '<gap-flight stages="fall collide"><gap-flight-inspector></gap-flight-inspector></gap-flight>',
    );
    game.step(100);
    await rendered();
    expect(words(inside(game, '[aria-live]'))).to.equal('Hit the floor');
    expect(allInside(game.firstChild, '#tuning input').map(({ id }) => id)).to.deep.equal([
      'gravity',
    ]);
  });

  it('read pipes as pairs, and none as none', async () => {
    const game = await flight('stages="Pipes, fall" gaps="120; 80"');
    expect(game.options).to.deep.include({ stages: ['fall', 'pairs'], gaps: [120, 80] });
    game.reset({ stages: [] });
    expect([game.getAttribute('stages'), game.options.stages]).to.deep.equal(['none', []]);
  });
});

describe('looks', () => {
  it('change the picture, and no rule', async () => {
    for (const rules of ['standard', 'per-frame']) {
      const game = await flight(`rules="${rules}" replay="5" at="20"`);
      const [snapshot, pictures] = [game.snapshot, new Set()];
      for (const look of [null, 'plain', 'scenic']) {
        game.look = look;
        await rendered();
        pictures.add(pictureOf(game));
      }
      expect([pictures.size, game.snapshot]).to.deep.equal([
        rules === 'standard' ? 2 : 3,
        snapshot,
      ]);
    }
  });

  it('show night on a dark page', async () => {
    const skyOf = async (color) => {
      const game = await mount(`<gap-flight look="scenic" style="color: ${color}"></gap-flight>`);
      return inside(game, 'canvas').getContext('2d').getImageData(2, 2, 1, 1).data[2];
    };
    expect([(await skyOf('#222')) > 200, (await skyOf('oklch(0.9 0 0)')) < 100]).to.deep.equal([
      true,
      true,
    ]);
  });

  it('fill the hitbox with a flyer that has a transparent margin', async () => {
    const game = await flight('', 320);
    const usual = pictureOf(game);
    game.flyerSrc = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><path d="M8 8h16v16H8" fill="red"/></svg>')}`;
    await until(() => pictureOf(game) !== usual);
    const canvas = inside(game, 'canvas');
    const { data } = canvas.getContext('2d').getImageData(64, 112, 16, 16);
    expect(data.every((value, index) => value === [255, 0, 0, 255][index % 4])).to.equal(true);
  });

  it("draw the author's flyer, or the usual one and a notice", async () => {
    const red = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H9V9H0" fill="red"/></svg>')}`;
    const game = await flight('', 320);
    const usual = pictureOf(game);
    game.flyerSrc = red;
    await until(() => pictureOf(game) !== usual);
    const canvas = inside(game, 'canvas');
    expect([
      ...canvas.getContext('2d').getImageData(canvas.width * 0.225, canvas.height / 2, 1, 1).data,
    ]).to.deep.equal([255, 0, 0, 255]);
    game.flyerSrc = 'data:,Broken';
    await until(() => part(game, 'notice'));
    expect([words(part(game, 'notice')), pictureOf(game)]).to.deep.equal([
      'flyer-src="data:,Broken" did not load, so the usual flyer is drawn.',
      usual,
    ]);
  });
});

describe('controls="compact"', () => {
  it('plays again at Space after Shift+Tab into a lost game', async () => {
    const game = await mount('<gap-flight data-controls="compact"></gap-flight><input>');
    game.step(100);
    display.frame(2000);
    game.nextElementSibling.focus();
    await chord('Shift', 'Tab');
    await press(' ');
    expect([game.snapshot.state, game.snapshot.generation]).to.deep.equal(['ready', 2]);
  });

  it('does not put a reader who comes back by Shift+Tab on Reset', async () => {
    const game = await flight('controls="compact"');
    await click(part(game, 'start'));
    display.play(0.2);
    await click(find('input'));
    await chord('Shift', 'Tab');
    await press(' ');
    expect(game.snapshot).to.include({ state: 'running', tick: 20 });
  });

  it('is one row that plays by Space alone, keeps its focus, and announces', async () => {
    const game = await flight(`controls="compact" ${CLIP}`, 280);
    expect([part(game, 'controls').offsetHeight, part(game, 'status')]).to.deep.equal([44, null]);
    game.focus();
    const seen = [];
    for (const key of [' ', 'p', ' ', 'r']) {
      await press(key);
      seen.push(`${buttonsOf(game)}: ${focused(game)}: ${words(inside(game, '[aria-live]'))}`);
    }
    expect(seen).to.deep.equal([
      'pause flap reset own options cues: flap: Running.',
      'resume flap reset own options cues: resume: Paused.',
      'pause flap reset own options cues: flap: Running.',
      'start flap reset own options cues: start: Ready.',
    ]);
    await expectAccessible(game);
  });
});

describe('controls="none"', () => {
  it('is a picture that describes its moment, and leaves every input to the page', async () => {
    const game = await flight(`controls="none" ${CLIP} at="417"`, 160);
    const clicks = record(document, 'click');
    await click(part(game, 'field'));
    expect([
      game.snapshot.state,
      clicks.length,
      buttonsOf(game),
      game.matches(':focus-within'),
    ]).to.deep.equal(['paused', 1, '', false]);
    expect(inside(game, 'canvas').getAttribute('aria-label')).to.equal(
      'At tick 417 the flyer is rising, at y 80.02. The next pair is at x 28.1, with a gap from y 80 to 160. Score 0.',
    );
    expect(game.offsetHeight).to.equal(120);
    expectNoSidewaysScroll(game);
    await expectAccessible(game);
  });

  it('is painted out of view, for a capture of the whole page', async () => {
    const still = `<gap-flight controls="none" ${CLIP} at="417"></gap-flight>`;
    const seen = await mount(still + SPACER + still);
    expect(pictureOf(find('div + gap-flight'))).to.equal(pictureOf(seen));
  });
});

describe('until', () => {
  it('stops a replay at exactly that tick, at any frame rate, and lets it go on', async () => {
    const game = await flight(`${CLIP} until="205"`);
    await click(part(game, 'start'));
    display.play(3, 11);
    expect([game.snapshot.state, game.snapshot.tick, focused(game)]).to.deep.equal([
      'paused',
      205,
      'resume',
    ]);
    await press(' ');
    display.play(0.1);
    expect(game.snapshot).to.include({ state: 'running', tick: 215 });
  });

  it('does not stop a reader who has taken over', async () => {
    const game = await flight(`${CLIP} until="20"`);
    await click(part(game, 'start'));
    await press(' ');
    display.play(0.3);
    expect(game.snapshot).to.include({ state: 'running', tick: 30 });
  });
});

describe('loop', () => {
  /** The ticks at which it comes to rest, and those from which it sets out again. */
  async function roundsOf(game, seconds) {
    const states = record(game, 'gap-flight-state');
    for (let i = 0; i < 20 * seconds; i++) {
      display.frame(50);
      await game.updateComplete;
    }
    return [...new Set(states.map(({ detail }) => `${detail.state} ${detail.tick}`))];
  }

  for (const [attributes, rounds] of [
    [`${CLIP} at="300" until="350"`, ['paused 350', 'running 300']],
    [`${CLIP} at="380"`, ['lost 418', 'paused 380', 'running 380']],
    ['stages="fall flap" replay="10"', ['paused 110', 'running 0']],
  ]) {
    it(`plays, rests and repeats, unheard and with no focus: ${attributes}`, async () => {
      const game = await flight(`loop ${attributes}`);
      find('input').focus({ preventScroll: true });
      expect(await roundsOf(game, 5)).to.deep.equal(rounds);
      expect([document.activeElement, words(inside(game, '[aria-live]'))]).to.deep.equal([
        find('input'),
        '',
      ]);
    });
  }

  it('runs only in view and in a visible page, and goes on when they return', async () => {
    const game = await flight('loop stages="fall"');
    const isRunning = () => [game.snapshot.state === 'running', display.requests.size];
    display.play(0.2);
    window.scrollTo(0, 3000);
    await rendered();
    expect(isRunning()).to.deep.equal([false, 0]);
    window.scrollTo(0, 0);
    await rendered();
    await hidePage(() => expect(isRunning()).to.deep.equal([false, 0]));
    await rendered();
    expect([...isRunning(), game.snapshot.tick]).to.deep.equal([true, 1, 20]);
  });

  it('asks for no frames from twelve that are out of view', async () => {
    await mount(SPACER + `<gap-flight loop controls="none" ${CLIP}></gap-flight>`.repeat(12));
    expect(display.everRequested).to.have.length(0);
  });

  it('has a pause button with no controls, which holds it through a rest and a return', async () => {
    const game = await flight('loop controls="none" stages="fall" until="20"', 160);
    await roundsOf(game, 0.5);
    await click(part(game, 'pause'));
    for (const top of [3000, 0]) await (window.scrollTo(0, top), rendered());
    expect([display.requests.size, buttonsOf(game), words(part(game, 'resume'))]).to.deep.equal([
      0,
      'resume',
      'Resume',
    ]);
    await expectAccessible(game);
    await press(' ');
    expect(await roundsOf(game, 2)).to.include('running 0');
  });

  it('tells the author of a flight that is lost before it begins', async () => {
    const game = await mount('<gap-flight at="300" loop></gap-flight>');
    expect(words(part(game, 'notice'))).to.contain('stops at tick 75');
  });

  it('keeps its tick when a value changes, and stays paused if it was', async () => {
    const game = await flight('loop stages="fall"');
    display.play(0.2);
    game.pause();
    game.tune({ gravity: 200 });
    await roundsOf(game, 1);
    expect(game.snapshot).to.include({ state: 'paused', tick: 20, y: 116 });
  });

  it('stands still for whoever rewinds it', async () => {
    const game = await flight(`loop ${CLIP}`);
    display.play(1);
    game.seek(50);
    expect([await roundsOf(game, 2), game.snapshot.tick]).to.deep.equal([[], 50]);
  });

  it('is taken over by a flap, in flight or at rest, and comes back at Reset', async () => {
    const game = await flight(`loop controls="compact" ${CLIP} until="40"`);
    display.play(0.35);
    await click(part(game, 'field'));
    expect([await roundsOf(game, 4), game.flaps]).to.deep.equal([['lost 166'], [29, 35]]);
    await press('r');
    await roundsOf(game, 0.7);
    expect(game.snapshot).to.include({ state: 'paused', tick: 40 });
    await click(part(game, 'flap'));
    expect([game.snapshot.state, game.snapshot.tick, game.flaps]).to.deep.equal(['running', 0, []]);
  });
});

it('a figure that opens on a loss plays again as a flight of your own', async () => {
  const game = await flight(`${CLIP} at="418"`);
  await click(part(game, 'field'));
  expect([game.snapshot.state, game.flaps]).to.deep.equal(['ready', []]);
});
