import { LitElement, type PropertyDeclarations } from 'lit';
import { tableOf } from '../saving/record.js';
import { ENGLISH_WORDS, type Words } from './words.js';

/** Reactive properties with no attribute: those that a parent sets, and an element's own state. */
export const reactive = (...names: string[]): PropertyDeclarations =>
  tableOf(names, () => ({ attribute: false }));

/**
 * A part of the workshop. It has no shadow root of its own, so it shares its parent's styles and parts.
 * `Events` has the detail of each event that it fires.
 */
export abstract class InnerElement<Events> extends LitElement {
  static override properties = reactive('words');
  declare words: Words;

  constructor() {
    super();
    this.words = ENGLISH_WORDS;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** The event bubbles as far as the parent's shadow root, so the page never hears it. */
  protected emit<Name extends keyof Events & string>(
    name: Name,
    ...[detail]: Events[Name] extends null ? [] : [Events[Name]]
  ): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }
}

/** A listener for an inner element's event, which is given its detail. */
export const withDetail =
  <Detail>(use: (detail: Detail) => unknown) =>
  ({ detail }: CustomEvent<Detail>): void =>
    void use(detail);
