import { css } from 'lit';

export const value = css`
  :host {
    position: relative;
    display: inline;
  }
  :host::before {
    content: none;
  }
  .number {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  /* The hidden copy of its text gives the input its width. */
  .editable {
    position: relative;
    display: inline-block;
    min-width: 1.6em;
    padding: 0 0.25em;
    white-space: pre;
  }
  .editable span {
    visibility: hidden;
  }
  .tools {
    white-space: nowrap;
  }
  [type='range'] {
    width: min(9em, 50vw);
    height: 28px;
    margin: 0 0.3em;
    vertical-align: middle;
    accent-color: var(--_flyer);
    touch-action: pan-y;
  }
  .editable input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-bottom: 2px dotted var(--_flyer);
    border-radius: 4px 4px 0 0;
    background: color-mix(in srgb, var(--_flyer) 12%, transparent);
    color: inherit;
    font: inherit;
    text-align: center;
    outline-offset: -2px;
    cursor: ew-resize;
    touch-action: pan-y;
  }
  button {
    min-width: 24px;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--_flyer);
    line-height: 1;
  }
  /* It keeps its room, so that the line does not wrap anew in the middle of a drag. */
  [type='range'] + button[hidden] {
    display: inline-block !important;
    visibility: hidden;
  }
  .editable input[aria-invalid='true'] {
    border-color: var(--_mark);
  }
  /* It floats under the number, so that it does not break up the sentence. */
  #message:not(:empty) {
    position: absolute;
    top: 100%;
    inset-inline-start: 50%;
    z-index: 4;
    width: max-content;
    max-width: min(16em, 50vw);
    padding: 0.3em 0.6em;
    translate: -50% 4px;
    border-radius: var(--_radius);
    background: #20252e;
    color: #fff;
    font-size: var(--_small);
    line-height: 1.3;
  }
  [part='notice'] {
    display: inline;
    margin: 0 0.3em;
    padding: 0 0.4em;
    border-left: 3px solid var(--_mark);
    font-size: var(--_small);
  }
`;
