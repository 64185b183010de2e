import { lettersOf } from './typed-text.js';

/** Whether one word becomes the other by at most this many letters added, dropped, changed or swapped. */
function isWithin(edits: number, one: string, other: string): boolean {
  if (one === other) return true;
  if (Math.abs(one.length - other.length) > edits) return false;
  if (one[0] === other[0]) return isWithin(edits, one.slice(1), other.slice(1));
  const swapped = (one[1] ?? '') + (one[0] ?? '') + one.slice(2);
  const tries = [
    [one.slice(1), other],
    [one, other.slice(1)],
    [one.slice(1), other.slice(1)],
    [swapped, other],
  ] as const;
  return edits > 0 && tries.some(([a, b]) => isWithin(edits - 1, a, b));
}

/** A short name is close to too many unrelated words. */
const editsAllowed = ({ length }: string): number => (length < 4 ? 0 : length < 9 ? 1 : 2);

const sorted = (word: string): string => [...word].sort().join('');

/** The one of `names` that was mistyped. A short one may only have gained an s, or had its letters swapped. */
export function nameMistyped(typed: string, names: readonly string[]): string | undefined {
  const letters = lettersOf(typed.slice(0, 40));
  return names.find(
    (name) =>
      (name.length > 5 || lettersOf(name)[0] === letters[0]) &&
      (isWithin(editsAllowed(name), letters, lettersOf(name)) ||
        (name.length === 3 && (letters === `${name}s` || sorted(letters) === sorted(name)))),
  );
}

/** The one of `names` that was meant: the same but for case and hyphens, its start or its last word, or a typo. */
export function nameMeant(typed: string, names: readonly string[]): string | undefined {
  const letters = lettersOf(typed.slice(0, 40));
  return (
    names.find((name) => lettersOf(name) === letters) ??
    names.find(
      (name) => name.endsWith(`-${letters}`) || (letters.length > 3 && name.startsWith(letters)),
    ) ??
    nameMistyped(typed, names)
  );
}
