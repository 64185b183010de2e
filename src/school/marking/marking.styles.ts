import { css } from 'lit';

export const marking = css`
  :host {
    --_good: #00964f;
    --_warn: #e08600;
    font: 1rem/1.45 var(--sans);
  }
  h2 {
    margin: 1.4em 0 0.5em;
    font: 700 1.35rem/1.25 var(--serif);
  }
  p {
    margin: 0;
  }
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .note {
    margin: 8px 0;
    font-size: var(--_small);
    overflow-wrap: anywhere;
  }
  .intake {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    align-items: center;
    gap: 8px 20px;
  }
  .intake[data-empty] {
    flex-direction: column;
    gap: 20px;
    padding: clamp(28px, 9vh, 72px) 20px;
    border: 2px dashed var(--_line);
    border-radius: 14px;
    font-size: 1.1rem;
    text-align: center;
  }
  .intake .buttons {
    justify-content: center;
    margin: 0;
  }
  .progress {
    margin-top: 8px;
    font-weight: 600;
  }
  progress {
    width: 100%;
  }
  .handout {
    margin-top: 2.5em;
    border-top: 1px solid var(--_line);
  }
  .routes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 12px 40px;
    margin-top: 16px;
  }
  .routes button {
    padding-inline: 1em;
  }
  .inputs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: 8px 16px;
  }
  .inputs :is(select, input) {
    display: block;
    width: 100%;
    min-height: 44px;
    margin-top: 2px;
    padding-inline: 0.6em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
  }
  .sheet fieldset {
    margin: 12px 0;
    padding: 4px 16px 8px;
    border: 1px solid var(--_line);
    border-radius: 8px;
  }
  .sheet legend {
    padding: 0 6px;
    font-weight: 600;
  }
  .sheet fieldset label {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: 36px;
  }
  .sheet summary {
    padding: 10px 0;
    font-weight: 600;
    cursor: pointer;
  }
  .sheet li {
    display: grid;
    grid-template-columns: minmax(0, 14em) 4em minmax(0, 1fr);
    gap: 12px;
    padding: 6px 0;
    border-top: 1px solid var(--_line);
    overflow-wrap: anywhere;
  }
  .sheet li span {
    font-size: var(--_small);
    white-space: pre-line;
  }
  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0 40px;
  }
  .answers li {
    display: grid;
    gap: 2px 12px;
    padding: 8px 0;
    border-top: 1px solid var(--_line);
  }
  .stuck li {
    grid-template-columns: 6.8em minmax(0, 1fr);
    align-items: baseline;
  }
  .stuck span {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .stuck button {
    max-width: 100%;
    min-height: 30px;
    padding: 0 0.7em;
    overflow: hidden;
    border-radius: 15px;
    font-size: var(--_small);
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .mistakes li {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  .mistakes button {
    grid-area: 1 / 2 / 3;
    font-size: var(--_small);
  }
  .description,
  .count {
    font-size: var(--_small);
  }
  .count {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: color-mix(in srgb, var(--_mark) 18%, transparent);
    white-space: nowrap;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    align-items: center;
    margin-bottom: 8px;
    font-size: var(--_small);
  }
  .key i {
    display: inline-block;
    min-width: 1.8em;
    padding: 0 0.3em;
    border: 1px solid transparent;
    border-radius: 5px;
    font-style: normal;
    text-align: center;
  }
  table {
    width: 100%;
    min-width: 46rem;
    border-collapse: collapse;
    table-layout: fixed;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 6px 0;
    background: var(--paper);
    font-size: var(--_small);
  }
  tr > :first-child {
    width: 26%;
    padding-right: 10px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  tbody tr {
    border-top: 1px solid var(--_line);
  }
  tbody th {
    padding-block: 3px;
    line-height: 1.25;
  }
  tbody small {
    font-size: 12px;
    font-weight: 400;
  }
  .path {
    display: block;
    overflow: hidden;
    color: var(--quiet);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .typed,
  .flag {
    display: block;
    font-style: italic;
  }
  td {
    padding: 2px;
  }
  td button {
    width: 100%;
    min-height: 36px;
    padding: 0;
    border-color: transparent;
    border-radius: 5px;
    background: none;
    white-space: nowrap;
  }
  .own {
    font-weight: 700;
    text-align: center;
  }
  .unread > * {
    padding-block: 8px;
    font-size: var(--_small);
    font-weight: 400;
  }
  [data-status='right'][data-status] {
    background: color-mix(in srgb, var(--_good) 20%, transparent);
  }
  [data-status='wrong'][data-status] {
    background: color-mix(in srgb, var(--_mark) 38%, transparent);
  }
  [data-status='error'][data-status] {
    background: color-mix(in srgb, var(--_warn) 42%, transparent);
  }
  .unread td button {
    width: auto;
    margin-left: 1em;
    padding-inline: 0.8em;
    border: 1px solid var(--_line);
    font: inherit;
  }
  [data-status='outside'][data-status],
  [data-status='ours'][data-status] {
    border: 1px dashed color-mix(in srgb, var(--_text) 55%, transparent);
    font-weight: 400;
  }
  td [data-status='outside'],
  td [data-status='ours'] {
    font-size: var(--_small);
  }
  dialog {
    container-type: inline-size;
    width: min(1100px, 100% - 16px);
    max-width: none;
    max-height: calc(100% - 16px);
    padding: 12px clamp(12px, 2vw, 24px) 20px;
    border: 1px solid var(--_line);
    border-radius: 14px;
    background: var(--paper);
    color: inherit;
  }
  dialog::backdrop {
    background: #0008;
  }
  header {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 12px;
    margin-bottom: 8px;
  }
  header h2 {
    min-width: 0;
    margin: 0;
    overflow-wrap: anywhere;
  }
  .tabs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.6em, 1fr));
    gap: 4px;
    margin-bottom: 12px;
  }
  .tabs button {
    min-height: 36px;
    padding: 0;
  }
  .tabs [aria-current='step'] {
    border-color: currentColor;
    box-shadow: inset 0 -3px currentColor;
  }
  .code {
    display: flex;
    gap: 1em;
    padding: 0.7em 0.9em;
    overflow-x: auto;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_wash);
  }
  .code pre {
    /* A wrapped line would put the numbers out of step. */
    white-space: pre;
  }
  .code pre[aria-hidden] {
    opacity: 0.7;
    text-align: end;
    user-select: none;
  }
  .lesson {
    margin-bottom: 12px;
    font-size: 1.25rem;
  }
  /* A teacher opens a cell to read the code, so in a narrow window that comes first. */
  .panes:not(.projected) .flight {
    order: 0;
  }
  .projected .flight {
    --gap-flight-width: min(700px, 90svh);
  }
  .projected pre {
    font-size: 1rem;
  }
  .projected .note {
    margin-top: 0;
  }
  /* Only a narrow window scrolls the grid, since that also stops its heading from staying in view. */
  @media (max-width: 50rem) {
    .scroller {
      overflow-x: auto;
    }
  }
`;
