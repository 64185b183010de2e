import { ENGLISH, type Language } from '../../../ui/words/language.js';
import type { Range } from '../code/text.js';
import { plainTextIn, sentences, type Message } from '../messages/message.js';
import { phrase as programPhrase } from '../program/words.js';
import type { Example } from '../steps/trial.js';
import { phrase } from './words.js';

interface Finding {
  readonly verdict: 'right' | 'wrong' | 'error';
  /** A name for what is wrong, such as `flap-adds` or `misspelled`. */
  readonly mistake: string | null;
  /** The line of an error. */
  readonly line: number | null;
  /** The characters of the source that the message is about, if it is about any. */
  readonly place: Range | null;
  /** The source with the advice followed, where the advice is a small edit. */
  readonly repaired: string | null;
  /** What the code wrote with `console.log`. */
  readonly logs: readonly string[];
}

/** What the checker has found, before any of it is put into words. */
export interface Judgment extends Finding {
  readonly summary: readonly Message[];
  readonly example: Example | null;
}

/** The same for an author's script. */
export interface Result extends Finding {
  /** The explanation, in plain text. */
  readonly message: string;
}

export const exampleText = (language: Language, part: readonly Message[]): string =>
  part.map((each) => plainTextIn(language, each)).join(', ');

/** The example as a sentence, if there is one. */
export const exampleOf = (language: Language, { example }: Pick<Judgment, 'example'>): Message[] =>
  sentences(
    example &&
      phrase('example', {
        given: exampleText(language, example.given),
        got: exampleText(language, example.got),
        expected: exampleText(language, example.expected),
      }),
  );

export function resultOf({ summary, example, ...finding }: Judgment): Result {
  const { line } = finding;
  const all = sentences(
    line !== null && programPhrase('onLine', { line }),
    ...summary,
    ...exampleOf(ENGLISH, { example }),
  );
  return { ...finding, message: plainTextIn(ENGLISH, ...all) };
}
