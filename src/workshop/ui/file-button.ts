import { html, nothing, type TemplateResult } from 'lit';

/** A button that opens the browser's own file chooser. `name` is for a screen reader, where the label is too short. */
export function fileButton(
  label: string,
  use: (file: File) => void,
  { accept = '', name }: { accept?: string; name?: string } = {},
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    for (const file of input.files ?? []) use(file);
    // Or choosing the same file again would send no event.
    input.value = '';
  };
  return html`<label class="file"
    >${label}<input type="file" accept=${accept} aria-label=${name ?? nothing} @change=${onChange}
  /></label>`;
}
