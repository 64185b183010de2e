import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { BrickRun, BRICKS, READY_BRICK_WORLD, stepBricks } from '../../src/entries/core.js';
import { loadFixture, playCase } from '../support/fixtures.js';

const { columns, cases } = await loadFixture('bricks');

describe('the bricks fixtures', () => {
  for (const fixture of cases) {
    it(`${fixture.name}: ${fixture.about}`, () => {
      playCase(new BrickRun(), fixture, (snapshot, row) => {
        for (const [index, name] of columns.entries()) {
          const where = `${name} at tick ${row[0]}`;
          if (typeof row[index] === 'number')
            expect(snapshot[name], where).to.be.closeTo(row[index], 0.01);
          else expect(snapshot[name], where).to.deep.equal(row[index]);
        }
      });
    });
  }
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
