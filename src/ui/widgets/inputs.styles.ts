import { css } from 'lit';

/** Inputs, buttons and verdicts, for the elements that a reader experiments with. */
export const inputStyles = css`
  p {
    max-width: 44em;
  }
  button,
  select {
    padding: 0.3em 0.9em;
    font-size: max(0.88em, 13px);
    line-height: 1.25;
  }
  select {
    max-width: 100%;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 8px 0;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 270px), 1fr));
    gap: 8px 28px;
    max-width: 880px;
    margin: 12px 0;
    align-items: start;
  }
  label {
    font-size: max(0.88em, 13px);
  }
  input {
    accent-color: var(--_flyer);
  }
  .slider {
    display: grid;
    grid-template-columns: auto auto;
    align-items: baseline;
    column-gap: 8px;
    max-width: 880px;
  }
  .slider label {
    font-weight: 600;
  }
  .slider span {
    font-size: var(--_small);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .slider input {
    grid-column: span 2;
    /* Time and numbers grow to the right, as they do in the field and the plot. */
    direction: ltr;
    width: 100%;
    height: 32px;
    touch-action: pan-y;
    margin: 0;
  }
  .verdict {
    margin: 12px 0;
    padding: 0.5em 0.8em;
    border-inline-start: 3px solid var(--_flyer);
    background: var(--_wash);
    font-size: max(0.92em, 13px);
  }
  .verdict[data-bad] {
    border-color: var(--_mark);
  }
  /* Kept in the tree while empty: a live region must exist before its text changes. */
  .verdict:empty {
    margin: 0;
    padding: 0;
  }
  @media print {
    .input {
      break-inside: avoid;
    }
    button {
      display: none;
    }
  }
`;
