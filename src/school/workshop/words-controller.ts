import type { ReactiveElement } from 'lit';
import { LanguageController, languageFor } from '../../ui/element/language.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import type { Language } from '../../ui/words/language.js';
import { PACK_EVENT } from '../../ui/words/packs.js';
import { ENGLISH_WORDS, Words } from './elements/words.js';

const made = new WeakMap<Language, Words | null>();

/** Null for a language that has only the games' phrases. */
function wordsFor(language: Language): Words | null {
  if (!made.has(language)) {
    const hasAny = Object.keys(language.phrases).some((name) => name.startsWith('workshop.'));
    made.set(language, hasAny ? new Words(language) : null);
  }
  return made.get(language) ?? null;
}

/** The words of the language that the pupil has picked, or else of the page's, or else English. */
export class WordsController {
  words = ENGLISH_WORDS;
  readonly #page: LanguageController;

  constructor(host: ReactiveElement, picked: () => string) {
    this.#page = new LanguageController(host);
    whileConnected(host, (signal) =>
      window.addEventListener(PACK_EVENT, () => host.requestUpdate(), { signal }),
    );
    host.addController({
      hostUpdate: () => {
        const code = host.isConnected ? picked() : '';
        const own = code && (wordsFor(languageFor(host, code)) ?? (code === 'en' && ENGLISH_WORDS));
        this.words = own || (wordsFor(this.#page.current) ?? ENGLISH_WORDS);
      },
    });
  }

  /** What is wrong with an author's tables. */
  get notices(): readonly string[] {
    return this.#page.notices;
  }
}
