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
  button {
    padding: 0;
  }
  button[name='flap'] {
    touch-action: none;
  }
  button[data-wide] {
    grid-column: 1 / -1;
    order: 1;
  }
  button[name='flap'][aria-disabled='false'] {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .speed {
    position: relative;
  }
  .speed span {
    position: absolute;
    inset: 5px auto auto 11px;
    font-size: 11px;
    line-height: 1.2;
    pointer-events: none;
  }
  select {
    width: 100%;
    height: 100%;
    padding: 14px 0 0 6px;
  }
  .status {
    contain: content;
    font-variant-numeric: tabular-nums;
  }
  /* Three short values, and then two long ones. */
  .facts {
    --_columns: 6;
    margin-top: 2px;
  }
  .facts div {
    grid-column: span 2;
  }
  .facts div:nth-of-type(n + 4) {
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
  @container (min-width: 35em) {
    .controls {
      --_columns: 6;
    }
    .facts {
      --_columns: 12;
    }
  }
  @media print {
    .controls,
    .help {
      display: none;
    }
  }
`;
