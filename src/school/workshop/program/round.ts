// How a learner's program is loaded, started and restarted. Check, the picture, Play it, marking and
// the download all run this same text, so a program behaves the same way in each.
import type { Engine } from '../sandbox/engine.js';
import { withGuards } from '../sandbox/guards.js';
import { Sandbox, type SandboxOptions } from '../sandbox/sandbox.js';
import { parametersOf } from '../steps/index.js';
import { hiddenFunctionsIn, supplyOf } from './held-back.js';

/** The functions that the page calls. A studio's program must have them. */
const ENTRY_POINTS = ['newGame', 'draw', 'onKeyDown', 'onFrame'];

/**
 * The program as the function `myGame`, so that each call loads it afresh. The program begins on
 * the function's first line. `parameters` hide variables of the browser.
 */
export function asFunction(
  program: string,
  parameters: readonly string[] = [],
  ending = '',
): string {
  const hidden = hiddenFunctionsIn(program);
  const names = new Set([...parameters, ...hidden.map(([name]) => name)]);
  return [
    `function myGame(${[...names].join(', ')}) { return (() => {${program}`,
    ...hidden.map(supplyOf),
    `${ending}return { ${ENTRY_POINTS.join(', ')} }; })(); }`,
  ].join('\n');
}

/** It is text, so that a learner can read it in their download. */
export const ROUND_CODE = `// Each round loads your whole program again, so every variable begins at its first value.
function startRound() {
  const code = myGame();
  const game = code.newGame();
  let lostSeconds = 0;
  const round = {
    game,
    // The round is over once game.lost has stayed true for half a second. Until then, a life can be given back.
    isOver: false,
    press: (event) => code.onKeyDown(event, game),
    frame(seconds) {
      const wasLost = game?.lost;
      code.onFrame(game, seconds);
      lostSeconds = wasLost && game.lost ? lostSeconds + seconds : 0;
      if (lostSeconds > 0.5) round.isOver = true;
    },
    draw: (ctx) => code.draw(ctx, game),
  };
  return round;
}

// Your game has a localStorage of its own, which lasts from one round to the next.
function useOwnStorage(items, save) {
  const methods = {
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem(key, value) {
      if (items[key] === String(value)) return;
      items[key] = String(value);
      save();
    },
    removeItem(key) {
      delete items[key];
      save();
    },
    clear: () => Object.keys(items).forEach(methods.removeItem),
    key: (index) => Object.keys(items)[index] ?? null,
    get length() {
      return Object.keys(items).length;
    },
  };
  // A browser also takes localStorage.best = 3.
  const value = new Proxy(items, {
    get: (_, key) => (key in methods ? methods : items)[key],
    set: (_, key, text) => !methods.setItem(key, text),
    deleteProperty: (_, key) => !methods.removeItem(key),
  });
  Object.defineProperty(globalThis, 'localStorage', { value });
}`;

export interface RoundOptions extends SandboxOptions {
  /** For `Math.random`. */
  readonly seed?: number;
  /** What `localStorage` holds. */
  readonly stored?: Readonly<Record<string, string>>;
  /** The functions that the program must have. */
  readonly functions?: readonly string[];
  /** Code of ours to run after the program, in its scope. */
  readonly ending?: string;
}

const requireFunction = (name: string): string =>
  `if (typeof ${name} !== 'function') throw $refuse('refused.no-function', { name: '${name}', parameters: '${parametersOf(name) ?? ''}' });`;

/**
 * Loads a program in a new sandbox, and starts a round. The caller closes the sandbox, unless this throws.
 * @internal
 */
export function openRound(engine: Engine, program: string, options: RoundOptions): Sandbox {
  const { seed = 1, stored = {}, functions = ENTRY_POINTS, ending = '' } = options;
  const sandbox = new Sandbox(engine, options);
  try {
    const ours = `${functions.map(requireFunction).join('')} ${ending}; $tools.inProgram = (code) => eval(code);`;
    sandbox.evaluateLearners(asFunction(`${withGuards(program)}\n;`, [], ours));
    sandbox.evaluate(`(() => {
      ${ROUND_CODE}
      $surroundings.reset(${seed}, ${JSON.stringify(stored)});
      useOwnStorage($surroundings.stored, () => {});
      $tools.round = startRound();
      $tools.media.finishLoading();
    })()`);
    return sandbox;
  } catch (error) {
    sandbox.close();
    throw error;
  }
}
