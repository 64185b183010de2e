import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { nameMeant, nameMistyped } from '../settings/near-names.js';
import { noticeOf, quote } from '../settings/notices.js';
import { say } from '../settings/words.js';

/** Editors leave empty wrappers behind. Any other element counts as content, even with no text. */
const NOT_A_WRAPPER = ':not(p, div, span, br)';

const OUR_TAGS = [
  'ghost',
  'label',
  'value',
  'inspector',
  'reading',
  'lab',
  'bricks',
  'workshop',
  'contents',
]
  .map((name) => `gap-flight-${name}`)
  .concat('gap-flight');

const componentAround = (element: Element | null): Element | null =>
  element && (element.localName.includes('-') ? element : componentAround(element.parentElement));

function hasContent(child: Node): boolean {
  if (child.nodeType === Node.COMMENT_NODE) return false;
  if (/\S/.test(child.textContent ?? '')) return true;
  const element = child.nodeType === Node.ELEMENT_NODE ? (child as Element) : null;
  return Boolean(element?.matches(NOT_A_WRAPPER) || element?.querySelector(NOT_A_WRAPPER));
}

/**
 * An element's slots. A child whose slot is mistyped would be hidden, so each spelling gets a slot
 * of its own, beside the one that was meant. Children may arrive long after their parent.
 */
export class SlotController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #names: readonly string[];
  #observer: MutationObserver | undefined;
  /** The `slot` of each child that has something to show. */
  #typed: readonly string[] = [];
  /** For the author, about each child that is not in the slot that it was meant for. */
  notices: readonly string[] = [];

  constructor(host: ReactiveElement, names: readonly string[] = []) {
    this.#host = host;
    this.#names = [...names, 'fallback'];
    host.addController(this);
  }

  isFilled(name: string): boolean {
    return this.#spellingsOf(name).length > 0;
  }

  /** With no name, it is the default slot, which also shows the children of slots that do not exist. */
  render(name = ''): TemplateResult[] {
    const spellings = new Set([name, ...this.#spellingsOf(name)]);
    return [...spellings].map((spelling) => html`<slot name=${spelling}></slot>`);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#check());
    this.#observer.observe(this.#host, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['slot'],
    });
    this.#check();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #spellingsOf(name: string): string[] {
    return this.#typed.filter((typed) => (this.#slotMeant(typed) ?? '') === name);
  }

  #slotMeant(typed: string): string | undefined {
    return (
      nameMeant(typed, this.#names) ??
      this.#names.find((name) => typed.toLowerCase().includes(name))
    );
  }

  #noticesFor({ attributes }: Element): string[] {
    return [...attributes].flatMap(({ name, value }) => {
      const isKnown = Boolean(this.#slotMeant(value)) || value === '' || value === 'name';
      if (name === 'slot')
        return isKnown
          ? []
          : say('unknown-slot', { typed: quote([name, value]), slots: this.#names.join(', ') });
      const isMistyped = nameMistyped(name, ['slot']) && this.#slotMeant(value);
      return isMistyped
        ? noticeOf({ attribute: 'slot', typed: [name, value], fault: 'misnamed' })
        : [];
    });
  }

  /** A browser heeds `slot` only on a child. One under some other component is that component's. */
  #nestedSlots(): string[] {
    return [...this.#host.querySelectorAll(':scope > * [slot]')].flatMap(
      ({ slot, parentElement }) => {
        const isOurs = this.#names.includes(slot) && componentAround(parentElement) === this.#host;
        return isOurs
          ? say('nested-slot', { typed: quote(['slot', slot]), tag: this.#host.localName })
          : [];
      },
    );
  }

  #misspelledTags(): string[] {
    return [...this.#host.querySelectorAll(':not(:defined)')].flatMap(({ localName: typed }) => {
      const tag = OUR_TAGS.includes(typed) ? undefined : nameMistyped(typed, OUR_TAGS);
      return tag ? say('unknown-tag', { typed, tag }) : [];
    });
  }

  #check(): void {
    const filled = [...this.#host.childNodes].filter(hasContent);
    const typed = [...new Set(filled.map((child) => (child as Element).slot ?? ''))];
    const notices = [
      ...new Set([
        ...[...this.#host.children].flatMap((child) => this.#noticesFor(child)),
        ...this.#nestedSlots(),
        ...this.#misspelledTags(),
      ]),
    ];
    if (JSON.stringify([typed, notices]) !== JSON.stringify([this.#typed, this.notices]))
      this.#host.requestUpdate();
    this.#typed = typed;
    this.notices = notices;
  }
}
