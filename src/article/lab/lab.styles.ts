import { css } from 'lit';

export const lab = css`
  /* A bench by itself is a figure among the author's paragraphs. */
  .gap-flight-prose > section:first-child {
    font-size: inherit;
  }
  section:first-child > :first-child {
    margin-top: 0;
  }
  .inputs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
    max-width: 40em;
    gap: 12px;
    margin-top: 12px;
  }
  .input label {
    display: block;
    margin-bottom: 4px;
    font-weight: 600;
  }
  .input input {
    width: 100%;
    max-width: 12em;
    min-height: 44px;
    padding: 0 0.6em;
    border: 1px solid color-mix(in srgb, var(--_text) 50%, transparent);
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
  }
  .input input[aria-invalid='true'] {
    border: 2px solid var(--_mark);
  }
  .message {
    margin: 4px 0 0;
    font-size: var(--_small);
    line-height: 1.35;
  }
  .choice {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 44px;
    padding-right: 12px;
  }
  .choice input {
    width: 18px;
    height: 18px;
    margin: 0;
  }
  .score-state {
    margin: 12px 0 0;
    font-size: max(0.92em, 13px);
    font-weight: 600;
  }
  .presets {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    max-width: 880px;
  }
  .presets button {
    padding-inline: 0.4em;
    font-weight: 400;
  }
  .side-by-side {
    display: grid;
    grid-auto-flow: column;
    grid-template: auto auto / repeat(2, minmax(0, 1fr));
    gap: 0 4%;
    max-width: 880px;
  }
  .side-by-side pre {
    margin: 4px 0 0;
    overflow-wrap: anywhere;
  }
  .side-by-side .wrong {
    box-shadow: inset 3px 0 var(--_mark);
  }
  gap-flight {
    margin: 12px 0;
    max-width: 560px;
    --gap-flight-width: 560px;
  }
  .columns gap-flight {
    margin: 0;
  }
  td [data-bad] {
    display: block;
    padding-left: 0.5em;
    border-left: 3px solid var(--_mark);
  }
  .matrix {
    flex: 3 1 520px;
    min-width: 0;
  }
  .matrix td:last-child {
    min-width: 9em;
  }
  .beside-source {
    display: flex;
    flex-wrap: wrap;
    gap: 0 28px;
  }
  .beside-source ::slotted(*) {
    flex: 2 1 380px;
    min-width: 0;
  }
  @container (min-width: 620px) {
    .presets {
      grid-auto-flow: column;
      grid-template: 1fr 1fr / repeat(5, 1fr);
    }
  }
  @media print {
    .beside-source {
      display: block;
    }
    /* It is longer than a page. */
    .gap-flight-prose .beside-source table {
      break-inside: auto;
    }
  }
`;
