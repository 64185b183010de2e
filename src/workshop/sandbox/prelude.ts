export const MAX_LOG_LINES = 100;
const MAX_LINE_LENGTH = 300;
const MAX_LIST_LENGTH = 100_000;
const MAX_SEARCH_WORK = 10_000_000;

/**
 * What runs in the sandbox before a learner's code. It is text, since it runs in another engine.
 * Chance and time are made repeatable here, which is what lets a run be played again exactly.
 */
export const PRELUDE = `
const $workshop = { logs: [], missing: new Set(), now: 0, seed: 1 };
{
  const stringify = JSON.stringify;
  const isOdd = (value) => value === undefined || (typeof value === 'number' && !isFinite(value));
  $workshop.pack = (value) => stringify(value, (key, each) => (isOdd(each) ? { $: String(each) } : each));

  const show = (value) => {
    try {
      if (typeof value !== 'object' || value === null) return String(value);
      return stringify(value, (key, each) => (isOdd(each) ? String(each) : each));
    } catch {
      return '[an object that holds itself]';
    }
  };
  const log = (...values) => {
    if ($workshop.logs.length > ${MAX_LOG_LINES}) return;
    $workshop.logs.push(values.map(show).join(' ').slice(0, ${MAX_LINE_LENGTH}));
  };
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log };

  Math.random = () => (($workshop.seed = ($workshop.seed * 48271) % 2147483647) * 7919 % 2147483647) / 2147483647;
  globalThis.performance = { now: () => $workshop.now };
  globalThis.Date = class extends Date {
    constructor(...given) {
      super(...(given.length > 0 ? given : [$workshop.now]));
    }
    static now() {
      return $workshop.now;
    }
  };

  // An object that notes each property that is used and that it does not have.
  $workshop.watched = (name, values) => {
    const note = (base, key) => {
      if (typeof key === 'string' && key !== 'toJSON' && !(key in base)) $workshop.missing.add(name + '.' + key);
    };
    return Object.setPrototypeOf(values, new Proxy({}, {
      get: (base, key) => (note(base, key), base[key]),
      set: (base, key, ...rest) => (note(base, key), Reflect.set(base, key, ...rest)),
    }));
  };
  $workshop.watchedGame = (game) =>
    $workshop.watched('game', {
      ...game,
      bird: $workshop.watched('bird', { ...game.bird }),
      pipes: game.pipes.map((pipe) => $workshop.watched('pipe', { ...pipe })),
    });

  // One built-in call cannot be interrupted, and over a huge list with holes it takes minutes.
  const isHuge = (list) => list?.length > ${MAX_LIST_LENGTH} && typeof list === 'object';
  for (const name of Object.getOwnPropertyNames(Array.prototype)) {
    const method = Array.prototype[name];
    if (typeof method !== 'function' || /^(constructor|push|pop|values|keys|entries)$/.test(name)) continue;
    const takesLists = /^(concat|flat)/.test(name);
    Array.prototype[name] = function (...given) {
      if (isHuge(this) || (takesLists && [...this, ...given].some(isHuge))) throw new RangeError('out of memory');
      return method.apply(this, given);
    };
  }
  // So does a search for one huge string in another.
  for (const name of ['indexOf', 'lastIndexOf', 'includes', 'split', 'replace', 'replaceAll']) {
    const method = String.prototype[name];
    String.prototype[name] = function (...given) {
      if (this.length * given[0]?.length > ${MAX_SEARCH_WORK}) throw new RangeError('out of memory');
      return method.apply(this, given);
    };
  }
}`;
