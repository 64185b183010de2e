import { css } from 'lit';

/** Where the game, its notices and its slots go. */
export const layout = css`
  .layout,
  .region {
    container-type: inline-size;
  }
  .region,
  .caption,
  [part='notice'] {
    max-width: var(--gap-flight-width, 520px);
    margin: 0 auto;
  }
  .caption ::slotted(*) {
    margin: 0.7em 0 0;
    font-size: max(0.86em, 13px);
    line-height: 1.4;
  }
  .region,
  [part='notice'] {
    font-size: var(--_small);
    font-style: normal;
    line-height: 1.4;
    text-align: start;
    text-indent: 0;
    white-space: normal;
  }
  .region {
    outline: none;
    break-inside: avoid;
  }
  [part='notice'] {
    margin-bottom: 8px;
  }
  .game,
  .region {
    position: relative;
  }
  .live {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    margin: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .game > ::slotted(gap-flight-inspector) {
    margin-top: 16px;
  }
  ::slotted(p:empty),
  .reading {
    display: none;
  }
  [data-reading] .reading {
    display: block;
    min-width: 0;
    margin-top: 24px;
  }
  @media screen {
    @container (min-width: 600px) {
      [data-reading] {
        display: grid;
        grid-template-columns: minmax(0, min(47%, 480px)) minmax(0, 1fr);
        gap: clamp(24px, 4cqw, 48px);
        align-items: start;
      }
      [data-reading] .game {
        position: sticky;
        top: var(--gap-flight-sticky-top, 8px);
      }
      [data-reading] .reading {
        margin-top: 0;
      }
    }
  }
`;
