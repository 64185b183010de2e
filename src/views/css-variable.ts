import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

/** Lit's `styleMap` first writes a `style` attribute, which a strict CSP blocks. This does not. */
class CssVariable extends Directive {
  #written: number | null = null;

  render(name: string, value: number): string {
    return `${name}: ${value}`;
  }

  override update({ element }: ElementPart, [name, value]: [string, number]): typeof noChange {
    if (value !== this.#written) (element as HTMLElement).style.setProperty(name, String(value));
    this.#written = value;
    return noChange;
  }
}

export const cssVariable = directive(CssVariable);
