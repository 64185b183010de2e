import { messageNamed, type Message } from '../messages/message.js';
import type { Mismatch } from './trial.js';
import { phrase, type Mistake } from './words.js';

type Values = Readonly<Record<string, unknown>>;

/** A value as a learner would write it. */
export function shown(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(4)));
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`;
  return (JSON.stringify(value) ?? 'undefined').slice(0, 60);
}

/** A value's name is a piece of code, such as `bird.y`, or else the name of a phrase, such as `value.xs`. */
const labelOf = (name: string): Message | string =>
  (name.startsWith('value.') && messageNamed(name)) || name;

/** Each as "bird.y = 112". */
export const listed = (values: Values): Message[] =>
  Object.entries(values).map(([name, value]) =>
    phrase('value', { name: labelOf(name), value: shown(value) }),
  );

/** A mismatch with its example, which leaves out the results that were right.
 * A number that has become something else outranks any other mistake. */
export function mismatchOf(
  given: Values,
  got: Values,
  expected: Values,
  mistake: Mistake | null = null,
): Mismatch {
  const differing = (values: Values): Values =>
    Object.fromEntries(
      Object.entries(values).filter(([name]) => shown(got[name]) !== shown(expected[name])),
    );
  const example = {
    given: listed(given),
    got: listed(differing(got)),
    expected: listed(differing(expected)),
  };
  for (const [name, values] of Object.entries(got)) {
    if (typeof [expected[name]].flat()[0] !== 'number') continue;
    const spoiled = [values].flat().filter((value) => typeof value !== 'number' || isNaN(value));
    if (spoiled.length === 0) continue;
    const detail = phrase('notANumber', { name: labelOf(name), value: shown(spoiled[0]) });
    return { mistake: 'not-a-number', example, detail };
  }
  return { mistake, example };
}
