import type { Bird, Game, Pipe } from '../game.js';
import type { Tools } from './tools.js';

export interface Ownership {
  /** A step's functions, each with its parameters. */
  readonly functions: Readonly<Record<string, string>>;
  /** The values that they may change, such as `pipe.x`. */
  readonly changes: readonly string[];
}

/** From now on, each of a step's functions throws a `SideEffect` if it changes one of our values that is not its own. */
export function forbidSideEffects(tools: Tools, { functions, changes }: Ownership): void {
  const barred = (owner: string, keys: string): string[] =>
    keys.split(' ').filter((key) => !changes.includes(`${owner}.${key}`));
  const BARRED = {
    game: barred('game', 'tick score lost owed'),
    bird: barred('bird', 'y velocity'),
    pipe: barred('pipe', 'x gapTop gapBottom passed'),
  };
  type Owner = keyof typeof BARRED;
  type Values = Record<string, unknown>;

  const guarded = (run: (...given: unknown[]) => unknown, parameters: Owner[]) =>
    function (...given: unknown[]): unknown {
      const copies: [Owner, Values, Values][] = [];
      const copy = (owner: Owner, value?: Game | Bird | Pipe): unknown =>
        value && BARRED[owner] && copies.push([owner, value as unknown as Values, { ...value }]);
      for (let index = 0; index < parameters.length; index++) {
        const value = given[index] as Game;
        copy(parameters[index] as Owner, value);
        if (parameters[index] !== 'game') continue;
        copy('bird', value.bird);
        for (let at = 0; at < 4; at++) copy('pipe', value.pipes?.[at]);
      }
      const result = run(...given);
      for (const [owner, now, before] of copies) {
        // A pipe that has been sent back to the right is a new pipe.
        if (owner === 'pipe' && Number(now.x) > Number(before.x) + 100) continue;
        for (const key of BARRED[owner])
          if (!Object.is(now[key], before[key]) && (now[key] || before[key]))
            throw Object.assign(new Error(`${owner}.${key}`), { name: 'SideEffect' });
      }
      return result;
    };

  const lists = Object.entries(functions).map(([name, text]) => [name, text.split(', ')] as const);
  tools.wrap = (code) => {
    for (const [name, parameters] of lists) {
      const run = Reflect.get(code, name);
      if (typeof run === 'function') Reflect.set(code, name, guarded(run, parameters as Owner[]));
    }
    return code;
  };
}
