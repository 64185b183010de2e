import type { Course } from './flight-rules.js';

/**
 * The `index`th draw of a course: a whole number from 0 to `max`. It is a hash of the seed and
 * the index, so a world carries no generator. Seeds in published articles depend on every
 * constant here, and none may ever change.
 */
export function randomDraw(
  { seed, draws }: Pick<Course, 'seed' | 'draws'>,
  index: number,
  max: number,
): number {
  // A golden-ratio counter, scrambled by the finalizer of MurmurHash3.
  let bits = (seed + Math.imul(index + 1, 0x9e3779b9)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  bits = (bits ^ (bits >>> 16)) >>> 0;
  return draws?.[index] ?? Math.floor((bits / 2 ** 32) * (max + 1));
}
