import { css } from 'lit';

export const scrubber = css`
  :host::before {
    content: none;
  }
  .row {
    display: flex;
    align-items: center;
    margin-top: 4px;
  }
  button {
    flex: none;
    width: 44px;
    padding: 0;
    border-color: transparent;
    background: none;
  }
  button[aria-disabled='true'] {
    border-color: transparent;
  }
  svg {
    display: block;
    width: 30px;
    height: 30px;
    margin: auto;
    border-radius: 50%;
    fill: currentColor;
  }
  .play svg {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  input {
    flex: 1;
    min-width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--_flyer);
    touch-action: pan-y;
  }
  /* The hidden copy of the last time keeps the slider's length the same. */
  .time {
    display: grid;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
  .time > * {
    grid-area: 1 / 1;
  }
  .room {
    visibility: hidden;
  }
  @container (max-width: 259px) {
    .row {
      flex-wrap: wrap;
    }
    input {
      order: -1;
      flex-basis: 100%;
    }
    .time {
      flex: 1;
    }
  }
  @media print {
    button,
    input {
      display: none;
    }
  }
`;
