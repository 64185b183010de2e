import { formatScores, mergeScores, parseScores } from './format.js';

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
    const hasNewScores = String(merged) !== String(mergeScores([], stored, places));
    if (hasNewScores) localStorage.setItem(key, formatScores(merged));
  } catch {
    // The game works without storage.
  }
  return merged;
}
