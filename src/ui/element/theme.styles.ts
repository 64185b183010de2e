import { css } from 'lit';

/**
 * Colors and controls that all the elements share. Every default is mixed with the text color,
 * so it suits a light page and a dark one without knowing which it is on.
 */
export const theme = css`
  :host {
    /* Dark Reader misreads a mix that names currentColor itself. */
    --_text: currentColor;
    --_accent: var(--gap-flight-accent, #1f5fd0);
    --_on-accent: var(--gap-flight-on-accent, #fff);
    --_flyer: var(--gap-flight-flyer, color-mix(in oklab, #2b7bff 82%, var(--_text)));
    --_block: var(--gap-flight-block, color-mix(in oklab, #7486a3 88%, var(--_text)));
    --_mark: var(--gap-flight-mark, color-mix(in oklab, #f2452f 85%, var(--_text)));
    --_ghost1: var(--gap-flight-ghost-1, #dd6b00);
    --_ghost2: var(--gap-flight-ghost-2, #0c9c74);
    --_ghost3: var(--gap-flight-ghost-3, #a459e8);
    --_wash: color-mix(in srgb, var(--_text) 4%, transparent);
    --_field: color-mix(in srgb, #6f93d8 8%, transparent);
    --_tint: color-mix(in srgb, var(--_text) 6%, transparent);
    --_quiet: color-mix(in srgb, var(--_text) 78%, transparent);
    --_hairline: var(--gap-flight-line, color-mix(in srgb, var(--_text) 12%, transparent));
    --_line: var(--gap-flight-line, color-mix(in srgb, var(--_text) 22%, transparent));
    --_radius: var(--gap-flight-radius, 8px);
    /* Legible on a page that shrinks the root font, and modest on a slide. */
    --_small: clamp(13px, 0.8em, 0.875rem);
    display: block;
  }
  /* A container has no intrinsic width. This gives a floated element one, which can still shrink. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, var(--gap-flight-width, 520px));
  }
  :host(:fullscreen) {
    overflow: auto;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  button,
  select {
    min-height: 44px;
    margin: 0;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_wash);
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  button {
    -webkit-user-select: none;
    user-select: none;
  }
  button:hover,
  select:hover {
    border-color: currentColor;
  }
  button[aria-disabled='true'] {
    border-color: var(--_line);
    background: none;
    color: color-mix(in srgb, var(--_text) 45%, transparent);
    cursor: default;
  }
  option {
    background: Canvas;
    color: CanvasText;
  }
  [part='notice'] {
    padding: 8px 12px;
    border-left: 3px solid var(--_mark);
    background: var(--_wash);
    overflow-wrap: anywhere;
  }
  :focus-visible {
    outline: 2px solid var(--gap-flight-focus, color-mix(in oklab, #2b7bff 90%, var(--_text)));
    outline-offset: 2px;
  }
  @media (forced-colors: active) {
    :host {
      --_flyer: Highlight;
      --_block: CanvasText;
      --_mark: LinkText;
    }
    button[aria-disabled='true'] {
      border-color: GrayText;
      color: GrayText;
    }
  }
`;
