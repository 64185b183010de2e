import { css } from 'lit';

/** The footer with its menu, and the question of whose game this is. */
export const footer = css`
  .footer {
    margin: var(--_pad) calc(-1 * var(--_pad)) calc(-1 * var(--_pad));
    padding: 8px var(--_pad) 4px;
    border-top: 1px solid var(--_line);
  }
  .footer[inert] {
    opacity: 0.4;
  }
  .footer .note {
    max-width: none;
    min-height: 1.5em;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
  }
  .owner {
    display: flex;
    flex: 1 1 15em;
    align-items: center;
    gap: 8px;
    font-weight: 600;
    white-space: nowrap;
  }
  .owner input,
  textarea {
    width: 100%;
    min-height: 44px;
    padding: 0.3em 0.6em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
    /* Under 16px, an iPhone zooms the page as the input takes focus. */
    font-size: max(1em, 16px);
    font-weight: 400;
  }
  .owner input {
    max-width: 18em;
  }
  ::placeholder {
    color: color-mix(in srgb, var(--_text) 65%, transparent);
  }
  .safety[data-new]::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin: 0 0.35em 0 0.3em;
    border-radius: 50%;
    background: #e08a00;
  }
  .menu {
    margin-bottom: 8px;
  }
  gap-flight-workshop-games ul {
    max-height: min(19em, 45svh);
    margin: 0;
    padding: 0 3px 3px;
    overflow-y: auto;
  }
  gap-flight-workshop-games li,
  .confirmation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    margin-top: 6px;
  }
  gap-flight-workshop-games li > span,
  .confirmation span {
    flex: 1;
    font-size: var(--_small);
  }
  gap-flight-workshop-games [aria-expanded] {
    border-color: transparent;
    background: none;
    font-weight: 400;
    text-decoration: underline 1px var(--_line);
    text-underline-offset: 0.3em;
  }
  @container (max-width: 460px) {
    gap-flight-workshop-games li > .facts {
      flex-basis: 100%;
      order: 1;
    }
    gap-flight-workshop-games [aria-expanded] {
      margin-inline-start: auto;
    }
  }
  .confirmation {
    order: 2;
    flex-basis: 100%;
    max-width: none;
    margin: 0;
    padding: 6px 10px;
    border-left: 4px solid var(--_mark);
    background: var(--_wash);
  }
  .report .verdict {
    margin-top: calc(var(--_pad) + 4px);
  }
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .desk > * {
    grid-area: 1 / 1;
  }
  /* It keeps its room, so that the article does not move when the question is answered. */
  .desk[data-asking] > .panes {
    visibility: hidden;
  }
  .question {
    padding: 0.8em 1em;
    border: 2px solid var(--_accent);
    border-radius: var(--_radius);
    outline: none;
  }
  .question .bar {
    margin-top: 12px;
  }
  .question .buttons + .bar {
    padding-top: 12px;
    border-top: 1px solid var(--_line);
  }
  .question .owner {
    flex: 0 1 24em;
  }
  .question .quiet {
    margin: 4px 0 0;
  }
  #question {
    font-weight: 700;
  }
`;
