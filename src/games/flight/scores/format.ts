const VERSION = 1;
/** Far more than ten scores need. Longer text is not ours, and is not parsed. */
const MAX_TEXT_LENGTH = 10_000;

const isScore = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) > 0;

/** The greatest of both lists. A score that both hold is one score, as two tabs loaded it alike. */
export function mergeScores(
  mine: readonly number[],
  theirs: readonly number[],
  places: number,
): number[] {
  const unmatched = [...theirs];
  for (const score of mine) {
    const match = unmatched.indexOf(score);
    if (match >= 0) unmatched.splice(match, 1);
  }
  return [...mine, ...unmatched].sort((a, b) => b - a).slice(0, places);
}

export const formatScores = (scores: readonly number[]): string =>
  JSON.stringify({ version: VERSION, scores });

/** The scores that can be saved from stored text, or null for text that must be left alone. */
export function parseScores(text: string | null): number[] | null {
  if (text === null) return [];
  if (text.length > MAX_TEXT_LENGTH) return null;
  try {
    const { version, scores } = JSON.parse(text) as { version: unknown; scores: unknown };
    if (Number(version) > VERSION) return null;
    return version === VERSION && Array.isArray(scores) ? scores.filter(isScore) : [];
  } catch {
    return [];
  }
}
