import type { ReactiveElement } from 'lit';

/**
 * An element of a game's template, by its class. It is null before the first render. Lit's `ref`
 * directive would do the same, but it would add half a kilobyte to the small script.
 */
export const partOf = <Part extends HTMLElement>(
  game: ReactiveElement,
  name: string,
): Part | null => game.renderRoot?.querySelector<Part>(`.${name}`);
