import { plain } from './plain.js';
import { scenic } from './scenic.js';

/** The looks that the `look` attribute can ask for. */
export const LOOKS = { plain, scenic };
export type LookName = keyof typeof LOOKS;
