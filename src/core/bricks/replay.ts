import { ANY_TICK, checkNumber, type Range } from '../limits.js';
import type { LogRules } from '../log.js';
import { act, outcomeOf, stepBricks, type BrickAction } from './rules.js';
import { FIELD, type BrickWorld } from './world.js';

export type BrickInput = readonly [tick: number, action: BrickAction];

export const ACTION_WORDS = ['launch', 'left', 'right'] as const;
export const PADDLE_PLACE: Range = { min: 0, max: FIELD.width, decimals: 2 };

export const BRICK_LOG_RULES: LogRules<BrickWorld, BrickInput> = {
  tickOf: ([tick]) => tick,
  // Won and Lost move nothing.
  apply: (world, [, action]) =>
    world.lives > 0 && world.bricks.length > 0 ? act(world, action) : world,
  step: (world) => stepBricks(world).world,
  isStop: (world) => outcomeOf(world) !== null,
};

/** The inputs of one tick keep their order. */
export const inOrder = (inputs: readonly BrickInput[]): BrickInput[] =>
  [...inputs].sort(([one], [other]) => one - other);

export function checkBrickInputs(name: string, inputs: unknown): BrickInput[] {
  if (!Array.isArray(inputs)) throw new RangeError(`${name} must be an array`);
  const check = (input: unknown, index: number): BrickInput => {
    if (!Array.isArray(input))
      throw new RangeError(`${name}[${index}] must be a tick and an input`);
    const [tick, action] = input;
    return [
      checkNumber(`${name}[${index}][0]`, tick, ANY_TICK),
      ACTION_WORDS.includes(action)
        ? action
        : checkNumber(
            `${name}[${index}][1], unless it is ${ACTION_WORDS.join(', ')},`,
            action,
            PADDLE_PLACE,
          ),
    ];
  };
  return inOrder(Array.from(inputs, check));
}

/** Keeps the paddle under the ball, to the nearest pixel, until the game ends or the tick `until`. */
export function followBall(start: BrickWorld, until: number): BrickInput[] {
  const inputs: BrickInput[] = [];
  for (let world = start; world.tick < until && world.lives > 0 && world.bricks.length > 0;) {
    const x = Math.round(world.ball.x);
    // A posed ball may begin below the paddle.
    if (world.isWaiting) inputs.push([world.tick, 'launch']);
    inputs.push([world.tick, x]);
    world = stepBricks(act(world, x)).world;
  }
  return inputs;
}
