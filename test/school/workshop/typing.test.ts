import { expect } from '@open-wc/testing';
import { rendered, until } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { click, press, type } from '../../support/input.js';
import { allInside, expectAccessible, inside, part, use, words } from '../../support/page.js';
import { codeIn, edit, pictureAfter, play, workshopFor, write } from './support.js';

useDisplay();

const captionOf = (workshop) => words(inside(workshop, '.caption'));

describe('the picture beside the editor', () => {
  it('waits for the learner, then follows their code with ours as a ghost, and gives no verdict', async () => {
    const workshop = await workshopFor('flap');
    expect(inside(workshop, 'gap-flight')).to.equal(null);
    const game = await pictureAfter(workshop, () =>
      edit(workshop, /\/\/.*/, 'bird.velocity = -50;'),
    );
    display.play(0.36);
    const ghost = game.querySelector('gap-flight-ghost');
    expect([game, ghost].map(({ snapshot }) => Math.round(snapshot.velocity))).to.deep.equal([
      -46, -176,
    ]);
    expect(part(workshop, 'verdict')).to.equal(null);
    await expectAccessible(workshop);
  });

  it('stays as it was for code that is half typed, throws, or never ends', async () => {
    const workshop = await workshopFor('fall');
    for (const code of ['bird.y +=', 'brid.y = 1', 'while (true) {}']) {
      const { rules } = await pictureAfter(workshop, () =>
        edit(workshop, /\{[^]*/, '{ bird.y += 1 }'),
      );
      expect(captionOf(workshop)).to.equal('Both birds flap at the same moments.');
      await edit(workshop, 'bird.y += 1', code);
      await until(() => captionOf(workshop).includes('the last code that could run'));
      expect([
        inside(workshop, '.see').rules === rules,
        words(inside(workshop, '.result')),
      ]).to.deep.equal([true, '']);
    }
  });

  it('drops the flight that showed a fault, once our answer takes the place of that code', async () => {
    const workshop = await workshopFor('flap');
    await pictureAfter(workshop, () => edit(workshop, /\/\/.*/, 'bird.velocity += FLAP_VELOCITY;'));
    const plain = captionOf(workshop);
    await use(workshop, 'Check');
    await until(() => captionOf(workshop) !== plain);
    await use(workshop, 'Our answer');
    await pictureAfter(workshop, () => use(workshop, 'Use our answer'));
    expect(captionOf(workshop)).to.equal(plain);
  });

  it('lets both sound orders of Fall fly to the end', async () => {
    const workshop = await workshopFor('fall');
    const lines = ['bird.velocity += GRAVITY * dt;', 'bird.y += bird.velocity * dt;'];
    for (const body of [lines, lines.toReversed()]) {
      const game = await pictureAfter(workshop, () =>
        edit(workshop, /\{[^]*/, `{ ${body.join(' ')} }`),
      );
      await until(() => (game.reset(), game.step(479), game.snapshot.score === 1));
      expect(game.snapshot.loss).to.equal(null);
    }
  });

  it('does not pull back a learner who scrolls away during a check', async () => {
    const workshop = await workshopFor('flap');
    workshop.insertAdjacentHTML('afterend', '<div style="height: 4000px"></div>');
    workshop.addEventListener('gap-flight-check', () => scrollTo(0, 2000));
    await pictureAfter(workshop, () => use(workshop, 'Check'));
    await rendered();
    expect(workshop.getBoundingClientRect().bottom).to.be.below(0);
  });

  it('asks for no frames while it is out of view', async () => {
    const workshop = await workshopFor('draw');
    await pictureAfter(workshop, () => click(inside(workshop, '.blank')));
    display.play(0.1);
    expect(display.requests.size).to.equal(1);
    workshop.style.marginTop = '3000px';
    await until(() => display.requests.size === 0);
  });

  it("flies the learner's last key presses again under the new code, on the same course", async () => {
    const workshop = await workshopFor('studio');
    await edit(workshop, 'gapBottom: GAP_BOTTOM', 'gapBottom: 200 + Math.random()');
    const flown = await play(workshop);
    await press(' ');
    for (const seconds of [0.3, 0.9]) {
      display.play(seconds);
      await press(' ');
    }
    display.play(2);
    const { lossTick } = flown;
    const before = flown.trace(125, 125)[0];

    const game = await pictureAfter(workshop, () =>
      edit(workshop, 'GRAVITY = 400', 'GRAVITY = 300'),
    );
    game.step(125 - game.snapshot.tick);
    const ghost = game.querySelector('gap-flight-ghost').snapshot;
    expect([ghost.y, Math.round(game.snapshot.velocity)]).to.deep.equal([before.y, -165]);
    expect(game.snapshot.pairs[0].gapBottom).to.equal(before.pairs[0].gapBottom);
    await until(() =>
      captionOf(workshop).includes(`Your flight crashed at ${(lossTick / 100).toFixed(1)} s`),
    );
    const [old, bent] = ['.flown', '.yours'].map((line) =>
      inside(workshop, `.map ${line}`).getAttribute('d'),
    );
    expect(old).not.to.equal(bent);
  });
});

describe('completion', () => {
  const offered = (workshop) => allInside(workshop, '[role=option]').map(words);

  for (const [typed, names] of [
    ['PIPE_', ['PIPE_SPEED', 'PIPE_WIDTH']],
    ['game.bird.', ['velocity', 'y']],
    ['pipe.gap', ['gapBottom', 'gapTop']],
    ['ctx.fillr', ['fillRect']],
  ]) {
    it(`offers ${names} for ${typed}`, async () => {
      const workshop = await workshopFor('draw');
      await write(workshop, typed);
      await until(() => String(offered(workshop).sort()) === String(names));
    });
  }

  it('takes a name that is clicked, and leaves Enter to make a new line', async () => {
    const workshop = await workshopFor('fall');
    await write(workshop, 'GRAV');
    await until(() => offered(workshop).length > 0);
    await press('Enter');
    await type('bird.v');
    await until(() => offered(workshop)[0] === 'velocity');
    // The list is put in its place at the next frame.
    display.play(0.02);
    await click(inside(workshop, '[role=option]'));
    await rendered();
    expect(codeIn(workshop)).to.equal('GRAV\nbird.velocity');
  });
});
