/** Flaps that keep the standard flyer in the gap for ever. */
export const steadyFlaps = (count) => Array.from({ length: count }, (_, i) => 30 + 90 * i);

/** For each rule set, flaps that score on the course of seed 1, and the length of its tick. */
export const SCORING_FLIGHTS = {
  standard: { flaps: steadyFlaps(5), milliseconds: 10 },
  'per-frame': { flaps: [22, 57, 94, 130, 166], milliseconds: 1000 / 60 },
  'fixed-point': { flaps: [40, 71, 102, 133], milliseconds: 30 },
  cells: { flaps: [8, 48, 70], milliseconds: 1000 / 30 },
};
