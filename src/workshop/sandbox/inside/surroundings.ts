/** All that a program could learn from outside itself. We set it, so a run can be repeated exactly. */
export interface Surroundings {
  /** In milliseconds. */
  now: number;
  seed: number;
  /** What `Math.random` gives before it turns to the seed. */
  draws: number[];
  /** What `localStorage` holds. */
  stored: Record<string, string>;
}

/** Replaces chance, time and storage with versions that depend only on the value returned. */
export function installSurroundings(): Surroundings {
  const MODULUS = 2 ** 31 - 1;
  const state: Surroundings = { now: 0, seed: 1, draws: [], stored: {} };

  Math.random = () => {
    if (state.draws.length > 0) return state.draws.shift() as number;
    state.seed = (state.seed * 48271) % MODULUS;
    // Without the second multiplication, a small seed's first number would be nearly 0.
    return ((state.seed * 7919) % MODULUS) / MODULUS;
  };

  class SandboxDate extends Date {
    constructor(...given: [] | [number]) {
      super(...((given.length > 0 ? given : [state.now]) as [number]));
    }
    static override now(): number {
      return state.now;
    }
  }

  const storage = {
    getItem: (key: string) => state.stored[key] ?? null,
    setItem: (key: string, value: unknown) => void (state.stored[key] = String(value)),
    removeItem: (key: string) => void Reflect.deleteProperty(state.stored, key),
    clear: () => void (state.stored = {}),
  };
  // A browser also takes `localStorage.best = 3`.
  const localStorage = new Proxy(storage, {
    get: (methods, key: string) => Reflect.get(methods, key) ?? state.stored[key],
    set: (methods, key: string, value) => !methods.setItem(key, value),
  });

  Object.assign(globalThis, {
    Date: SandboxDate,
    performance: { now: () => state.now },
    localStorage,
    structuredClone: (value: unknown): unknown => JSON.parse(JSON.stringify(value)),
  });
  return state;
}
