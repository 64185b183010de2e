import { css } from 'lit';

export const handles = css`
  :host {
    position: absolute;
    inset: 0;
    /* Otherwise a handle that takes the focus at an edge would scroll the field. */
    overflow: clip;
    contain: strict;
    pointer-events: none;
    --_handle: var(--gap-flight-accent, var(--_flyer));
  }
  :host::before {
    content: none;
  }
  .body,
  .grip {
    position: absolute;
    pointer-events: auto;
    cursor: var(--_cursor, move);
    touch-action: none;
  }
  [data-axes='x'] {
    --_cursor: ew-resize;
  }
  [data-axes='y'] {
    --_cursor: ns-resize;
  }
  /* A pair is as tall as the field, so a finger that moves along it still scrolls the page. */
  [data-axes='x'] .body {
    touch-action: pan-y pinch-zoom;
  }
  [data-round] .body {
    border-radius: 50%;
  }
  /* Once time has passed, this is all that shows where the thing began. */
  [data-away] .body {
    outline: 1.5px dashed var(--_handle);
    outline-offset: -1px;
  }
  .grip {
    z-index: 1;
    width: 44px;
    height: 44px;
    margin: -22px;
  }
  svg {
    display: block;
    overflow: visible;
    fill: #fff;
    stroke: #20252e;
    stroke-width: 1.25;
    stroke-linejoin: round;
    pointer-events: none;
  }
  circle {
    fill: color-mix(in srgb, var(--_handle) 10%, transparent);
    stroke: var(--_handle);
    opacity: 0;
  }
  /* The ring may lie on a flyer of its own color. */
  .halo {
    fill: none;
    stroke: #fff;
    stroke-width: 5;
  }
  [role='group']:is(:hover, :focus-within) circle {
    opacity: 1;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    pointer-events: none;
  }
  input:focus-visible ~ svg .halo + circle {
    stroke: var(--gap-flight-focus, var(--_flyer));
    stroke-width: 3;
  }
  @media print {
    .grip {
      display: none;
    }
  }
`;
