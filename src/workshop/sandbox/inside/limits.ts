/** Makes sure that the engine can be stopped soon, whatever a learner's code does. */
export function installLimits(): void {
  const POLL_EVERY_MS = 5;
  const OPERATIONS_PER_POLL = 10_000;
  const MAX_LIST_LENGTH = 50_000;
  const MAX_SEARCH_WORK = 10_000_000;

  // The engine asks whether to stop once in so many operations, and one operation can copy a long
  // list. So when time has passed, the guard runs enough cheap operations to make it ask.
  const realNow = Date.now;
  let nextPoll = 0;
  // A minifier would delete a loop that only counted in a variable.
  const counter = Object.seal({ value: 0 });
  const $guard = (): void => {
    if (realNow() < nextPoll) return;
    for (counter.value = 0; counter.value < OPERATIONS_PER_POLL / 2; counter.value++);
    nextPoll = realNow() + POLL_EVERY_MS;
  };
  Object.defineProperty(globalThis, '$guard', { value: $guard });

  // One built-in call cannot be stopped at all, so those that would take minutes are refused.
  type Method = (...given: unknown[]) => unknown;
  const refuse = <Target>(
    prototype: object,
    name: string,
    isTooMuch: (target: Target, given: unknown[]) => boolean,
  ): void => {
    const method = Reflect.get(prototype, name) as Method;
    Reflect.set(prototype, name, function (this: Target, ...given: unknown[]) {
      if (isTooMuch(this, given)) throw new RangeError('out of memory');
      return method.apply(this, given);
    });
  };
  const isHuge = (list: unknown): boolean =>
    typeof list === 'object' && (list as unknown[] | null)?.length !== undefined
      ? (list as unknown[]).length > MAX_LIST_LENGTH
      : false;
  for (const name of Object.getOwnPropertyNames(Array.prototype)) {
    if (/^(length|constructor|push|pop|at|values|keys|entries)$/.test(name)) continue;
    const takesLists = /^(concat|flat)/.test(name);
    refuse<unknown[]>(Array.prototype, name, (list, given) =>
      takesLists ? isHuge(list) || [...list, ...given].some(isHuge) : isHuge(list),
    );
  }
  for (const name of ['indexOf', 'lastIndexOf', 'includes', 'split', 'replace', 'replaceAll']) {
    refuse<string>(
      String.prototype,
      name,
      (text, [sought]) => text.length * String(sought).length > MAX_SEARCH_WORK,
    );
  }
}
