import { REDUCED_MOTION } from './canvas.js';

/** Makes the score swell for a moment. The player's eyes are on the game, and would miss a digit that only changed. */
export function markPoint(score: HTMLElement | null): void {
  if (!matchMedia(REDUCED_MOTION).matches)
    score?.animate({ scale: [1.45, 1] }, { duration: 320, easing: 'ease-out' });
}
