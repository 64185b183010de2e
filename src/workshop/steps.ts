import * as program from '../experiments/program.js';

export interface Bird {
  y: number;
  velocity: number;
}

export interface Pipe {
  x: number;
  gapTop: number;
  gapBottom: number;
  passed?: boolean;
}

/** What a learner's `newGame` returns. */
export interface Game {
  tick: number;
  score: number;
  lost: boolean;
  owed: number;
  bird: Bird;
  pipes: Pipe[];
}

/** The names of a whole program. */
export interface LearnerCode extends program.Constants {
  newGame(): Game;
  draw(ctx: object, game: Game): void;
  fall(bird: Bird, dt: number): void;
  flap(bird: Bird): void;
  onKeyDown(event: KeyboardEvent, game: Game): void;
  movePipes(game: Game, dt: number): void;
  hits(bird: Bird, pipe: Pipe): unknown;
  isOutside(bird: Bird): unknown;
  addPoints(game: Game): void;
  step(game: Game): void;
  onFrame(game: Game, seconds: number): void;
}

export interface Step {
  /** The functions that the learner writes, each with its parameters. */
  readonly functions: Readonly<Record<string, string>>;
  readonly answer: string;
  readonly starter: string;
}

const step = (functions: Step['functions'], answer: string, ...notes: string[]): Step => ({
  functions,
  answer,
  starter: Object.entries(functions)
    .map(
      ([name, parameters], index) =>
        `function ${name}(${parameters}) {\n  // ${notes[index]}\n  \n}`,
    )
    .join('\n\n'),
});

export const STEPS = {
  draw: {
    ...step({ draw: 'ctx, game' }, program.DRAW),
    starter: `function draw(ctx, game) {
  // 1. Clear the canvas.

  // 2. The bird is done for you.
  ctx.fillStyle = 'orange';
  ctx.fillRect(BIRD_X, game.bird.y, BIRD_SIZE, BIRD_SIZE);

  for (const pipe of game.pipes) {
    // 3. Draw the pipe's top and bottom.

  }

  // 4. Write game.score.

}`,
  },
  fall: step({ fall: 'bird, dt' }, program.FALL, 'Change bird.velocity, and bird.y.'),
  flap: step({ flap: 'bird' }, program.FLAP, 'Send the bird upward.'),
  keys: step({ onKeyDown: 'event, game' }, program.KEYS, 'Flap for Space or Arrow Up.'),
  pipes: step({ movePipes: 'game, dt' }, program.PIPES, 'Move them, drop the old, add the new.'),
  collide: step(
    { hits: 'bird, pipe', isOutside: 'bird' },
    program.COLLIDE,
    'Return true if they overlap.',
    'Return true if it is past the ceiling or the floor.',
  ),
  score: step({ addPoints: 'game' }, program.SCORE, 'One point for each pipe behind the bird.'),
  step: step({ step: 'game' }, program.STEP_FUNCTION, 'Call the other functions, in order.'),
  loop: step({ onFrame: 'game, seconds' }, program.LOOP, 'Take the steps that are due.'),
} satisfies Record<string, Step>;

export type StepName = keyof typeof STEPS;
export const STEP_NAMES = Object.keys(STEPS) as readonly StepName[];

/** The studio follows the nine steps. It holds the whole program, and is not checked. */
export type DraftName = StepName | 'studio';
export const DRAFT_NAMES: readonly DraftName[] = [...STEP_NAMES, 'studio'];

/** The studio is empty until it is edited, and meanwhile shows the steps' program. */
export const starterOf = (name: DraftName): string =>
  name === 'studio' ? '' : STEPS[name].starter;

/** A learner's code for some of the steps. */
export type Sources = Readonly<Partial<Record<StepName, string>>>;

export const functionsOf = (name: StepName): string[] => Object.keys(STEPS[name].functions);

/** Those of one of the steps' functions, such as "bird, dt". Undefined for any other name. */
export const parametersOf = (name: string): string | undefined =>
  Object.values(STEPS).find(({ functions }) => Object.hasOwn(functions, name))?.functions[name];

/** Far more than any step needs. */
export const MAX_SOURCE_LENGTH = 20_000;
export const MAX_STUDIO_LENGTH = 50_000;

/** What the game's own objects have. */
export const PROPERTIES: Readonly<Record<string, readonly string[]>> = {
  bird: ['y', 'velocity'],
  pipe: ['x', 'gapTop', 'gapBottom', 'passed'],
  game: ['tick', 'score', 'lost', 'owed', 'bird', 'pipes'],
  event: ['code', 'key', 'keyCode', 'repeat', 'preventDefault'],
};
