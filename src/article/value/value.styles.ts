import { css } from 'lit';

export const value = css`
  :host {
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
  input {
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
  input[aria-invalid='true'] {
    border-color: var(--_mark);
  }
  #message:not(:empty),
  [part='notice'] {
    display: inline;
    margin: 0 0.3em;
    padding: 0 0.4em;
    border-left: 3px solid var(--_mark);
    font-size: var(--_small);
  }
`;
