/** All that a program could learn from outside itself. We set it, so a run can be repeated exactly. */
export interface Surroundings {
  /** The milliseconds since the page opened. */
  now: number;
  /** What `Math.random` gives before it turns to its seed. */
  draws: number[];
  /** What `localStorage` holds. */
  readonly stored: Record<string, string>;
  /** Puts it all back as it is when a round begins. */
  reset(seed: number, stored?: Readonly<Record<string, string>>): void;
}

/** Replaces chance and time with versions that depend only on the value returned. */
export function installSurroundings(): Surroundings {
  const MODULUS = 2 ** 31 - 1;
  /** As if the page had opened at noon, and the game had begun five seconds later. */
  const [OPENED_AT, BEGAN_AFTER] = [Date.UTC(2026, 0, 15, 12), 5000];
  let random = 1;
  const state: Surroundings = {
    now: BEGAN_AFTER,
    draws: [],
    stored: {},
    reset(seed, stored) {
      [random, state.now, state.draws] = [1 + (seed % (MODULUS - 1)), BEGAN_AFTER, []];
      for (const key in state.stored) Reflect.deleteProperty(state.stored, key);
      Object.assign(state.stored, stored);
    },
  };

  Math.random = () => {
    if (state.draws.length > 0) return state.draws.shift() as number;
    random = (random * 48271) % MODULUS;
    // Without the second multiplication, a small seed's first number would be nearly 0.
    return ((random * 7919) % MODULUS) / MODULUS;
  };

  class SandboxDate extends Date {
    constructor(...given: [] | [number]) {
      super(...((given.length > 0 ? given : [SandboxDate.now()]) as [number]));
    }
    static override now(): number {
      return Math.floor(OPENED_AT + state.now);
    }
  }
  // The time zone of the device must not change a result.
  for (const part of ['Date', 'Day', 'Hours', 'Minutes'] as const)
    SandboxDate.prototype[`get${part}`] = Date.prototype[`getUTC${part}`];

  Object.assign(globalThis, {
    Date: SandboxDate,
    performance: { now: () => state.now },
    structuredClone: (value: unknown): unknown => JSON.parse(JSON.stringify(value)),
  });
  return state;
}
