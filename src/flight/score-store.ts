import { formatScores, mergeScores, parseScores } from './score-format.js';

/**
 * Merges a list with the one in `localStorage`, saves it if that adds anything, and returns it.
 * A store that is full, refused or of a newer version leaves the list in memory.
 */
export function syncScores(
  name: string,
  scores: readonly number[],
  places: number,
): readonly number[] {
  const key = `gap-flight:${name}`;
  let merged = scores;
  try {
    const stored = parseScores(localStorage.getItem(key));
    if (stored === null) return scores;
    merged = mergeScores(scores, stored, places);
    const hasNews = String(merged) !== String(mergeScores([], stored, places));
    if (hasNews) localStorage.setItem(key, formatScores(merged));
  } catch {
    // Play goes on without the store.
  }
  return merged;
}
