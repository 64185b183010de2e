import { css } from 'lit';

/** The row of buttons, and the options. */
export const panel = css`
  .panel {
    position: relative;
    margin-top: 8px;
  }
  [data-panel='compact'] .panel {
    display: flex;
    align-items: end;
  }
  .panel .controls {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    border-radius: var(--_radius);
    background: var(--_tint);
    font-size: clamp(12px, 4cqw, 1.08em);
  }
  .panel button {
    flex: auto;
    min-width: min-content;
    padding: 0 2px;
    border-color: transparent;
    background: none;
    font-weight: 500;
    line-height: 1.15;
    white-space: nowrap;
  }
  /* With its padding and border, no button is narrower than 44 px, or than another label of its own. */
  .panel button::before {
    content: attr(data-longest);
    display: block;
    min-width: 38px;
    height: 0;
    visibility: hidden;
  }
  /* A label may change here, and must not move the other buttons. */
  [data-panel='compact'] .panel button {
    flex-basis: 0;
  }
  /* What only a figure has goes in a second row, under a line. A game shows the line where it needs that row. */
  [data-panel='full'][data-own] .controls::after {
    content: var(--_second-row, none);
    order: 2;
    flex-basis: 100%;
    border-top: 1px solid var(--_hairline);
  }
  [data-panel='full'] .controls :is([name='back'], [name='step'], [name='own']) {
    order: 3;
  }
  @container (max-width: 459px) {
    .controls {
      --_second-row: '';
    }
  }
  /* In a wide font, a long label wraps inside its button before the row does. */
  [data-panel='compact'] .panel [name='own'] {
    flex-grow: 1.6;
    white-space: normal;
  }
  @media (hover: hover) {
    .panel button:not([aria-disabled='true'], [data-next]):hover {
      background: var(--_tint);
    }
  }
  .panel [data-next] {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  button[name='flap'][aria-disabled='false'] {
    touch-action: none;
  }
  .panel :focus-visible {
    position: relative;
  }
  [data-panel] .panel [name='options'] {
    flex: none;
    width: 44px;
  }
  [data-panel='compact'] [name='options'] {
    margin-inline-start: 4px;
  }
  [data-panel='full'] .panel [name='options'] {
    position: absolute;
    inset-inline-end: 0;
    bottom: 0;
  }
  .panel [aria-expanded='true'] {
    background: var(--_tint);
  }
  svg {
    display: block;
    width: 20px;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
  }
  /* A picture has one button at most, which pauses its loop: a small disc in a full-size target. */
  [data-panel='none'] .controls {
    position: absolute;
    inset: auto 0 0 auto;
    display: flex;
  }
  [data-panel='none'] button {
    width: 44px;
    padding: 0;
    border: 0;
    background: radial-gradient(#20252ed9 12.5px, #0000 13px);
    outline-offset: -6px;
  }
  [data-panel='none'] button span {
    display: block;
    width: 10px;
    height: 11px;
    margin: auto;
    overflow: hidden;
    background: #fff;
    color: #0000;
    clip-path: path('M1 0h3v11H1M6 0h3v11H6');
    forced-color-adjust: none;
  }
  [data-panel='none'] [name='resume'] span {
    clip-path: path('M1.5 0L10 5.5 1.5 11');
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 6px;
    padding: 10px;
    border-radius: var(--_radius);
    background: var(--_tint);
  }
  .options :is(button, select) {
    padding: 0 0.7em;
    background: none;
    font-weight: 500;
  }
  .options p {
    flex-basis: 100%;
    margin: 0;
    font-size: max(0.92em, 12px);
  }
  .speed {
    display: flex;
    align-items: center;
    gap: 0.6em;
    margin-inline-end: auto;
  }
  [role='switch'] {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  /* A track, and a knob at one end of it. */
  [role='switch']::after {
    content: '';
    width: 28px;
    height: 16px;
    border: 1px solid;
    border-radius: 9px;
    background: radial-gradient(circle, currentColor 5px, #0000 5.5px) 0 / 16px no-repeat;
  }
  [aria-checked='true']::after {
    border-color: transparent;
    background-color: var(--_accent);
    background-position: 100%;
    color: var(--_on-accent);
  }
  @media (forced-colors: active) {
    [data-panel='none'] button span {
      background: ButtonText;
    }
    .panel [data-next] {
      border: 1px solid Highlight;
      box-shadow: inset 0 0 0 2px Highlight;
      background: ButtonFace;
      color: ButtonText;
      forced-color-adjust: none;
    }
    .options {
      border: 1px solid;
    }
    [role='switch']::after {
      color: ButtonText;
      forced-color-adjust: none;
      --_accent: Highlight;
    }
  }
  @media print {
    .controls,
    .options,
    [name='options'] {
      display: none !important;
    }
  }
`;
