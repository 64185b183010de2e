import { LitElement, type PropertyDeclarations } from 'lit';
import { ENGLISH_WORDS, type Words } from './words.js';

/** Properties that a parent sets at each render. A game changes in place, so setting one always renders. */
export const givenByParent = (...names: string[]): PropertyDeclarations =>
  Object.fromEntries(names.map((name) => [name, { attribute: false, hasChanged: () => true }]));

/** A part of the workshop. It has no shadow root of its own, so it shares its parent's styles and parts. */
export abstract class InnerElement extends LitElement {
  /** Those of the element that it is in. The teacher's page has none, and is in English. */
  protected get words(): Words {
    return (
      ((this.getRootNode() as ShadowRoot).host as { words?: Words } | undefined)?.words ??
      ENGLISH_WORDS
    );
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
