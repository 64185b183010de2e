import { css } from 'lit';

/** The canvas, and the score and the prompt that lie over it. */
export const field = css`
  /* The room that the buttons need on a short screen. */
  .region {
    --_controls: 70px;
    --_grid-color: var(--gap-flight-grid, color-mix(in srgb, var(--_text) 4.5%, transparent));
  }
  .region[data-own][data-panel='full'] {
    --_controls: 114px;
  }
  .region[data-panel='none']:not([data-scrub]) {
    --_controls: 16px;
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
    border-radius: var(--_radius);
    /* Not an outline: with one, Chromium repaints the whole game at every frame of the canvas. */
    box-shadow: 0 0 0 1px var(--_hairline);
    background:
      linear-gradient(var(--_grid) 1px, transparent 0) 0 0 / 100% calc(100% / 6),
      linear-gradient(90deg, var(--_grid) 1px, transparent 0) 0 0 / 12.5% 100%,
      var(--gap-flight-field, var(--_field));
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
    border-radius: var(--_radius);
    box-shadow: 0 0 0 1px rgb(128 138 155 / 28%);
    background: #fff;
    color: #20252e;
  }
  [data-on-dark] :is(.score, .prompt) {
    background: #20252e;
    color: #fff;
  }
  .score {
    top: min(8px, 2.5cqw, 5cqh);
    left: min(8px, 2.5cqw);
    min-width: 1.8em;
    padding: 0.05em 0.4em;
    font-size: clamp(11px, min(5cqw, 14cqh), 1.25em);
    translate: var(--_axes-x, 0) var(--_axes-y, 0);
    text-align: center;
    pointer-events: none;
  }
  .field .score[data-new] {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .prompt {
    top: 50%;
    left: 50%;
    display: grid;
    width: max-content;
    max-width: 48%;
    padding: 0.4em 0.75em;
    translate: -50% -50%;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .prompt span {
    font-size: max(0.92em, 12px);
  }
  .prompt b {
    font-size: 1.05em;
  }
  /* Where a press plays, a play symbol stands over the words. */
  :is([data-state='ready'], [data-state='paused']) .prompt {
    --_disc: clamp(28px, 15cqw, 64px);
    margin-top: calc(var(--_disc) / 2 + 4px);
  }
  :is([data-state='ready'], [data-state='paused']) .prompt::before,
  :is([data-state='ready'], [data-state='paused']) .prompt::after {
    content: '';
    position: absolute;
    inset: var(--_disc-place, auto auto calc(100% + 8px) calc(50% - var(--_disc) / 2));
    width: var(--_disc);
    height: var(--_disc);
    border-radius: 50%;
    background: var(--_accent);
    forced-color-adjust: none;
  }
  [data-state] .field .prompt::after {
    background: var(--_on-accent);
    clip-path: polygon(38% 29%, 73% 50%, 38% 71%);
  }
  /* A figure that is being studied, and the contact that lost a run, stay uncovered. */
  [data-state='lost'] .prompt {
    inset: var(--_corner, 8px 8px auto auto);
    max-width: 72%;
    translate: none;
  }
  [data-state='lost'] .prompt b {
    color: var(--_mark);
  }
  [data-low] {
    --_corner: auto 4px 4px auto;
  }
  [data-state] .prompt[data-aside],
  [data-state='automatic'] .prompt {
    inset: var(--_corner, 4px 4px auto auto);
    max-width: 80%;
    margin: 0;
    padding: 0.15em 0.6em;
    font-size: clamp(10px, 3.2cqw, 0.85em);
    translate: none;
  }
  :is([data-state='ready'], [data-state='paused']) .prompt[data-aside] {
    --_disc: 1.25em;
    --_disc-place: calc(50% - 0.625em) auto auto 0.3em;
    padding-left: 1.9em;
  }
  [data-state='automatic'] .prompt {
    --_corner: auto 4px 4px auto;
  }
  [data-state='lost'] [data-aside] .hint {
    display: none;
  }
  /* In a small field, the prompt must not hide the game. */
  @container (max-width: 279px) {
    [data-state='ready'] .prompt {
      max-width: 80%;
      padding-block: 0.2em;
    }
    [data-state='ready'] .hint {
      display: none;
    }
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
    i.ink {
      color: CanvasText;
    }
  }
  @media print {
    .field {
      width: 100%;
    }
    .field .score {
      background: #fff;
      color: #000;
    }
    .prompt {
      display: none;
    }
  }
`;
