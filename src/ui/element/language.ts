import type { ReactiveElement } from 'lit';
import { readPhrases } from '../settings/phrase-table.js';
import { say } from '../settings/words.js';
import { ENGLISH, Language } from '../words/language.js';
import { PACK_EVENT, packs } from '../words/packs.js';
import { whileConnected } from './while-connected.js';

const TABLES = 'script[type="application/json"].gap-flight-words';

/** An element, the host of its shadow tree, and so on out to the page. */
function withShadowHosts(element: Element): Element[] {
  const root = element.getRootNode() as ShadowRoot;
  return [
    element,
    ...(root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && root.host
      ? withShadowHosts(root.host)
      : []),
  ];
}

/** The nearest `lang`, as far as it is well formed. Many pages write `es_MX`. */
function tagOf(element: Element): string {
  const [marked] = withShadowHosts(element).flatMap((each) => each.closest('[lang]') ?? []);
  const typed = marked?.getAttribute('lang')?.trim().replaceAll('_', '-').toLowerCase();
  return /^[a-z]{2,3}\b(-[a-z]{4}\b)?(-([a-z]{2}|\d{3})\b)?/.exec(typed ?? '')?.[0] ?? 'en';
}

/** Whether what is written for `code` serves `tag`, as `es` serves `es-mx`. */
const serves = (code: string, tag: string): boolean => `${tag}-`.startsWith(`${code}-`);

interface Choice {
  readonly language: Language;
  readonly notices: readonly string[];
}

/** A cache, so that the elements of one page share one `Language`. */
const choices = new Map<string, Choice>();

const tablesFor = (element: Element): Element[] =>
  withShadowHosts(element).flatMap((each) => [
    ...(each.getRootNode() as Document).querySelectorAll(TABLES),
  ]);

const USERS = Symbol.for('gap-flight.phrase-users');
/** Every element in the page that uses phrases, from whichever script. */
const users = ((globalThis as { [USERS]?: Set<Element> })[USERS] ??= new Set());

/** A table in the head may be for the site's other pages, but one in the article is meant for it. */
const unusedTables = (element: Element): string[] =>
  tablesFor(element)
    .filter((table) => element.ownerDocument.readyState !== 'loading' && !table.closest('head'))
    .map(tagOf)
    .filter((code) => ![...users].some((user) => serves(code, tagOf(user))))
    .map((code) => say('phrases.unused', { code }));

function choose(element: Element, tag = tagOf(element)): Choice {
  const codes = [...packs.keys()].filter((code) => serves(code, tag));
  const texts = tablesFor(element)
    .filter((table) => serves(tagOf(table), tag))
    .sort((a, b) => tagOf(a).length - tagOf(b).length)
    .map(({ textContent }) => textContent);
  const key = JSON.stringify([
    tag,
    codes.map((code) => [code, Object.keys(packs.get(code) ?? {}).length]),
    texts,
  ]);
  if (!choices.has(key)) {
    const tables = texts.map(readPhrases);
    const phrases = Object.assign(
      {},
      ...codes.map((code) => packs.get(code)),
      ...tables.map((table) => table.phrases),
    );
    const language = Object.keys(phrases).length > 0 ? new Language(tag, phrases) : ENGLISH;
    choices.set(key, { language, notices: tables.flatMap((table) => table.notices) });
  }
  return choices.get(key) as Choice;
}

/** A language by its tag, with the page's tables for it. */
export const languageFor = (element: Element, tag: string): Language =>
  choose(element, tag).language;

/** The language of an element's nearest `lang`, where there are phrases for it, and else English. */
export class LanguageController {
  /** What is wrong with an author's tables. */
  notices: readonly string[] = [];
  current = ENGLISH;
  readonly #host: ReactiveElement;
  readonly #onChange: (() => void) | undefined;

  constructor(host: ReactiveElement, onChange?: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    whileConnected(host, (signal) => this.#listen(signal));
  }

  #listen(signal: AbortSignal): void {
    const observer = new MutationObserver(this.#check);
    for (const each of withShadowHosts(this.#host)) {
      observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    users.add(this.#host);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      users.delete(this.#host);
    });
    window.addEventListener(PACK_EVENT, this.#check, { signal });
    // A table may come later in the page.
    this.#host.ownerDocument.addEventListener('DOMContentLoaded', this.#check, { signal });
    this.#check();
    // Again, once the elements that were added with this one are there too.
    queueMicrotask(this.#check);
  }

  readonly #check = (): void => {
    const { language, notices: faults } = choose(this.#host);
    const notices = [...faults, ...unusedTables(this.#host)];
    if (language === this.current && String(notices) === String(this.notices)) return;
    this.current = language;
    this.notices = notices;
    this.#onChange?.();
    this.#host.requestUpdate();
  };
}
