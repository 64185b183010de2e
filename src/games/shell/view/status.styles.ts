import { css } from 'lit';

/** The numbers under the buttons. */
export const status = css`
  .status {
    display: grid;
    contain: content;
    font-size: clamp(12px, 4cqw, 1em);
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
  }
  .numbers {
    display: contents;
  }
  .facts {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: auto auto;
    gap: 0 6px;
    margin: 0;
    padding: 8px 2px;
    border-bottom: 1px solid var(--_hairline);
  }
  .facts div {
    display: contents;
  }
  /* The value lies over a hidden copy of the longest that it can be, which alone gives it its size. */
  dd {
    position: relative;
    margin: 0;
    font-weight: 500;
  }
  .facts:first-of-type dd {
    white-space: nowrap;
  }
  dd::after {
    content: attr(data-longest);
    visibility: hidden;
  }
  /* It changes in play. Out of the flow and contained, it is laid out alone. */
  dd span {
    position: absolute;
    top: 0;
    inset-inline-start: 0;
    width: 100%;
    height: 100%;
    contain: size layout;
  }
  dt,
  .help {
    min-height: 1.3em;
    color: var(--_quiet);
    font-size: max(0.88em, 12px);
  }
  dt {
    align-self: end;
  }
  dt[title]::first-letter {
    text-transform: uppercase;
  }
  /* These two take turns in one place, beside the button for Options. */
  .progress,
  .help {
    grid-area: 3 / 1;
    align-content: center;
    display: grid;
    min-height: 48px;
    margin: 0;
    padding: 4px 2px 0;
    padding-inline-end: 48px;
    border: 0;
  }
  .status:not([data-progress]) .progress,
  [data-progress] .help {
    visibility: hidden;
  }
  @container (max-width: 304px) {
    .facts {
      grid-auto-flow: row;
      grid-template-columns: repeat(auto-fit, minmax(max(5.5em, 28%), 1fr));
      grid-template-rows: none;
      row-gap: 6px;
      overflow-wrap: anywhere;
    }
    .facts div {
      display: grid;
      align-content: start;
    }
    /* The fifth has the longest label, and room beside it. */
    .facts div:nth-of-type(5) {
      grid-column: span 2;
    }
  }
  @media print {
    .help {
      display: none;
    }
  }
`;
