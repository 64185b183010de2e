import type { Command, Gradient, Pattern, RecordedPath } from '../canvas-api.js';
import type { Refuse } from '../words.js';

export interface CanvasSetup {
  readonly width: number;
  readonly height: number;
  /** The required parameters of each method, as in `canvas-api.ts`. */
  readonly methods: Readonly<Record<string, string>>;
  readonly numberMethods: readonly string[];
  readonly pathMethods: readonly string[];
  readonly factories: Readonly<Record<string, string>>;
  readonly styles: Readonly<Record<string, unknown>>;
  readonly maxWork: number;
}

/** What the sandbox must ask the page. */
export interface CanvasHost {
  isColor(text: string): boolean;
  measureText(font: string, text: string): number;
}

export interface RecordingCanvas {
  readonly ctx: object;
  /** Gives what has been drawn since the last call, or throws if that was too much. */
  takeFrame(): Command[];
}

/**
 * Returns a function that gives a blank `ctx`, which records what it is told. It throws wherever a real
 * canvas throws. What a real canvas ignores is recorded too, so that it can be explained.
 */
export function installCanvas(
  setup: CanvasSetup,
  host: CanvasHost,
  refuse: Refuse,
): () => RecordingCanvas {
  const SHADOW_WORK = 20;
  const SEGMENTS_PER_WORK = 10;
  const RADII: Record<string, number[]> = {
    arc: [2],
    arcTo: [4],
    ellipse: [2, 3],
    roundRect: [4],
    createRadialGradient: [2, 5],
  };
  const fail = (...reason: Parameters<Refuse>): never => {
    throw refuse(...reason);
  };

  /** Checks a call's arguments. With `isNumeric`, it converts the required ones to numbers. */
  const checker = (name: string, parameters: string, isNumeric: boolean) => {
    const count = parameters ? parameters.split(',').length : 0;
    const radii = RADII[name];
    return (values: unknown[]): unknown[] => {
      if (values.length < count)
        fail('refused.bad-canvas-call.count', {
          name,
          needed: count,
          given: values.length,
          parameters,
        });
      if (!isNumeric) return values;
      for (let index = 0; index < count; index++) values[index] = Number(values[index]);
      if (radii?.some((index) => Number(values[index]) < 0) && !values.some(Number.isNaN))
        fail('refused.bad-canvas-call.radius', { name });
      return values;
    };
  };
  const fileOf = (name: string, image: unknown): string => {
    const { $file, naturalWidth } = Object(image) as { $file: string; naturalWidth?: number };
    return naturalWidth === undefined ? fail('refused.bad-canvas-call.picture', { name }) : $file;
  };

  class Path2D implements RecordedPath {
    svg = '';
    commands: Command[] = [];

    constructor(from?: string | Path2D) {
      if (from instanceof Path2D) this.addPath(from);
      else this.svg = String(from ?? '');
    }

    addPath({ svg, commands }: Path2D): void {
      this.svg += ` ${svg}`;
      this.commands.push(...commands);
    }
  }
  for (const name of setup.pathMethods) {
    const check = checker(name, setup.methods[name] as string, true);
    Reflect.set(Path2D.prototype, name, function (this: Path2D, ...values: unknown[]) {
      this.commands.push([name, ...check(values)]);
    });
  }
  Object.assign(globalThis, { Path2D });

  /** What the methods that take more than numbers do with their arguments. */
  const convert = (name: string, [first, ...rest]: unknown[], count: number): unknown[] => {
    if (name.endsWith('Text')) return [String(first).slice(0, 200), ...rest.map(Number)];
    if (name === 'drawImage') {
      if (![3, 5].includes(count) && count < 9) fail('refused.bad-canvas-call.image');
      return [fileOf(name, first), ...rest.map(Number)];
    }
    if (name === 'setLineDash')
      return Array.isArray(first) ? [first] : fail('refused.bad-canvas-call.dash');
    if (name === 'setTransform') {
      if (count >= 6) return [first, ...rest].map(Number);
      if (count > 1 || typeof (first ?? {}) !== 'object') fail('refused.bad-canvas-call.transform');
      const { a = 1, b = 0, c = 0, d = 1, e = 0, f = 0 } = Object(first) as Record<string, number>;
      return [a, b, c, d, e, f];
    }
    if (first instanceof Path2D) return [{ ...first, commands: [...first.commands] }, ...rest];
    const isRule =
      name !== 'stroke' && count === 1 && /^(nonzero|evenodd|undefined)$/.test(String(first));
    if (count === 0 || isRule) return first === undefined ? [] : [first];
    return fail('refused.bad-canvas-call.color', { name });
  };

  const gradient = (kind: Gradient['kind'], at: number[]): Gradient => {
    if (!at.every(Number.isFinite)) fail('refused.bad-canvas-call.number', { name: kind });
    const stops: Gradient['stops'] = [];
    const addColorStop = (offset: number, color: string): void => {
      if (!(offset >= 0 && offset <= 1)) fail('refused.bad-canvas-call.offset');
      if (!host.isColor(String(color))) fail('refused.bad-canvas-call.stop', { value: color });
      stops.push([Number(offset), String(color)]);
    };
    return Object.assign({ kind, at, stops }, { addColorStop });
  };

  let canvas = newState();
  function newState(): {
    styles: Record<string, unknown>;
    saved: Record<string, unknown>[];
    commands: Command[];
    work: number;
    segments: number;
  } {
    return { styles: { ...setup.styles }, saved: [], commands: [], work: 0, segments: 0 };
  }

  // It is thrown only once `draw` has returned, so that a loop which never ends is still found to be one.
  let overflow: Error | null = null;
  const record = (command: Command, work = 1): void => {
    canvas.work += work;
    if (canvas.work <= setup.maxWork) return void canvas.commands.push(command);
    overflow ??=
      canvas.segments > canvas.commands.length
        ? refuse('refused.no-begin-path')
        : refuse('refused.too-much-drawing', { most: setup.maxWork });
  };

  const ctx: Record<string, unknown> = {};
  for (const [name, parameters] of Object.entries(setup.methods)) {
    const isNumeric = setup.numberMethods.includes(name);
    const check = checker(name, parameters, isNumeric);
    const extendsPath = setup.pathMethods.includes(name);
    const paintsPath = /^(fill|stroke|clip)$/.test(name);
    const paints = /^(fill|stroke|drawImage)/.test(name);
    ctx[name] = (...given: unknown[]): void => {
      const values = isNumeric ? check(given) : convert(name, check(given), given.length);
      if (extendsPath) canvas.segments += 1;
      else if (name === 'beginPath') canvas.segments = 0;
      else if (name === 'save') canvas.saved.push({ ...canvas.styles });
      else if (name === 'restore') canvas.styles = canvas.saved.pop() ?? canvas.styles;
      else if (name === 'reset') canvas = { ...newState(), work: canvas.work };
      const work = paintsPath ? 1 + canvas.segments / SEGMENTS_PER_WORK : 1;
      record([name, ...values], paints && canvas.styles.shadowBlur ? work * SHADOW_WORK : work);
    };
  }
  for (const name in setup.styles) {
    Object.defineProperty(ctx, name, {
      get: () => canvas.styles[name],
      set(value: unknown) {
        const isPaint = typeof value === 'object' && value !== null && 'kind' in value;
        const type = typeof setup.styles[name];
        const converted =
          type === 'number' ? Number(value) : type === 'string' ? String(value) : !!value;
        record([name, (canvas.styles[name] = isPaint ? value : converted)]);
      },
    });
  }
  for (const [name, parameters] of Object.entries(setup.factories)) {
    const check = checker(name, parameters, name.endsWith('Gradient'));
    ctx[name] = (...given: unknown[]): Gradient | Pattern | { width: number } => {
      const [first, second] = check(given);
      if (name === 'measureText')
        return { width: host.measureText(String(canvas.styles.font), String(first)) };
      if (name === 'createPattern')
        return { kind: name, file: fileOf(name, first), repetition: String(second ?? '') };
      return gradient(
        name as Gradient['kind'],
        given.slice(0, parameters.split(',').length) as number[],
      );
    };
  }
  // Setting a canvas's size is an old way to clear it.
  const side = (size: number): PropertyDescriptor => ({
    get: () => size,
    set: ctx.reset as () => void,
  });
  ctx.canvas = Object.defineProperties(
    { style: {} },
    { width: side(setup.width), height: side(setup.height) },
  );

  const takeFrame = (): Command[] => {
    if (overflow) throw overflow;
    const { commands, styles } = canvas;
    // Styles last from frame to frame. Each frame begins with them, so that it can be shown alone.
    canvas.commands = Object.entries(styles).filter(
      ([name, value]) => value !== setup.styles[name],
    );
    canvas.work = 0;
    return commands;
  };
  return () => {
    [canvas, overflow] = [newState(), null];
    return { ctx, takeFrame };
  };
}
