import { css } from 'lit';

/** The canvas, and the score and the prompt that lie over it. */
export const field = css`
  /* The room that the rows of controls need on a short screen. */
  .region {
    --_controls: 120px;
    --_grid-color: var(--gap-flight-grid, color-mix(in srgb, var(--_text) 6%, transparent));
  }
  .region[data-wide] {
    --_controls: 170px;
  }
  .region[data-panel='none'] {
    --_controls: 16px;
  }
  .region:is([data-panel='compact'], [data-scrub]) {
    --_controls: 70px;
  }
  .field {
    --_grid: var(--_grid-color);
    position: relative;
    width: min(100%, max(100svh - var(--_controls), 120px) * var(--_aspect));
    aspect-ratio: var(--_aspect);
    margin: 0 auto;
    overflow: hidden;
    contain: strict;
    container-type: size;
    border-radius: calc(var(--_radius) / 2);
    /* Not an outline: with one, Chromium repaints the whole game at every frame of the canvas. */
    box-shadow: 0 0 0 1px var(--_line);
    background:
      linear-gradient(var(--_grid) 1px, transparent 0) 0 0 / 100% calc(100% / 6),
      linear-gradient(90deg, var(--_grid) 1px, transparent 0) 0 0 / 12.5% 100%,
      var(--gap-flight-field, var(--_wash));
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
    scroll-margin-top: max(var(--gap-flight-sticky-top, 0px) - var(--_page-padding, 0px), 0px);
  }
  .field[name] {
    cursor: pointer;
  }
  [data-state='running'] .field {
    touch-action: none;
  }
  canvas,
  .swatches {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .score,
  .prompt {
    position: absolute;
    border: 1px solid rgb(255 255 255 / 25%);
    border-radius: var(--_radius);
    background: #20252e;
    color: #fff;
  }
  .score {
    top: min(8px, 2.5cqw, 5cqh);
    left: min(8px, 2.5cqw);
    min-width: 1.9em;
    padding: 0 0.4em;
    font-size: clamp(11px, min(5cqw, 14cqh), 1.15em);
    translate: var(--_axes-x, 0) var(--_axes-y, 0);
    text-align: center;
    pointer-events: none;
  }
  .prompt {
    top: 50%;
    left: 50%;
    display: grid;
    place-content: center;
    width: max-content;
    max-width: 48%;
    min-height: 44px;
    padding: 0.6em 0.8em;
    translate: -50% -50%;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .prompt span {
    font-size: max(0.88em, 12px);
  }
  .prompt b {
    font-size: 1.15em;
  }
  :is([data-state='ready'], [data-state='paused']) .prompt {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  :is([data-state='ready'], [data-state='paused']) .prompt b::before {
    content: '';
    display: inline-block;
    width: 0.65em;
    height: 0.75em;
    margin-inline-end: 0.45em;
    background: currentColor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    forced-color-adjust: none;
  }
  /* A figure that is being studied, and the contact that lost a run, stay uncovered. */
  [data-state='lost'] .prompt {
    inset: var(--_corner, 8px 8px auto auto);
    max-width: 64%;
    padding-block: 0.4em;
    translate: none;
  }
  [data-low] {
    --_corner: auto 4px 4px auto;
  }
  [data-state] .prompt[data-aside],
  [data-state='automatic'] .prompt {
    inset: var(--_corner, 4px 4px auto auto);
    min-height: 0;
    max-width: 80%;
    padding: 0.1em 0.6em;
    font-size: clamp(10px, 3.2cqw, 0.85em);
    translate: none;
  }
  [data-state='automatic'] .prompt {
    --_corner: auto 4px 4px auto;
  }
  [data-state='lost'] [data-aside] .hint {
    display: none;
  }
  /* A thin strip of the field has no room for a whole score. */
  @container (max-height: 47px) {
    .score {
      display: none;
    }
  }
  .swatches {
    display: flex;
    justify-content: space-between;
    align-items: start;
  }
  .swatches i {
    transition: color 1ms;
    forced-color-adjust: none;
  }
  i.flyer {
    color: var(--_flyer);
  }
  i.block {
    color: var(--_block);
  }
  i.mark {
    color: var(--_mark);
  }
  i.grid {
    color: var(--_grid-color);
  }
  i.ghost1 {
    color: var(--_ghost1);
  }
  i.ghost2 {
    color: var(--_ghost2);
  }
  i.ghost3 {
    color: var(--_ghost3);
  }
  @media print, (forced-colors: active) {
    .field {
      border: 1px solid;
      box-shadow: none;
    }
  }
  @media (forced-colors: active) {
    i.ink,
    .prompt b::before {
      color: CanvasText;
    }
  }
  @media print {
    .field {
      width: 100%;
    }
    .score {
      background: #fff;
      color: #000;
    }
    .prompt {
      display: none;
    }
  }
`;
