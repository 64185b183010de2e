// The values that a learner's code works with.
import type { Constants } from '../../../article/examples/plain-game.js';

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
export interface LearnerCode extends Constants {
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

/** A program that has been loaded afresh, with its new game. */
export interface Round {
  readonly game: Game;
  readonly isOver: boolean;
  press(event: KeyboardEvent): void;
  frame(seconds: number): void;
  draw(ctx: object): void;
}
