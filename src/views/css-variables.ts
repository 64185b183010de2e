import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Variables = Readonly<Record<string, number>>;

/** Lit's `styleMap` first writes a `style` attribute, which a strict CSP blocks. This does not. */
class CssVariables extends Directive {
  #written: Variables = {};

  render(variables: Variables): Variables {
    return variables;
  }

  override update({ element }: ElementPart, [variables]: [Variables]): typeof noChange {
    for (const [name, value] of Object.entries(variables)) {
      if (value !== this.#written[name])
        (element as HTMLElement).style.setProperty(name, String(value));
    }
    this.#written = variables;
    return noChange;
  }
}

export const cssVariables = directive(CssVariables);
