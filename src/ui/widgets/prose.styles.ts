import { css } from 'lit';

/** Text, figures and tables. The companion page uses it too, outside any shadow root. */
export const prose = css`
  .gap-flight-prose {
    --_text: currentColor;
    container-type: inline-size;
    font-size: clamp(14px, 1em, 1.5rem);
    text-align: left;
    overflow-wrap: break-word;
  }
  .gap-flight-prose :is(h1, h2, h3, h4, h5, h6) {
    margin: 1.7em 0 0.5em;
    font-size: 1.2em;
    line-height: 1.25;
    break-after: avoid;
  }
  .gap-flight-prose > :first-child {
    margin-top: 0;
  }
  .gap-flight-prose > :is(h1, h2, h3, h4, h5, h6):first-child {
    font-size: 1.45em;
  }
  .gap-flight-prose :is(ul, ol) {
    padding-left: 1.3em;
  }
  .gap-flight-prose li {
    margin: 0.4em 0;
  }
  .gap-flight-prose a {
    color: inherit;
  }
  .gap-flight-prose code {
    font:
      max(0.85em, 12px) / 1.5 ui-monospace,
      Menlo,
      Consolas,
      'DejaVu Sans Mono',
      monospace;
  }
  .gap-flight-prose pre {
    padding: 0.7em 0.8em;
    border: 0;
    border-radius: 6px;
    background: color-mix(in srgb, var(--_text) 6%, transparent);
    font: inherit;
    line-height: 1.3;
    white-space: pre-wrap;
  }
  .gap-flight-prose figure {
    margin: 1.3em 0;
  }
  .gap-flight-prose :is(figure, table, tr, pre) {
    break-inside: avoid;
  }
  .gap-flight-prose svg {
    display: block;
    max-width: 420px;
    height: auto;
  }
  .gap-flight-prose :is(figcaption, table) {
    font-size: max(0.86em, 13px);
    line-height: 1.45;
  }
  .gap-flight-prose figcaption {
    margin-top: 0.5em;
  }
  .gap-flight-prose table {
    width: 100%;
    margin: 1.4em 0;
    border-collapse: collapse;
    color: inherit;
    font-variant-numeric: tabular-nums;
  }
  .gap-flight-prose caption {
    padding-bottom: 0.5em;
    font-style: italic;
    text-align: left;
  }
  .gap-flight-prose tr {
    border-block: 1px solid color-mix(in srgb, var(--_text) 20%, transparent);
  }
  .gap-flight-prose :is(th, td) {
    padding: 0.45em 0.9em 0.45em 0;
    text-align: left;
    vertical-align: top;
  }
  .gap-flight-prose th {
    font-weight: 600;
  }
  @container (max-width: 440px) {
    .gap-flight-prose :is(table, caption, tbody, tr, tbody th) {
      display: block;
    }
    /* Out of sight only: a screen reader still needs the headers. */
    .gap-flight-prose thead {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .gap-flight-prose tbody tr {
      padding: 0.45em 0;
      border-top: 0;
    }
    .gap-flight-prose tbody :is(th, td) {
      padding: 0;
    }
    .gap-flight-prose td {
      display: grid;
      grid-template-columns: 6.2em minmax(0, 1fr);
    }
    .gap-flight-prose td::before {
      content: attr(data-label);
    }
  }
`;

/** Lets the theme's colors replace those that the diagrams carry as attributes. */
export const diagramColors = css`
  .fill-flyer {
    fill: var(--_flyer);
  }
  .stroke-flyer {
    stroke: var(--_flyer);
  }
  .fill-block {
    fill: var(--_block);
  }
  .fill-field {
    fill: var(--gap-flight-field, var(--_field));
  }
  .fill-mark {
    fill: var(--_mark);
  }
  .stroke-mark {
    stroke: var(--_mark);
  }
`;
