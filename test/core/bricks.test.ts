import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { BrickRun, BRICKS, READY_BRICK_WORLD, stepBricks } from '../../src/entries/core.js';
import '../../src/entries/bricks.js';
import { loadFixture, playCase } from '../support/fixtures.js';

const { columns, cases } = await loadFixture('bricks');
const posed = await loadFixture('bricks-posed');

function expectRow(snapshot, row, flying = 'running') {
  for (const [index, name] of columns.entries()) {
    const where = `${name} at tick ${row[0]}`;
    if (typeof row[index] === 'number')
      expect(snapshot[name], where).to.be.closeTo(row[index], 0.01);
    else
      expect(snapshot[name], where).to.deep.equal(row[index] === 'running' ? flying : row[index]);
  }
}

describe('the bricks fixtures', () => {
  for (const fixture of [...cases, ...posed.cases]) {
    it(`${fixture.name}, live, as a replay and after seeking: ${fixture.about}`, () => {
      const live = new BrickRun(fixture.options);
      playCase(live, fixture, expectRow);
      for (const replay of [fixture.actions, live.inputs]) {
        const run = new BrickRun({ ...fixture.options, replay });
        playCase(run, { ...fixture, actions: [] }, expectRow);
      }
      for (const row of [...fixture.rows].reverse().concat(fixture.rows)) {
        live.seek(row[0]);
        expectRow(live.snapshot, row, 'paused');
      }
    });
  }
});

describe('a brick replay', () => {
  it('gives in version 1 what it has always given', async () => {
    const { replay, rows } = await loadFixture('brick-replay-1');
    const game = Object.assign(document.createElement('gap-flight-bricks'), { replay });
    for (const row of rows) {
      game.step(row[0] - game.snapshot.tick);
      expectRow(game.snapshot, row, 'paused');
    }
  });

  it('waits after a lost life unless it launches again', () => {
    const [waits, goesOn] = [[], [[298, 'launch']]].map((replay) => new BrickRun({ replay }));
    for (const run of [waits, goesOn]) run.goTo(400);
    expect([waits.state, waits.tick, goesOn.tick, goesOn.misses]).to.deep.equal([
      'ready',
      298,
      400,
      [298],
    ]);
  });

  it('applies the inputs of one tick in the order written', () => {
    const run = new BrickRun({
      replay: [
        [5, 100],
        [5, 'right'],
        [1, 290],
      ],
    });
    run.step(6);
    expect(run.snapshot.paddle).to.equal(120);
  });

  it('wins by itself with auto', () => {
    const run = new BrickRun({ replay: 'auto' });
    run.step(9999);
    expect(run.snapshot).to.include({ state: 'won', lives: 3 });
  });

  it('keeps one input a tick from a mouse that moves in every frame for an hour', () => {
    const run = new BrickRun();
    run.launch();
    for (let frame = 0; frame < 216_000; frame++) {
      run.movePaddle(run.snapshot.x + (frame % 7));
      if (frame % 50 === 0) run.advance(1);
    }
    expect([run.reached, run.inputs.length]).to.deep.equal([4320, 4321]);
  });

  it('repeats any mixture of play, rewinding and taking over', () => {
    const action = fc.tuple(
      fc.constantFrom(
        'launch',
        'left',
        'right',
        'movePaddle',
        'advance',
        'advance',
        'step',
        'seek',
        'resume',
        'plan',
      ),
      fc.integer({ min: 0, max: 320 }),
    );
    const property = fc.property(fc.array(action, { minLength: 20, maxLength: 60 }), (actions) => {
      const run = new BrickRun();
      for (const [name, amount] of actions)
        run[name](...({ seek: [Math.max(run.reached - amount, 0)], plan: [] }[name] ?? [amount]));
      run.step(1);
      const again = new BrickRun({ replay: run.inputs });
      again.goTo(run.tick);
      expect(again.snapshot).to.deep.equal(run.trace(run.tick, run.tick)[0]);
      expect({ ...run.snapshot, paddle: 0 }).to.deep.equal({ ...again.snapshot, paddle: 0 });
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });

  it('refuses what is no input, by name', () => {
    for (const replay of [[5], [[5, 'up']], [[-1, 'left']], [[5, 321]], 'left'])
      expect(() => new BrickRun({ replay })).to.throw(RangeError, /^replay/);
  });
});

const stepWith = (ball, rest) => stepBricks({ ...READY_BRICK_WORLD, ball, ...rest });
const rounded = (ball) => Object.values(ball).map((value) => Number(value.toFixed(6)) + 0);

describe('the brick rules', () => {
  it('removes two bricks met at once, in ID order, and reflects about both normals', () => {
    // Level with the seam between bricks 1 and 5, and half a pixel from both of their corners.
    const contactX = 20 - Math.sqrt(27);
    const { world } = stepWith({ x: contactX - 0.5, y: 45, vx: 100, vy: 0 });
    expect([world.score, world.lastBrick, world.bricks.length]).to.deep.equal([2, 5, 10]);
    expect(rounded(world.ball)).to.deep.equal(rounded([contactX - 0.5, 45, -100, 0]));
  });

  it('reflects about a brick and a wall met at once', () => {
    // No brick of the real layout is near enough to a wall. Two bounces would give (80, 60).
    const bricks = [{ id: 1, left: 0, top: 30 }, BRICKS[11]];
    const { world } = stepWith({ x: 6.4, y: 48.3, vx: -80, vy: -60 }, { bricks });
    expect([world.score, rounded(world.ball)]).to.deep.equal([1, [6.3, 48.4, 60, 80]]);
  });

  it("counts a contact at the step's very end in that step, once", () => {
    const { world } = stepWith({ x: 50, y: 84.9, vx: 0, vy: -90 });
    expect([world.score, world.ball.vy, stepBricks(world).world.score]).to.deep.equal([1, 90, 1]);
  });

  it('wins at the last contact, and tests no miss', () => {
    const bricks = [{ id: 1, left: 100, top: 260 }];
    const { world, outcome } = stepWith({ x: 120, y: 253.5, vx: 0, vy: 100 }, { bricks, lives: 1 });
    expect([outcome, world.lives, rounded(world.ball)]).to.deep.equal([
      'won',
      1,
      [120, 254, 0, -100],
    ]);
  });

  it('returns only a descending ball that crosses y 204 within 36 of the paddle', () => {
    const vyAfter = (x, y, vy) => stepWith({ x, y, vx: 0, vy }).world.ball.vy;
    expect([
      vyAfter(196, 203.5, 90),
      vyAfter(196.1, 203.5, 90),
      vyAfter(160, 204.5, 90),
      vyAfter(160, 204.5, -90),
    ]).to.deep.equal([-90, 90, 90, -90]);
  });

  it('reaches exactly (164.5, 185.5) in 0.05 s', () => {
    const run = new BrickRun();
    run.step(5);
    expect(run.snapshot).to.include({ state: 'paused', x: 164.5, y: 185.5 });
  });

  it('keeps the paddle within 30 and 290, and refuses what is not a number', () => {
    const run = new BrickRun();
    expect([-5, 999].map((x) => (run.movePaddle(x), run.snapshot.paddle))).to.deep.equal([30, 290]);
    expect(() => run.movePaddle(NaN)).to.throw(RangeError);
  });

  it('keeps its speed, stays out of bricks and walls, and accounts for all twelve', () => {
    const angle = fc.double({ min: 0.1, max: Math.PI - 0.1, noNaN: true });
    const property = fc.property(
      fc.integer({ min: 6, max: 314 }),
      angle,
      fc.integer({ min: -40, max: 40 }),
      (x, turn, offset) => {
        let world = {
          ...READY_BRICK_WORLD,
          ball: { x, y: 190, vx: 500 * Math.cos(turn), vy: -500 * Math.sin(turn) },
        };
        for (let tick = 0; tick < 600; tick++) {
          const step = stepBricks({ ...world, paddle: world.ball.x + offset });
          if (step.outcome) return step.world.score + step.world.bricks.length === 12;
          ({ world } = step);
          const { ball, bricks, score } = world;
          const distanceTo = ({ left, top }) =>
            Math.hypot(
              Math.max(left - ball.x, 0, ball.x - left - 60),
              Math.max(top - ball.y, 0, ball.y - top - 12),
            );
          const clearance = Math.min(ball.x, 320 - ball.x, ball.y, ...bricks.map(distanceTo));
          const isValid =
            clearance > 6 - 1e-6 && Math.abs(Math.hypot(ball.vx, ball.vy) - 500) < 1e-6;
          if (!isValid || score + bricks.length !== 12) return false;
        }
        return true;
      },
    );
    fc.assert(property, { seed: 6, numRuns: 60 });
  });
});
