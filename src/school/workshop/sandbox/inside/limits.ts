/** Makes the engine count the work of its built-in calls, so that it can stop a loop of them soon. */
export function installLimits(): void {
  const ITEMS_PER_OPERATION = 8;
  const CHARACTERS_PER_ITEM = 8;
  const MAX_LIST_LENGTH = 50_000;
  const MAX_SEARCH_WORK = 10_000_000;

  // The engine counts one operation for a call that copies a long list. So before such a call, this
  // runs as many cheap operations as it is worth. A minifier would delete a loop over a plain variable.
  const counter = Object.seal({ left: 0 });
  const count = (items: number): void => {
    for (counter.left = items; counter.left > ITEMS_PER_OPERATION;)
      counter.left -= ITEMS_PER_OPERATION;
  };
  const sizeOf = (value: unknown): number => {
    if (typeof value === 'string') return value.length / CHARACTERS_PER_ITEM;
    // Reading a length that a pipe does not have would count as a slip of the learner's.
    return value && typeof value === 'object' && 'length' in value ? Number(value.length) : 0;
  };
  Object.defineProperty(globalThis, '$counted', {
    value: <Value>(value: Value): Value => (count(sizeOf(value)), value),
  });

  Object.defineProperty(globalThis, '$pass', { value: () => {} });

  type Method = (...given: unknown[]) => unknown;
  /** One built-in call cannot be stopped at all, so one that would take minutes is refused. */
  const limit = (
    owner: object,
    name: string,
    isTooMuch?: (target: never, given: unknown[]) => boolean,
  ): void => {
    const method = Reflect.get(owner, name) as Method;
    Reflect.set(owner, name, function (this: never, ...given: unknown[]) {
      if (isTooMuch?.(this, given)) throw new RangeError('out of memory');
      const result = method.apply(this, given);
      count(sizeOf(this) + sizeOf(result));
      return result;
    });
  };
  const isHuge = (list: unknown): boolean =>
    typeof list === 'object' && sizeOf(list) > MAX_LIST_LENGTH;
  for (const name of Object.getOwnPropertyNames(Array.prototype)) {
    if (/^(length|constructor|push|pop|at|values|keys|entries)$/.test(name)) continue;
    const takesLists = /^(concat|flat)/.test(name);
    limit(Array.prototype, name, (list: unknown[], given) =>
      takesLists ? isHuge(list) || [...list, ...given].some(isHuge) : isHuge(list),
    );
  }
  for (const name of ['indexOf', 'lastIndexOf', 'includes', 'split', 'replace', 'replaceAll'])
    limit(
      String.prototype,
      name,
      (text: string, [sought]) => text.length * String(sought).length > MAX_SEARCH_WORK,
    );
  limit(String.prototype, 'repeat');
  limit(Array, 'from');
  limit(JSON, 'stringify');
  for (const name of ['keys', 'values', 'entries']) limit(Object, name);
}
