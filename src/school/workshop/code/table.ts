/** A table that a learner's own words may be looked up in. Unlike a plain object, it has no `constructor`. */
export const table = <Value>(entries: Record<string, Value>): Readonly<Record<string, Value>> =>
  Object.assign(Object.create(null), entries);
