import type { Game, Pipe } from '../game.js';
import type { Sound, SoundCommand } from './media.js';
import type { KeyPress, Tools } from './tools.js';

export interface Beginning {
  /** For `Math.random`. */
  readonly seed: number;
  readonly callsDraw: boolean;
  /** What `localStorage` holds. */
  readonly stored?: Readonly<Record<string, string>>;
  /** Changes to the first pipe of the new game. */
  readonly firstPipe?: Partial<Pipe>;
  /** A height at which to hold the bird. */
  readonly holdAt?: number;
}

/** Something that happens to a game. */
export type Action =
  | { readonly begin: Beginning }
  | { readonly press: KeyPress }
  | { readonly seconds: number }
  /** Puts the bird at this height, at rest. */
  | { readonly birdAt: number };

/** What can be seen of a game after an action. */
export interface Report {
  /** With its newest pipes only, each numbered in order of arrival. */
  readonly game: Omit<Game, 'owed' | 'pipes'> & {
    readonly pipes: readonly (Required<Pipe> & { readonly index: number })[];
    readonly pipeCount: number;
  };
  /** Whether the game has been lost for too long to be given another life. */
  readonly isOver: boolean;
  /** What `draw` did, as the JSON of its commands. It is '' after an action that is no frame. */
  readonly picture: string;
  readonly logs: readonly string[];
  readonly sounds: readonly SoundCommand[];
  readonly loops: readonly Sound[];
  readonly stored: Readonly<Record<string, string>>;
}

export interface Player {
  readonly canvas: ReturnType<Tools['newCanvas']> | null;
  readonly pipeNumbers: WeakMap<object, number>;
  pipesSeen: number;
}

/** Carries out one action on the loaded program, as the downloaded game's page would. */
export function act(tools: Tools, action: Action): Report {
  const MAX_PIPES = 20;
  const { round } = tools;
  const { game } = round;
  if ('begin' in action) {
    const { callsDraw, firstPipe, holdAt } = action.begin;
    if (firstPipe) Object.assign(game.pipes[0] ?? {}, firstPipe);
    const fixed = (value: number): PropertyDescriptor => ({ get: () => value, set() {} });
    if (holdAt !== undefined)
      Object.defineProperties(game.bird, { y: fixed(holdAt), velocity: fixed(0) });
    const canvas = callsDraw ? tools.newCanvas() : null;
    tools.player = { canvas, pipeNumbers: new WeakMap(), pipesSeen: 0 };
  }
  const player = tools.player as Player;
  const { canvas, pipeNumbers } = player;
  if ('press' in action) tools.press(action.press, round.press);
  if ('birdAt' in action) Object.assign(Object(game?.bird), { y: action.birdAt, velocity: 0 });
  if ('seconds' in action) {
    tools.surroundings.now += action.seconds * 1000;
    round.frame(action.seconds);
  }
  const draws = canvas !== null && ('begin' in action || 'seconds' in action);
  if (draws) round.draw(canvas.ctx);
  tools.media.finishLoading();

  // A program from the studio may keep its game in any shape.
  const { tick, score, lost, bird, pipes } = Object(game) as Game;
  const list = Array.isArray(pipes) ? pipes : [];
  const describe = (given: Pipe): Report['game']['pipes'][number] => {
    const pipe = Object(given) as Pipe;
    if (!pipeNumbers.has(pipe)) pipeNumbers.set(pipe, player.pipesSeen++);
    const index = pipeNumbers.get(pipe) as number;
    return {
      index,
      x: +pipe.x,
      gapTop: +pipe.gapTop,
      gapBottom: +pipe.gapBottom,
      passed: !!pipe.passed,
    };
  };
  return {
    game: {
      tick: +tick,
      score: +score,
      lost: !!lost,
      bird: { y: +bird?.y, velocity: +bird?.velocity },
      pipes: list.slice(-MAX_PIPES).map(describe),
      pipeCount: list.length,
    },
    isOver: round.isOver,
    picture: draws ? JSON.stringify(canvas.takeFrame()) : '',
    logs: tools.logs.splice(0),
    sounds: tools.media.sounds.splice(0),
    loops: tools.media.loops(),
    stored: tools.surroundings.stored,
  };
}
