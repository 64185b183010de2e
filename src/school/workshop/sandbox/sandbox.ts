import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { CONSTANTS } from '../../../article/examples/plain-game.js';
import * as api from './canvas-api.js';
import { LimitedContext } from './context.js';
import { estimateTextWidth, parseColor } from './css.js';
import type { Engine } from './engine.js';
import { LEARNER_FILE } from './failure.js';
import { installCanvas, type CanvasHost, type CanvasSetup } from './inside/canvas.js';
import { installConsole } from './inside/console.js';
import { installLimits } from './inside/limits.js';
import { installMedia, type FileSizes } from './inside/media.js';
import { installSurroundings } from './inside/surroundings.js';
import { createTools, type Probe, type Tools } from './inside/tools.js';
import type { TimeSlicer } from './time-slicer.js';
import { pack, unpack } from './transfer.js';
import type { Refuse } from './words.js';
import type { WorkMeter } from './work-meter.js';

export const MAX_LOG_LINES = 100;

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

export interface SandboxOptions {
  readonly files: FileSizes;
  readonly measureText?: CanvasHost['measureText'];
}

const INSTALL_CANVAS = `(${installCanvas})(${JSON.stringify(CANVAS)}, { isColor: $isColor, measureText: $measureText }, $refuse)`;

/** Runs in the sandbox. */
const refuse: Refuse = (name, values) =>
  Object.assign(new Error(name), { name: 'Refusal', values });

/** Goes on with a probe that is a generator. */
const NEXT_OF_JOB = '(() => $job.next())';

/** One place to run a learner's code, with a console, a canvas, pictures and sounds. */
export class Sandbox {
  readonly #context: LimitedContext;
  /** Each probe that has been compiled. */
  readonly #compiled = new Map<unknown, QuickJSHandle>();

  /** @internal The package's types must not need the engine's. */
  constructor(engine: Engine, { files, measureText = estimateTextWidth }: SandboxOptions) {
    this.#context = new LimitedContext(engine);
    this.#context.expose('$isColor', (text) => Number(parseColor(text) !== null));
    this.#context.expose('$measureText', measureText);
    // Most checks use neither of these, and compiling them is half the cost of a new sandbox.
    this.#context.exposeCode(
      '$installMedia',
      `(${installMedia})(${JSON.stringify(files)}, $surroundings, $refuse)`,
    );
    this.#context.exposeCode('$installCanvas', INSTALL_CANVAS);
    this.evaluate(
      `(${installLimits})();
      const $pack = ${pack};
      const $refuse = ${refuse};
      const $surroundings = (${installSurroundings})();
      const $tools = (${createTools})({
        logs: (${installConsole})(${MAX_LOG_LINES}),
        surroundings: $surroundings,
        installMedia: $installMedia,
        installCanvas: $installCanvas,
      });
      let $job;`,
    );
  }

  get meter(): WorkMeter {
    return this.#context.meter;
  }

  get isBroken(): boolean {
    return this.#context.isBroken;
  }

  /** Runs code of ours. */
  evaluate(code: string): void {
    this.#context.evaluate(code).dispose();
  }

  /** Runs a learner's code, with its guards. A failure, now or later, names its lines. */
  evaluateLearners(code: string): void {
    this.#context.evaluate(code, LEARNER_FILE).dispose();
  }

  /** Runs a probe that is no generator. */
  call<Input, Output>(probe: (tools: Tools, input: Input) => Output, input: Input): Output {
    return this.#invoke(probe, () => `(${probe})`, input) as Output;
  }

  /** Runs any probe, and lets the page run on the way. */
  async run<Input, Output>(
    probe: Probe<Input, Output>,
    input: Input,
    slicer: TimeSlicer,
  ): Promise<Output> {
    await slicer.pause();
    if (probe.constructor.name !== 'GeneratorFunction') return this.call(probe, input) as Output;
    const start = (): string => `((tools, input) => ($job = (${probe})(tools, input)).next())`;
    let result = this.#invoke(probe, start, input) as IteratorResult<void, Output>;
    while (!result.done) {
      await slicer.pause();
      result = this.#invoke(NEXT_OF_JOB, () => NEXT_OF_JOB, null) as typeof result;
    }
    return result.value;
  }

  close(): void {
    this.#context.close(this.#compiled.values());
  }

  #invoke(key: unknown, codeOf: () => string, input: unknown): unknown {
    const compiled =
      this.#compiled.get(key) ??
      this.#context.evaluate(
        `((run) => (text) => $pack(run($tools, JSON.parse(text))))(${codeOf()})`,
      );
    this.#compiled.set(key, compiled);
    return unpack(this.#context.call(compiled, JSON.stringify(input)));
  }
}
