import type { QuickJSContext } from 'quickjs-emscripten-core';
import { discardEngine, type Engine } from './engine.js';
import { PRELUDE } from './prelude.js';

/** The engine asks whether to go on about once in 10,000 operations. A whole check takes under 50. */
const MAX_POLLS = 400;
/** For code whose operations are each slow. */
const DEADLINE_MS = 700;
/** Any more, and the page's own stack overflows first. */
const STACK_BYTES = 128 * 1024;
const LEARNER_FILE = 'program.js';

/** What went wrong in the sandbox. */
export class Failure extends Error {
  constructor(
    readonly kind: 'endless' | 'memory' | 'recursion' | 'thrown',
    name: string,
    message: string,
    /** The lines of the learner's program that were running, from the innermost out. */
    readonly lines: readonly number[] = [],
  ) {
    super(message);
    this.name = name;
  }
}

function failureOf(thrown: unknown, wasStopped: boolean): Failure {
  const { name = '', message = String(thrown), stack = '' } = Object(thrown) as Partial<Error>;
  const lines = [...String(stack).matchAll(/program\.js:(\d+)/g)].map(([, line]) => Number(line));
  // With no memory left for an error, the engine throws null.
  const isFull =
    thrown === null || /out of memory|string too long|invalid (array|string) length/i.test(message);
  const kind = isFull
    ? 'memory'
    : wasStopped
      ? 'endless'
      : /stack overflow/.test(message)
        ? 'recursion'
        : 'thrown';
  return new Failure(kind, String(name), String(message).slice(0, 200), lines);
}

const unpack = (text: string): unknown =>
  JSON.parse(text, (_, value) =>
    typeof value?.$ === 'string' ? (value.$ === 'undefined' ? UNDEFINED : Number(value.$)) : value,
  );

/** Stands for `undefined`, which JSON would drop along with the name that it had. */
export const UNDEFINED = Symbol('undefined');

export interface Notes {
  readonly logs: readonly string[];
  /** Such as "bird.x". */
  readonly missing: readonly string[];
  /** Among them, any variable that was set and never declared. */
  readonly globals: readonly string[];
}

/** One place to run a learner's code, with limits on its time, memory and stack. */
export class Sandbox {
  readonly #context: QuickJSContext;
  #polls = 0;
  #deadline = 0;
  #wasStopped = false;
  #isBroken = false;

  constructor(engine: Engine) {
    this.#context = engine.newContext();
    const { runtime } = this.#context;
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(
      () => (this.#wasStopped ||= ++this.#polls > MAX_POLLS || Date.now() > this.#deadline),
    );
    this.provide(PRELUDE);
  }

  /** Throws for a syntax error, and runs nothing. */
  compile(source: string): void {
    this.#run(source, LEARNER_FILE, true);
  }

  /** Runs a script of ours. A failure inside it names the learner's line that called it. */
  provide(script: string): void {
    this.#run(script, 'provided.js');
  }

  /** Runs a program, whose lines any failure will name. */
  load(program: string): void {
    this.#run(program, LEARNER_FILE);
  }

  /** The value of an expression of ours. */
  ask<Answer>(expression: string): Answer {
    return unpack(this.#run(`$workshop.pack(${expression})`, 'workshop.js')) as Answer;
  }

  /** What has been logged since the last time, and the names that were used and did not exist. */
  takeNotes(): Notes {
    try {
      return this.ask(
        '{ logs: $workshop.logs.splice(0), missing: [...$workshop.missing], globals: Object.keys(globalThis) }',
      );
    } catch {
      return { logs: [], missing: [], globals: [] };
    }
  }

  close(): void {
    if (!this.#isBroken && this.#context.alive) this.#context.dispose();
  }

  #run(code: string, file: string, compileOnly = false): string {
    if (this.#isBroken) throw new Failure('memory', '', '');
    this.#polls = 0;
    this.#deadline = Date.now() + DEADLINE_MS;
    this.#wasStopped = false;
    const context = this.#context;
    let failure: Failure;
    try {
      const result = context.evalCode(code, file, { type: 'global', compileOnly });
      if (!result.error)
        return result.value.consume((value) =>
          context.typeof(value) === 'string' ? context.getString(value) : '',
        );
      failure = failureOf(result.error.consume(context.dump), this.#wasStopped);
    } catch (crash) {
      // The engine itself gave out, as it does when its parser is nested too deep.
      failure = new Failure(crash instanceof RangeError ? 'recursion' : 'memory', '', '');
      this.#isBroken = true;
    }
    this.#isBroken ||= failure.kind === 'memory';
    if (this.#isBroken) discardEngine();
    throw failure;
  }
}
