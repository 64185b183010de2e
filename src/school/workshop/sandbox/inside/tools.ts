import type { Game, LearnerCode, Round } from '../game.js';
import type { RecordingCanvas } from './canvas.js';
import type { Media } from './media.js';
import type { Player } from './player.js';
import type { Surroundings } from './surroundings.js';

export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly keyCode: number;
  readonly repeat?: boolean;
}

interface Installed {
  readonly logs: string[];
  readonly surroundings: Surroundings;
  /** Defines `Image` and `Audio`. */
  installMedia(): Media;
  /** Defines `Path2D`, and returns the function that gives a blank canvas. */
  installCanvas(): () => RecordingCanvas;
}

/** These are there only while a step is being judged. */
interface CheckerTools {
  /** Runs code where our answers hide the learner's functions. */
  inHarness<Value>(code: string): Value;
  /** A fresh copy of the step that is being judged. */
  newCode(): LearnerCode;
  ours: LearnerCode;
  /** Changes each fresh copy before it is used. */
  wrap?(code: LearnerCode): LearnerCode;
  /** The global variables that the other steps have made. */
  globals?: Set<string>;
}

/** What our functions in the sandbox are given to work with. */
export interface Tools extends Installed, CheckerTools {
  /** Runs code in the scope of the loaded program, where its top-level names can be seen. */
  inProgram<Value>(code: string): Value;
  /** It has nothing to report until the code has used `Image` or `Audio`. */
  readonly media: Media;
  newCanvas(): RecordingCanvas;
  /** The round that the loaded program has begun. */
  round: Round;
  /** Set once that round is being played. */
  player?: Player;
  /** Properties that were used and did not exist, such as "bird.x". */
  readonly missing: Set<string>;
  /** The same object, which now adds to `missing`. */
  watch<Values extends object>(name: string, values: Values): Values;
  watchGame(game: Game): Game;
  /** Calls the handler with a keydown event. Returns whether it called `preventDefault`. */
  press(press: KeyPress, handler: (event: KeyboardEvent) => void): boolean;
}

/**
 * A function of ours that runs in the sandbox. It is sent as text, so it can use only its
 * arguments. A long one is a generator, and the page may get a turn at each `yield`.
 */
export type Probe<Input, Output> = (tools: Tools, input: Input) => Output | Generator<void, Output>;

export function createTools(
  installed: Installed,
): Omit<Tools, 'inProgram' | 'round' | keyof CheckerTools> {
  const missing = new Set<string>();
  const watchers = new Map<object, Record<string, object>>();

  // A prototype is asked only for what its object lacks, so the right names cost nothing.
  const watch: Tools['watch'] = (name, values) => {
    const base = Object.getPrototypeOf(values) as object;
    const note = (key: string | symbol): void => {
      if (typeof key === 'string' && key !== 'toJSON' && !(key in base))
        missing.add(`${name}.${key}`);
    };
    const byName = watchers.get(base) ?? {};
    watchers.set(base, byName);
    byName[name] ??= new Proxy(base, {
      get: (target, key, receiver) => (note(key), Reflect.get(target, key, receiver)),
      set: (target, key, value, receiver) => (note(key), Reflect.set(target, key, value, receiver)),
    });
    return Object.setPrototypeOf(values, byName[name]);
  };

  /** Calls `install` when one of the global names that it defines is first used, or when it is asked to. */
  const onFirstUse = <Result>(names: string[], install: () => Result): (() => Result) => {
    let result: Result | undefined;
    const installOnce = (): Result => {
      for (const name of result ? [] : names)
        Object.defineProperty(globalThis, name, { value: undefined, writable: true });
      return (result ??= install());
    };
    for (const name of names)
      Object.defineProperty(globalThis, name, {
        configurable: true,
        get: () => (installOnce(), Reflect.get(globalThis, name)),
      });
    return installOnce;
  };
  const media: Media = { sounds: [], loops: () => [], finishLoading() {} };
  onFirstUse(['Image', 'Audio'], () => Object.assign(media, installed.installMedia()));
  const canvasMaker = onFirstUse(['Path2D'], () => {
    const newCanvas = installed.installCanvas();
    watch('ctx', newCanvas().ctx);
    return newCanvas;
  });

  return {
    ...installed,
    media,
    newCanvas: () => canvasMaker()(),
    missing,
    watch,
    watchGame: (game) =>
      watch('game', {
        ...game,
        bird: watch('bird', { ...game.bird }),
        pipes: game.pipes.map((pipe) => watch('pipe', { ...pipe })),
      }),

    press({ key, code, keyCode, repeat = false }, handler) {
      const event = watch('event', {
        ...{ type: 'keydown', key, code, keyCode, which: keyCode, repeat },
        ...{ ctrlKey: false, altKey: false, metaKey: false, shiftKey: false, isComposing: false },
        ...{ timeStamp: installed.surroundings.now, target: { tagName: 'BODY' } },
        ...{ cancelable: true, defaultPrevented: false, returnValue: true },
        preventDefault: () => void (event.defaultPrevented = true),
        stopPropagation() {},
        stopImmediatePropagation() {},
      });
      // A browser also keeps the current event in a global variable.
      Object.defineProperty(globalThis, 'event', { value: event, configurable: true });
      try {
        handler(event as unknown as KeyboardEvent);
      } finally {
        Reflect.deleteProperty(globalThis, 'event');
      }
      return event.defaultPrevented || !event.returnValue;
    },
  };
}
