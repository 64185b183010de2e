// Values leave the sandbox as JSON, which has no NaN or Infinity. A learner's bug often makes one.

/** Runs in the sandbox. */
export function pack(value: unknown): string {
  const text = JSON.stringify(value ?? null);
  // A replacer is slow, and is needed only if something has turned into null.
  if (!text.includes('null')) return text;
  return JSON.stringify(value ?? null, (_, each) =>
    typeof each === 'number' && !isFinite(each) ? { $number: String(each) } : each,
  );
}

export const unpack = (text: string): unknown =>
  text.includes('$number')
    ? JSON.parse(text, (_, value) => (value?.$number ? Number(value.$number) : value))
    : JSON.parse(text);
