import { css } from 'lit';

/** The footer with its menu, and the question of whose game this is. */
export const footer = css`
  .footer {
    margin: var(--_pad) calc(-1 * var(--_pad)) calc(-1 * var(--_pad));
    padding: 8px var(--_pad) 4px;
    border-top: 1px solid var(--_line);
  }
  .footer .note {
    max-width: none;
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
  .menu ul {
    margin: 0;
    padding: 0;
  }
  .menu li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    margin-top: 6px;
  }
  .menu li span {
    flex: 1;
    font-size: var(--_small);
  }
  .desk {
    position: relative;
  }
  .desk > [inert] {
    opacity: 0.25;
  }
  .claim {
    position: absolute;
    inset: 12px 12px auto;
    max-width: 30em;
    margin: auto;
    padding: 0.8em 1em 0.4em;
    border-radius: var(--_radius);
    background: #20252e;
    color: #fff;
    box-shadow: 0 4px 20px #0004;
  }
  .claim button {
    flex: 1 1 auto;
    border-color: #fff8;
  }
`;
