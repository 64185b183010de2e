import { say, type Mistake } from '../words.js';
import type { Fault } from './trial.js';

type Values = Readonly<Record<string, unknown>>;

/** A value as a learner would write it. */
export function shown(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(4)));
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`;
  return (JSON.stringify(value) ?? 'undefined').slice(0, 60);
}

/** "bird.y = 112, dt = 0.1" */
export const listed = (values: Values): string =>
  Object.entries(values)
    .map(([name, value]) => `${name} = ${shown(value)}`)
    .join(', ');

/** A fault with its example. A number that has become something else outranks any other mistake. */
export function faultOf(
  given: Values,
  got: Values,
  expected: Values,
  mistake: Mistake | null = null,
): Fault {
  const example = { given: listed(given), got: listed(got), expected: listed(expected) };
  for (const [name, values] of Object.entries(got)) {
    if (typeof [expected[name]].flat()[0] !== 'number') continue;
    const spoiled = [values].flat().filter((value) => typeof value !== 'number' || isNaN(value));
    if (spoiled.length === 0) continue;
    const detail = say('notANumber', { name, value: shown(spoiled[0]) });
    return { mistake: 'not-a-number', example, detail };
  }
  return { mistake, example };
}
