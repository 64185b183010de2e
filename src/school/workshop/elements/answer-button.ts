import { html, type TemplateResult } from 'lit';

/** A button that may have just appeared, and so ignores the second click of a double click. */
export function answerButton(label: string, act: () => void): TemplateResult {
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail <= 1) act();
  };
  return html`<button type="button" @click=${onClick}>${label}</button>`;
}
