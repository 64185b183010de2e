import { css } from 'lit';

export const inspector = css`
  :host {
    margin-block: 0.75em 2em;
  }
  .gap-flight-prose {
    font-size: clamp(14px, 0.88em, 1.1rem);
    line-height: 1.45;
    text-align: start;
  }
  .gap-flight-prose > :first-child {
    font-size: inherit;
  }
  .title {
    margin: 14px 0 6px;
    padding-top: 10px;
    border-top: 1px solid var(--_line);
    font-weight: 600;
  }
  .note,
  .legend {
    margin: 4px 0;
    font-size: var(--_small);
  }
  .verdict:not(:empty) {
    margin: 6px 0;
  }
  .buttons button {
    flex: 1 1 auto;
    max-width: 14em;
    padding-inline: 0.5em;
  }
  .gap-flight-prose .marks {
    /* Inset by half a thumb, so that a mark lies under the thumb at its tick. */
    width: calc(100% - 16px);
    max-width: none;
    height: 14px;
    margin: -8px 8px 0;
    overflow: visible;
    pointer-events: none;
  }
  .marks path {
    stroke: var(--_ink);
    vector-effect: non-scaling-stroke;
  }
  .presses {
    --_ink: var(--_flyer);
    stroke-width: 2px;
  }
  .points {
    --_ink: currentColor;
    stroke-width: 8px;
    stroke-linecap: round;
  }
  .loss {
    --_ink: var(--_mark);
    stroke-width: 4px;
  }
  .legend > span {
    display: inline-block;
    margin-inline-end: 1em;
  }
  .legend > ::before {
    content: '';
    display: inline-block;
    width: 3px;
    height: 10px;
    margin-inline-end: 5px;
    background: var(--_ink);
    forced-color-adjust: none;
  }
  .legend .points::before {
    width: 8px;
    height: 8px;
    border-radius: 50%;
  }
  .workings {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 4px 12px;
    margin: 0;
    font-size: var(--_small);
    font-variant-numeric: tabular-nums;
  }
  dt {
    font-weight: 600;
  }
  dd {
    /* Reserved lines, so that the article does not shift while the game runs. */
    min-height: 2.9em;
    margin: 0;
  }
  /* A sum runs from the left in any language. */
  dd div {
    unicode-bidi: plaintext;
  }
  dd:first-of-type {
    min-height: 4.35em;
  }
  .numbers {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    max-width: 32em;
    gap: 2px 12px;
    margin: 0;
    font-size: var(--_small);
    font-variant-numeric: tabular-nums;
  }
  .numbers dt {
    font-weight: 400;
  }
  .numbers dd {
    min-height: 0;
    font-weight: 600;
    text-align: end;
  }
  /* Reserved lines, as above. */
  #contact .verdict {
    min-height: 4.1em;
    box-sizing: border-box;
  }
  .sliders {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 200px), 1fr));
    gap: 0 24px;
  }
  @media print {
    [part~='section'] {
      break-inside: avoid;
    }
    #tuning,
    #copy {
      display: none;
    }
  }
  textarea {
    width: 100%;
    padding: 8px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font:
      13px/1.4 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }
`;
