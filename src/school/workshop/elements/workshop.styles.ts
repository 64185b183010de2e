import { css } from 'lit';

export const workshop = css`
  :host {
    --_good: color-mix(in oklab, #00964f 75%, var(--_text));
    margin-block: 1em;
  }
  .card {
    --_pad: clamp(10px, 3vw, 20px);
    position: relative;
    container-type: inline-size;
    max-width: 1060px;
    padding: var(--_pad);
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.5);
    font-size: clamp(14px, 1em, 1.5rem);
    font-style: normal;
    line-height: 1.5;
    text-align: start;
    text-indent: 0;
    white-space: normal;
    overflow-wrap: break-word;
  }
  gap-flight-workshop-editor,
  gap-flight-workshop-help,
  gap-flight-workshop-files,
  gap-flight-workshop-games,
  gap-flight-workshop-footer {
    display: block;
  }
  p,
  .card ::slotted(p) {
    margin: 0 0 0.75em;
  }
  .note {
    margin: 8px 0 4px;
    font-size: var(--_small);
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .tabs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.4em, 1fr));
    gap: 4px;
    margin-bottom: 1em;
  }
  .tabs button {
    padding: 0 2px;
    background: none;
    white-space: nowrap;
  }
  .tabs [aria-current='step'] {
    border-color: var(--_flyer);
    box-shadow: inset 0 -3px var(--_flyer);
    background: var(--_wash);
  }
  [data-standing='done']::before {
    content: '';
    display: inline-block;
    width: 0.38em;
    height: 0.72em;
    margin: 0 0.45em 0.08em 0.15em;
    border: solid var(--_good);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  .tabs [data-standing='ours'],
  .tabs [data-standing='outside'] {
    border-style: dashed;
  }
  #title {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    max-width: none;
    margin-bottom: 0.4em;
    font-weight: 700;
    outline: none;
  }
  .owner-name {
    margin-inline-start: auto;
    overflow-wrap: anywhere;
  }
  .owner-name,
  .done {
    font-weight: 400;
  }
  .actions {
    display: flex;
    gap: 6px;
    margin-top: 8px;
  }
  .actions button {
    flex: 1 1 0;
  }
  .primary,
  .onward button,
  .footer[data-done] .download {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  div.quiet {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-start;
  }
  .quiet button {
    padding-inline: clamp(2px, 1cqw, 0.45em);
    border-color: transparent;
    background: none;
    font-weight: 400;
    text-decoration: underline 1px var(--_line);
    text-underline-offset: 0.3em;
  }
  .quiet [aria-expanded='true'] {
    background: color-mix(in srgb, var(--_text) 8%, transparent);
    text-decoration: none;
  }
  .aid {
    margin-top: 8px;
    padding: 0.7em 0.8em;
    border: 1px dashed var(--_line);
    border-radius: var(--_radius);
  }
  .aid select {
    margin-bottom: 8px;
  }
  .aid p:last-child,
  .kept,
  .verdict p {
    margin: 0;
  }
  .aid > button {
    margin-top: 10px;
  }
  .files {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16em, 100%), 1fr));
    gap: 4px 20px;
    margin: 8px 0;
    padding: 0;
  }
  .files li {
    display: grid;
    grid-template-columns: 44px minmax(0, 1fr) auto;
    align-items: center;
    gap: 10px;
    font-size: var(--_small);
  }
  .files canvas {
    width: 44px;
    height: 44px;
    object-fit: contain;
  }
  .files li > :first-child {
    padding: 0;
  }
  .kept {
    font-size: var(--_small);
  }
  .kept button {
    font-size: inherit;
    font-weight: 600;
  }
  .result {
    scroll-margin-bottom: 12px;
  }
  .verdict {
    max-width: none;
    font-size: clamp(14px, 4.4cqw, 1em);
    line-height: 1.45;
  }
  .verdict[data-verdict='right'] {
    border-color: var(--_good);
  }
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 2px 12px;
    margin: 0.6em 0 0;
    font-size: var(--_small);
  }
  dt {
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
  .console {
    display: flex;
    /* So that it stays scrolled to the newest line. */
    flex-direction: column-reverse;
    max-height: 8.5em;
    padding: 0.4em 0.7em;
    overflow: auto;
    border-radius: var(--_radius);
    background: var(--_wash);
  }
  @container (min-width: 620px) {
    .tabs {
      grid-template-columns: repeat(10, auto);
    }
    .actions button {
      flex: 0 1 9em;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    /* So that the same verdict a second time is seen to be new. */
    .result [data-verdict] {
      animation: arrive 0.3s;
    }
  }
  @keyframes arrive {
    from {
      border-color: transparent;
      background: color-mix(in srgb, var(--_text) 16%, transparent);
    }
  }
  @media (forced-colors: active) {
    .tabs [aria-current='step'] {
      border-width: 3px;
    }
  }
`;
