import { css, html, nothing, type TemplateResult } from 'lit';

interface Options {
  readonly accept?: string;
  /** For a screen reader, where the label is too short. */
  readonly name?: string;
  /** By default, one file is chosen. */
  readonly many?: 'files' | 'folder';
}

/** A button that opens the browser's own file chooser. */
export function fileButton(
  label: string,
  use: (files: [File, ...File[]]) => void,
  { accept = '', name, many }: Options = {},
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [first, ...rest] = input.files ?? [];
    if (first) use([first, ...rest]);
    // Or choosing the same file again would send no event.
    input.value = '';
  };
  return html`<label class="file"
    >${label}<input
      type="file"
      accept=${accept}
      aria-label=${name ?? nothing}
      ?multiple=${many === 'files'}
      ?webkitdirectory=${many === 'folder'}
      @change=${onChange}
  /></label>`;
}

export const fileButtonStyles = css`
  .file {
    position: relative;
    display: inline-flex;
    align-items: center;
    min-height: 44px;
    padding: 0.3em 0.9em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_wash);
    font-weight: 600;
  }
  .file input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    font-size: 0;
    cursor: pointer;
  }
  .file:focus-within {
    outline: 2px solid var(--gap-flight-focus, var(--_flyer));
    outline-offset: 2px;
  }
`;
