import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import { CONSTANTS } from '../../experiments/program.js';
import type { Budget } from './budget.js';
import * as api from './canvas-api.js';
import { estimateTextWidth, parseColor } from './css.js';
import { discardEngine, type Engine } from './engine.js';
import { Failure, failureOf, LEARNER_FILE } from './failure.js';
import { withGuards } from './guards.js';
import { installCanvas, type CanvasHost, type CanvasSetup } from './inside/canvas.js';
import { installConsole } from './inside/console.js';
import { installLimits } from './inside/limits.js';
import { installMedia, type FileSizes } from './inside/media.js';
import { installSurroundings } from './inside/surroundings.js';
import { createTools, type Tools } from './inside/tools.js';
import { TimeLimit } from './time-limit.js';
import { pack, unpack } from './transfer.js';

export const MAX_LOG_LINES = 100;
/** Any more, and the page's own stack overflows first. */
const STACK_BYTES = 128 * 1024;

const CANVAS: CanvasSetup = {
  width: CONSTANTS.WIDTH,
  height: CONSTANTS.HEIGHT,
  methods: api.METHODS,
  numberMethods: Object.keys(api.NUMBER_METHODS),
  pathMethods: Object.keys(api.METHODS).filter((name) => api.PATH_METHODS.test(name)),
  factories: api.FACTORIES,
  styles: api.STYLES,
  maxWork: api.MAX_DRAWING_WORK,
};

/**
 * A function of ours that runs in the sandbox. It is sent as text, so it can use only its
 * arguments. A long one is a generator, and the page may get a turn at each `yield`.
 */
export type Probe<Input, Output> = (tools: Tools, input: Input) => Output | Generator<void, Output>;

export interface SandboxOptions {
  readonly files: FileSizes;
  readonly measureText?: CanvasHost['measureText'];
}

/** One place to run a learner's code, with limits on its time, memory and stack. */
export class Sandbox {
  readonly timeLimit = new TimeLimit();
  readonly #context: QuickJSContext;
  /** Each probe that has been compiled, by its text. */
  readonly #compiled = new Map<string, QuickJSHandle>();
  #isBroken = false;

  constructor(engine: Engine, { files, measureText = estimateTextWidth }: SandboxOptions) {
    const context = (this.#context = engine.newContext());
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => this.timeLimit.shouldStop());
    const expose = (name: string, answer: (...texts: string[]) => number): void =>
      context
        .newFunction(name, (...given) => context.newNumber(answer(...given.map(context.getString))))
        .consume((handle) => context.setProp(context.global, name, handle));
    expose('$isColor', (text) => Number(parseColor(text) !== null));
    expose('$measureText', measureText);
    this.#evaluate(
      `(${installLimits})();
      const $pack = ${pack};
      const $tools = (${createTools})({
        logs: (${installConsole})(${MAX_LOG_LINES}),
        surroundings: (${installSurroundings})(),
        media: (${installMedia})(${JSON.stringify(files)}),
        newCanvas: (${installCanvas})(${JSON.stringify(CANVAS)}, { isColor: $isColor, measureText: $measureText }),
      });
      let $job;`,
    ).dispose();
  }

  /** Whether it can run nothing more, as after running out of memory. */
  get isBroken(): boolean {
    return this.#isBroken;
  }

  /** Throws for a syntax error, and runs nothing. */
  compile(source: string): void {
    this.#evaluate(source, LEARNER_FILE, true).dispose();
  }

  /** Runs a program inside a function, as the downloaded game does. A failure names its lines. */
  load(program: string): void {
    const ending = '$tools.inProgram = (code) => eval(code); $tools.media.finishLoading();';
    this.#evaluate(`(() => {${withGuards(program)}\n;${ending}})()`, LEARNER_FILE).dispose();
  }

  /** Runs a probe that is no generator. */
  call<Input, Output>(probe: (tools: Tools, input: Input) => Output, input: Input): Output {
    return this.#invoke(`(${probe})`, input) as Output;
  }

  /** Runs any probe, within a budget. */
  async run<Input, Output>(
    probe: Probe<Input, Output>,
    input: Input,
    budget: Budget,
  ): Promise<Output> {
    await budget.pause();
    const start = `((tools, input) => {
      $job = (${probe})(tools, input);
      return $job?.[Symbol.toStringTag] === 'Generator' ? $job.next() : { done: true, value: $job };
    })`;
    let result = this.#invoke(start, input) as IteratorResult<void, Output>;
    while (!result.done) {
      await budget.pause();
      result = this.#invoke('(() => $job.next())', null) as typeof result;
    }
    return result.value;
  }

  close(): void {
    if (this.#isBroken || !this.#context.alive) return;
    for (const handle of this.#compiled.values()) handle.dispose();
    this.#context.dispose();
  }

  #invoke(code: string, input: unknown): unknown {
    const context = this.#context;
    const compiled =
      this.#compiled.get(code) ??
      this.#evaluate(`((run) => (text) => $pack(run($tools, JSON.parse(text))))(${code})`);
    this.#compiled.set(code, compiled);
    const output = this.#attempt(() =>
      context
        .newString(JSON.stringify(input))
        .consume((text) => context.callFunction(compiled, context.undefined, text)),
    );
    return unpack(output.consume(context.getString));
  }

  #evaluate(code: string, file = 'workshop.js', compileOnly = false): QuickJSHandle {
    return this.#attempt(() => this.#context.evalCode(code, file, { type: 'global', compileOnly }));
  }

  #attempt(action: () => VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (this.#isBroken) throw new Failure('memory');
    this.timeLimit.restart();
    let failure: Failure;
    try {
      const result = action();
      if (!result.error) return result.value;
      failure = failureOf(result.error.consume(this.#context.dump), this.timeLimit.hasStopped);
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
