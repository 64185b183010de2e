import { css } from 'lit';

/** The controls and the status under the field. */
export const panel = css`
  .controls,
  .facts {
    display: grid;
    grid-template-columns: repeat(var(--_columns), minmax(0, 1fr));
    gap: 6px;
    margin: 8px 0;
    --_columns: 3;
  }
  /* Equal, unless a long word needs more. */
  .controls {
    grid-template-columns: repeat(var(--_columns), 1fr);
  }
  button {
    padding: 0 2px;
    line-height: 1.15;
  }
  button[data-wide] {
    grid-column: 1 / -1;
    order: 1;
  }
  button[name='flap'][aria-disabled='false'] {
    touch-action: none;
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_on-accent);
  }
  [data-panel='compact'] .controls {
    display: flex;
    flex-wrap: wrap;
    margin-bottom: 0;
  }
  /* In a wide font, a long label wraps inside its button before the row does. */
  [data-panel='compact'] button {
    flex: 1 1 min-content;
    min-width: 44px;
    padding: 0 0.3em;
  }
  /* A picture has one button at most, which pauses its loop: a small disc in a full-size target. */
  [data-panel='none'] .controls {
    position: absolute;
    inset: auto 0 0 auto;
    display: flex;
    margin: 0;
  }
  [data-panel='none'] button {
    width: 44px;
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
  .speed {
    position: relative;
  }
  .speed span {
    position: absolute;
    top: 5px;
    inset-inline-start: 11px;
    font-size: 11px;
    line-height: 1.2;
    pointer-events: none;
  }
  select {
    width: 100%;
    height: 100%;
    padding: 14px 0 0;
    padding-inline-start: 6px;
  }
  .status {
    contain: content;
    overflow-wrap: anywhere;
    font-variant-numeric: tabular-nums;
  }
  /* Three short values, and then two long ones. */
  .facts {
    --_columns: 6;
    margin-top: 2px;
  }
  .facts div {
    align-self: end;
    grid-column: span 2;
  }
  .facts div:nth-last-of-type(-n + 2) {
    grid-column: span 3;
  }
  dt,
  dd,
  .rows p {
    min-height: 1.5em;
    margin: 0;
    line-height: 1.5;
  }
  dt,
  .help {
    font-size: max(0.9em, 12px);
  }
  dd {
    /* It changes ten times a second. Containment keeps that layout to this one box. */
    contain: strict;
    white-space: nowrap;
    font-size: 1.1em;
    font-weight: 600;
  }
  .rows {
    contain: content;
    padding: 6px 0;
    border-block: 1px solid var(--_line);
  }
  .rows p {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  .rows b {
    font-weight: 600;
    text-align: end;
  }
  .help {
    margin: 6px 0 0;
  }
  .switch {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    margin-top: 6px;
    font-size: max(0.9em, 12px);
  }
  .switch > span {
    flex: 1 1 12em;
  }
  .switch .speed {
    width: 7em;
  }
  .region .switch [role='switch'] {
    flex: none;
    padding: 0 0.7em;
  }
  [role='switch']::before {
    content: '';
    display: inline-block;
    width: 0.9em;
    height: 0.9em;
    margin-inline-end: 0.5em;
    border: 2px solid;
    border-radius: 50%;
    box-sizing: border-box;
    vertical-align: -0.1em;
  }
  [aria-checked='true']::before {
    border-width: 0.45em;
  }
  [data-panel='compact'] .switch:not(:focus-within, [data-on]) {
    position: absolute;
    bottom: 0;
    clip-path: inset(50%);
  }
  /* On a phone, these would push an inspector's timeline off the screen that the field is on. */
  @media screen and (max-width: 480px) {
    [data-inspected] :is(.rows, .help, .switch:not(:focus-within, [data-on])) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container (min-width: 35em) {
    .controls {
      --_columns: 6;
    }
    .facts {
      --_columns: 12;
    }
  }
  @media (forced-colors: active) {
    [data-panel='none'] button span {
      background: ButtonText;
    }
  }
  @media print {
    .controls,
    .switch,
    .help {
      display: none !important;
    }
  }
`;
