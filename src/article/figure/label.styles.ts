import { css } from 'lit';

export const label = css`
  :host::before {
    content: none;
  }
  /* Its game is the containing block, and the field is centered at the top of that. */
  .track {
    position: absolute;
    inset: 0;
    z-index: 3;
    contain: size layout style;
    pointer-events: none;
  }
  /* Where the field is pinned, this box of the same height sticks with it. */
  .field {
    position: var(--_pin, relative);
    top: var(--_pin-top, 0);
  }
  .placed {
    pointer-events: auto;
    position: absolute;
    top: 0;
    left: 50%;
    width: max-content;
    max-width: 0;
    padding: 0.2em 0.55em;
    border: 1px solid #80808066;
    border-radius: calc(var(--_radius) * 0.75);
    background: #fffffff2;
    color: #1c2027;
    font-size: var(--_small);
    line-height: 1.3;
  }
  [data-dark] {
    background: #20252ef2;
    color: #f2f3f5;
  }
  /* With nothing to point at it is still text, for a screen reader. */
  .placed:not([data-shown], :focus-within) {
    opacity: 0;
    pointer-events: none;
  }
  ::slotted(p) {
    margin: 0;
  }
`;
