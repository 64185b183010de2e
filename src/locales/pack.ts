import type { brickWords } from '../games/bricks/words.js';
import type { figureWords } from '../article/figure/words.js';
import type { flightWords } from '../games/flight/words.js';
import type { inspectorWords } from '../article/inspector/words.js';
import type { gameWords } from '../games/shell/words.js';
import type { tuningWords } from '../ui/widgets/words.js';
import type { valueWords } from '../article/value/words.js';
import type { Phrase } from '../ui/words/language.js';

type Sections = [
  typeof gameWords,
  typeof flightWords,
  typeof brickWords,
  typeof figureWords,
  typeof inspectorWords,
  typeof tuningWords,
  typeof valueWords,
];

/** A language that we ship must have every phrase, and no other. */
export type Pack = Record<NonNullable<Sections[number]['names']>, Phrase>;
