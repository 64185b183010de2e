/** A round step that marks a span three to six times. */
export function roundStep(span: number): number {
  const power = 10 ** Math.floor(Math.log10(span / 3));
  return ([1, 2, 5].find((factor) => span / (factor * power) <= 6) ?? 10) * power;
}
