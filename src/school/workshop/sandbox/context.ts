import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import { discardEngine, type Engine } from './engine.js';
import { asFailure, Failure, failureOf, LEARNER_FILE } from './failure.js';
import { WorkMeter } from './work-meter.js';

/** Any more, and the page's own stack overflows first. */
const STACK_BYTES = 128 * 1024;
const OUR_FILE = 'workshop.js';

/** An empty context of the engine, with limits on its work, memory and stack. Whatever goes wrong in it is thrown as a Failure. */
export class LimitedContext {
  readonly meter = new WorkMeter();
  readonly #context: QuickJSContext;
  #isBroken = false;

  constructor(engine: Engine) {
    this.#context = engine.newContext();
    this.#context.runtime.setMaxStackSize(STACK_BYTES);
    this.#context.runtime.setInterruptHandler(() => this.meter.shouldStop());
  }

  /** Whether it can run nothing more, as after running out of memory. */
  get isBroken(): boolean {
    return this.#isBroken;
  }

  /** Gives the code inside a function that asks the page for a number. */
  expose(name: string, answer: (...texts: string[]) => number): void {
    const context = this.#context;
    context
      .newFunction(name, (...given) => {
        this.meter.countQuestion();
        return context.newNumber(answer(...given.map(context.getString)));
      })
      .consume((handle) => context.setProp(context.global, name, handle));
  }

  /** Gives the code inside a function that compiles and runs some code of ours, only when it is called. */
  exposeCode(name: string, code: string): void {
    const context = this.#context;
    context
      .newFunction(name, () => context.evalCode(code, OUR_FILE, { type: 'global' }))
      .consume((handle) => context.setProp(context.global, name, handle));
  }

  /** The caller disposes of the result. */
  evaluate(code: string, file = OUR_FILE, compileOnly = false): QuickJSHandle {
    return this.#attempt(() => this.#context.evalCode(code, file, { type: 'global', compileOnly }));
  }

  /** Calls a function that takes a text and returns one. */
  call(compiled: QuickJSHandle, input: string): string {
    const context = this.#context;
    const output = this.#attempt(() =>
      context
        .newString(input)
        .consume((text) => context.callFunction(compiled, context.undefined, text)),
    ).consume(context.getString);
    this.meter.countText(input);
    this.meter.countText(output);
    return output;
  }

  close(handles: Iterable<QuickJSHandle>): void {
    if (this.#isBroken || !this.#context.alive) return;
    for (const handle of handles) handle.dispose();
    this.#context.dispose();
  }

  /** Runs the callbacks of promises, as a browser does when a script returns. Gives what stopped one, if anything did. */
  #runPromiseCallbacks(): Failure | null {
    const { runtime } = this.#context;
    if (runtime.hasPendingJob()) runtime.executePendingJobs().dispose();
    return this.meter.stoppedAs && new Failure(this.meter.stoppedAs);
  }

  #attempt(action: () => VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (this.#isBroken) throw new Failure('memory');
    this.meter.startCall();
    let failure: Failure | null;
    try {
      const result = action();
      if (result.error) {
        const { stoppedAs } = this.meter;
        // Reading the error is a call of its own, which must not be stopped as well.
        this.meter.startCall();
        failure = failureOf(result.error.consume(this.#context.dump), stoppedAs);
      } else {
        failure = this.#runPromiseCallbacks();
        if (!failure) return result.value;
        // The engine cannot free a callback that it has stopped.
        this.#isBroken = true;
      }
    } catch (crash) {
      // The engine itself failed, as it does when code is nested too deep for its parser.
      failure = new Failure(crash instanceof RangeError ? 'recursion' : 'memory');
      this.#isBroken = true;
    }
    this.#isBroken ||= failure.kind === 'memory';
    if (this.#isBroken) discardEngine();
    throw failure;
  }
}

/** Compiling runs nothing and leaves nothing behind, so one context serves every source. */
const compilers = new WeakMap<Engine, LimitedContext>();

/** Why the engine cannot read a source, or null if it can. */
export function syntaxErrorIn(engine: Engine, source: string): Failure | null {
  const compiler = compilers.get(engine) ?? new LimitedContext(engine);
  compilers.set(engine, compiler);
  try {
    compiler.evaluate(source, LEARNER_FILE, true).dispose();
    return null;
  } catch (error) {
    return asFailure(error);
  }
}
