export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median, with the least and the greatest in brackets. */
export function spread(values, digits = 2) {
  const [middle, low, high] = [median(values), Math.min(...values), Math.max(...values)].map(
    (value) => value.toFixed(digits),
  );
  return `${middle} (${low} to ${high})`;
}

export const repeat = (times, measure) => Array.from({ length: times }, measure);

export async function repeatInTurn(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results;
}
