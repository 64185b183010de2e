import { css } from 'lit';

/** Where the game, its notices and its slots go. */
export const layout = css`
  .layout,
  .region {
    container-type: inline-size;
  }
  .layout {
    container-name: layout;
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
  }
  /* In columns and in print, the legend and the caption stay with their picture. */
  .figure {
    break-inside: avoid;
  }
  [part='notice'] {
    margin-bottom: 8px;
  }
  .game,
  .region,
  .stage,
  .reading {
    position: relative;
  }
  .marker {
    position: absolute;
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
    /* A sticky box stays within its parent, so the boxes between the field and the text are dissolved. */
    @container layout (max-width: 599.99px) {
      [data-reading] {
        --_pin: sticky;
        --_pin-top: calc(var(--gap-flight-sticky-top, 0px) + 4px);
        position: relative;
        isolation: isolate;
      }
      [data-reading] :is(.game, .figure, .region) {
        display: contents;
      }
      [data-reading] .region > :not(.stage) {
        max-width: var(--gap-flight-width, 520px);
        margin-inline: auto;
      }
      [data-reading] .stage {
        position: sticky;
        top: var(--_pin-top);
        z-index: 2;
        /* The shadow hides the text in the margin around it too. */
        box-shadow: 0 0 0 4px var(--_page);
        background: var(--_page);
      }
      [data-reading] .field {
        width: min(100%, var(--gap-flight-width, 520px), (40svh - 8px) * var(--_aspect));
        scroll-margin-top: 0;
      }
      [data-reading] :is(.controls, button, select) {
        scroll-margin-top: calc(var(--_pin-top) + 40svh);
      }
    }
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
