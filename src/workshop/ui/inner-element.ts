import { LitElement, type PropertyDeclarations } from 'lit';

/** Properties that a parent sets at each render. A game changes in place, so setting one always renders. */
export const givenByParent = (...names: string[]): PropertyDeclarations =>
  Object.fromEntries(names.map((name) => [name, { attribute: false, hasChanged: () => true }]));

/** A part of the workshop. It has no shadow root of its own, so it shares its parent's styles and parts. */
export abstract class InnerElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
