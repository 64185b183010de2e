import { placePaddle, stepBricks, type BrickStep } from './bricks/rules.js';
import {
  PADDLE,
  READY_BRICK_WORLD,
  STEP_SECONDS,
  type Ball,
  type BrickWorld,
} from './bricks/world.js';
import { Run, type Ending, type RunSnapshot, type RunState, type Timing } from './run.js';

export interface BrickSnapshot extends RunSnapshot, Ball {
  readonly lives: number;
  /** The paddle's center. */
  readonly paddle: number;
  /** The live IDs, ascending. */
  readonly bricks: readonly number[];
}

/** Rounds away floating-point error, as in 164.50000000000003, to the rules' own 1e-9. */
const shown = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

/** One game of bricks. */
export class BrickRun extends Run<BrickWorld, Ending, BrickSnapshot> {
  constructor() {
    super(READY_BRICK_WORLD);
  }

  get timing(): Timing {
    return { stepSeconds: STEP_SECONDS, frameSeconds: 0.05 };
  }

  /** The ID of the brick that was removed last. */
  get lastBrick(): number | null {
    return this.world.lastBrick;
  }

  get canSteer(): boolean {
    return !this.hasEnded;
  }

  get upcoming(): BrickSnapshot {
    const { world, outcome } = stepBricks(this.world);
    // The ball jumps to a new serve, so that move is not interpolated.
    return this.describe(this.moving && outcome !== 'ready' ? world : this.world, this.state);
  }

  /** The same as `start`. Each life begins with it. */
  launch(): void {
    this.start();
  }

  left(): void {
    this.movePaddle(this.world.paddle - PADDLE.nudge);
  }

  right(): void {
    this.movePaddle(this.world.paddle + PADDLE.nudge);
  }

  /** Puts the paddle's center at `x`, or as near as the walls allow. */
  movePaddle(x: number): void {
    if (!Number.isFinite(x)) throw new RangeError('x must be a finite number');
    if (!this.canSteer) return;
    this.world = placePaddle(this.world, x);
    this.publish(this.moving ? 'motion' : 'change');
  }

  reset(): void {
    this.restart(READY_BRICK_WORLD);
  }

  protected stepToward(): BrickStep['outcome'] {
    const { world, outcome } = stepBricks(this.world);
    this.world = world;
    return outcome;
  }

  protected describe(
    { tick, score, lives, ball, paddle, bricks }: BrickWorld,
    state: RunState,
  ): BrickSnapshot {
    const { generation } = this;
    return {
      state,
      generation,
      tick,
      score,
      lives,
      x: shown(ball.x),
      y: shown(ball.y),
      vx: shown(ball.vx),
      vy: shown(ball.vy),
      paddle,
      bricks: bricks.map(({ id }) => id),
    };
  }
}
