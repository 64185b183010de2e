import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Variables = Readonly<Record<string, number>>;

/** Lit's `styleMap` first writes a `style` attribute, which a strict CSP blocks. This does not. */
class CssVariables extends Directive {
  render(variables: Variables): Variables {
    return variables;
  }

  override update({ element }: ElementPart, [variables]: [Variables]): typeof noChange {
    for (const [name, value] of Object.entries(variables)) {
      (element as HTMLElement).style.setProperty(name, String(value));
    }
    return noChange;
  }
}

export const cssVariables = directive(CssVariables);
