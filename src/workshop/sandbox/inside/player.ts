import type { Game, LearnerCode, Pipe } from '../../steps.js';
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
  { readonly begin: Beginning } | { readonly seconds: number } | { readonly press: KeyPress };

/** What can be seen of a game after an action. */
export interface Report {
  /** With its newest pipes only, each numbered in order of arrival. */
  readonly game: Omit<Game, 'owed' | 'pipes'> & {
    readonly pipes: readonly (Required<Pipe> & { readonly index: number })[];
    readonly pipeCount: number;
  };
  /** What `draw` did, as the JSON of its commands. */
  readonly picture: string;
  readonly logs: readonly string[];
  readonly sounds: readonly SoundCommand[];
  readonly loops: readonly Sound[];
  readonly stored: Readonly<Record<string, string>>;
}

export interface Player {
  readonly code: Pick<LearnerCode, 'newGame' | 'draw' | 'onKeyDown' | 'onFrame'>;
  readonly game: Game;
  readonly canvas: ReturnType<Tools['newCanvas']> | null;
  readonly pipeNumbers: WeakMap<object, number>;
  pipesSeen: number;
}

/** Carries out one action on the loaded program, as the downloaded game's page would. */
export function act(tools: Tools, action: Action): Report {
  const MAX_PIPES = 20;
  if ('begin' in action) {
    const { seed, callsDraw, firstPipe, holdAt } = action.begin;
    const code = tools.inProgram<Player['code']>('({ newGame, draw, onKeyDown, onFrame })');
    tools.surroundings.seed = 1 + (seed % 2147483646);
    const game = code.newGame();
    if (firstPipe) Object.assign(game.pipes[0] ?? {}, firstPipe);
    const fixed = (value: number): PropertyDescriptor => ({ get: () => value, set() {} });
    if (holdAt !== undefined)
      Object.defineProperties(game.bird, { y: fixed(holdAt), velocity: fixed(0) });
    const canvas = callsDraw ? tools.newCanvas() : null;
    tools.player = { code, game, canvas, pipeNumbers: new WeakMap(), pipesSeen: 0 };
  }
  const player = tools.player as Player;
  const { code, game, canvas, pipeNumbers } = player;
  if ('press' in action) tools.press(action.press, (event) => code.onKeyDown(event, game));
  if ('seconds' in action) {
    tools.surroundings.now += action.seconds * 1000;
    code.onFrame(game, action.seconds);
  }
  if (canvas) code.draw(canvas.ctx, game);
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
    picture: JSON.stringify(canvas?.takeFrame() ?? []),
    logs: tools.logs.splice(0),
    sounds: tools.media.sounds.splice(0),
    loops: tools.media.loops(),
    stored: tools.surroundings.stored,
  };
}
