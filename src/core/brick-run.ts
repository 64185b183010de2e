import { posedWorld, type BrickPose } from './bricks/pose.js';
import {
  BRICK_LOG_RULES,
  checkBrickInputs,
  followBall,
  PADDLE_PLACE,
  type BrickInput,
} from './bricks/replay.js';
import { outcomeOf, type BrickAction } from './bricks/rules.js';
import { STEP_SECONDS, type Ball, type Bounce, type BrickWorld } from './bricks/world.js';
import { checkNumber, clamp, rounded, TICKS_DESCRIBED } from './limits.js';
import { Log } from './log.js';
import { follow, LoggedRun } from './logged-run.js';
import type { Ending, RunSnapshot, RunState, Timing } from './run.js';

export interface BrickSnapshot extends RunSnapshot, Ball {
  readonly lives: number;
  /** The paddle's center. */
  readonly paddle: number;
  /** The live IDs, ascending. */
  readonly bricks: readonly number[];
  /** The ID of the brick that was removed last. */
  readonly lastBrick: number | null;
  /** This ball's last bounce. */
  readonly contact: Bounce | null;
}

export interface BrickOptions extends Partial<BrickPose> {
  /** The inputs to play, or `auto` to follow the ball. */
  readonly replay?: readonly BrickInput[] | 'auto';
}

/** What a pilot gives: an input, or nothing. */
export type BrickAnswer = BrickAction | false | null | undefined;

const TIMING: Timing = { stepSeconds: STEP_SECONDS, frameSeconds: 0.05 };
/** Ten minutes. A ball that is always returned may never meet the last brick. */
const AUTO_TICKS = 60_000;
/** The last start that was followed. A page may have many figures of it. */
let followed: { start: string; inputs: readonly BrickInput[] } | undefined;

/** Rounds away floating-point error, as in 164.50000000000003, to the rules' own 1e-9. */
const shown = (value: number): number => rounded(value, 9);

function placeNear(x: number): number {
  if (!Number.isFinite(x)) throw new RangeError('x must be a finite number');
  const { min, max, decimals } = PADDLE_PLACE;
  return Number(clamp(x, min, max).toFixed(decimals));
}

function inputsToFollow(ready: BrickWorld): readonly BrickInput[] {
  const start = JSON.stringify(ready);
  if (followed?.start !== start) followed = { start, inputs: followBall(ready, AUTO_TICKS) };
  return followed.inputs;
}

function logOf({ replay = [], ...pose }: BrickOptions): Log<BrickWorld, BrickInput> {
  const ready = posedWorld(pose);
  const inputs = replay === 'auto' ? inputsToFollow(ready) : checkBrickInputs('replay', replay);
  return new Log(BRICK_LOG_RULES, ready, inputs, ready.score);
}

/** One game of bricks. */
export class BrickRun extends LoggedRun<
  BrickWorld,
  BrickInput,
  Ending,
  BrickSnapshot,
  BrickAnswer
> {
  #options: BrickOptions;

  constructor(options: BrickOptions = {}, generation = 1) {
    const log = logOf(options);
    super(log.worldAt(0), log, generation);
    this.#options = options;
  }

  get timing(): Timing {
    return TIMING;
  }

  /** The ID of the brick that was removed last. */
  get lastBrick(): number | null {
    return this.world.lastBrick;
  }

  /** The tick of each lost life, up to the furthest tick reached. */
  get misses(): number[] {
    return this.log.stops.filter((tick) => this.log.worldAt(tick).bricks.length > 0);
  }

  get canSteer(): boolean {
    return !this.hasEnded;
  }

  /** The same as `start`. Each life begins with it. */
  launch(): void {
    this.start();
  }

  left(): void {
    this.#steer('left');
  }

  right(): void {
    this.#steer('right');
  }

  /** Puts the paddle's center at `x`, to two decimals, or as near as the walls allow. */
  movePaddle(x: number): void {
    this.#steer(placeNear(x));
  }

  /** Back to Ready, in the next generation. Options, if given, replace the old ones. */
  reset(options = this.#options): void {
    const log = logOf(options);
    this.#options = options;
    this.restartWith(log.worldAt(0), log);
  }

  /** Where the ball goes from here, with the inputs that lie ahead, until it is lost or the game is won. */
  forecast(ticks: number): BrickSnapshot[] {
    const last = this.tick + checkNumber('ticks', ticks, TICKS_DESCRIBED);
    const first = this.worldBeforeInputs;
    const goesOn = (world: BrickWorld): boolean =>
      world === first ? !this.hasEnded : !outcomeOf(world);
    const worlds = follow(
      first,
      (world) => world.tick < last && goesOn(world) && this.log.after(world),
    );
    return worlds.map((world) => this.describe(world, 'paused'));
  }

  /** The ball jumps to a new serve, so that move is not interpolated. */
  protected override get nextWorld(): BrickWorld {
    const next = super.nextWorld;
    return next.isWaiting ? this.world : next;
  }

  /** The first launch is implied, so the log has only the later ones. */
  protected override begin(): null {
    this.obey('launch');
    return null;
  }

  protected obey(answer: BrickAnswer): void {
    if (!answer && typeof answer !== 'number') return;
    const given = typeof answer === 'number' ? placeNear(answer) : answer;
    const [[, action]] = checkBrickInputs('pilot', [[this.tick, given]]) as [BrickInput];
    if (action === 'launch' && !this.world.isWaiting) return;
    // A place overrules this tick's earlier moves, so a mouse adds one input a tick at most.
    const counts = ([, earlier]: BrickInput): boolean =>
      typeof action !== 'number' || earlier === 'launch';
    this.record((earlier) => [...earlier.filter(counts), [this.tick, action]]);
  }

  /** A replay that launches again goes on at once, since no time passes in Ready. */
  protected stateOf(world: BrickWorld): 'ready' | Ending | null {
    return outcomeOf(world.isWaiting ? this.log.withInputs(world) : world);
  }

  protected checkInputs(inputs: unknown): BrickInput[] {
    return checkBrickInputs('inputs', inputs);
  }

  protected describe(world: BrickWorld, state: RunState): BrickSnapshot {
    const { tick, score, lives, ball, paddle, bricks, lastBrick, contact } = world;
    return {
      state: outcomeOf(world) ?? state,
      generation: this.generation,
      tick,
      score,
      lives,
      x: shown(ball.x),
      y: shown(ball.y),
      vx: shown(ball.vx),
      vy: shown(ball.vy),
      paddle,
      bricks: bricks.map(({ id }) => id),
      lastBrick,
      contact,
    };
  }

  #steer(action: Exclude<BrickAction, 'launch'>): void {
    if (!this.canSteer) return;
    this.obey(action);
    // The input may have dropped a replay's launch.
    if (this.world.isWaiting && this.state !== 'ready') this.enter('ready');
    else this.publish(this.moving ? 'motion' : 'change');
  }
}
