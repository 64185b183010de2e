import { css } from 'lit';

/** The picture stands above the editor, or beside it where there is room. */
export const pictureStyles = css`
  .panes {
    --_editor: 29svh;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 8px 20px;
  }
  .flight {
    --gap-flight-width: 440px;
    order: -1;
  }
  gap-flight-workshop-picture {
    display: block;
  }
  .preview {
    display: grid;
    grid-template-columns: minmax(0, 11fr) minmax(0, 10fr);
    gap: 0 10px;
  }
  .preview .caption {
    grid-area: 1 / 2;
    margin: 0;
    font-size: 12px;
  }
  .map-box {
    grid-column: 1 / -1;
  }
  .flight gap-flight {
    margin: 0;
  }
  .blank {
    width: 100%;
    /* As tall as the picture that takes its place, so that the editor hardly moves. */
    min-height: 42cqw;
    padding: 1em 2em;
    border-style: dashed;
    background: none;
    font-size: var(--_small);
    font-weight: 400;
  }
  .see::part(legend) {
    margin-top: 2px;
  }
  gap-flight::part(score) {
    display: none;
  }
  /* A learner draws their scores along the top, which the words after a loss must not cover. */
  .play::part(prompt) {
    --_corner: auto 4px 4px auto;
  }
  gap-flight-inspector {
    margin: 0;
  }
  .flight :where(.note) {
    margin: 4px 0 0;
    line-height: 1.35;
  }
  .advice {
    min-height: 3.1em;
  }
  /* It has up to three lines, and the timeline under it must not move. */
  .play .advice {
    min-height: 4.05em;
  }
  .sound {
    display: block;
    padding: 8px 0;
    font-size: var(--_small);
  }
  .pair {
    display: none;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    margin-top: 8px;
    font-size: var(--_small);
  }
  .values {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15ch, 100%), 1fr));
    margin: 4px 0;
    font-size: 12px;
    white-space: nowrap;
  }
  .map-box {
    height: clamp(48px, 24cqw - 30px, 110px);
    margin-top: 6px;
    overflow: hidden;
    border-radius: calc(var(--_radius) / 2);
    box-shadow: 0 0 0 1px var(--_line);
    background: var(--_wash);
  }
  .map {
    display: block;
    width: 100%;
    height: 100%;
  }
  .map path {
    fill: none;
    stroke: var(--_flyer);
    stroke-width: 2.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .map .pipes {
    fill: var(--_block);
    stroke: none;
    opacity: 0.45;
  }
  .map .presses {
    stroke: currentColor;
    stroke-width: 1.5;
  }
  /* The color of a first ghost. */
  .map .flown {
    stroke: #dd6b00;
    stroke-width: 1.5;
  }
  @media (prefers-reduced-motion: no-preference) {
    .map .yours {
      transition: d 0.45s;
    }
  }
  @container (min-width: 600px) {
    .panes {
      --_editor: calc(100svh - 270px);
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
    .flight {
      position: sticky;
      top: var(--gap-flight-sticky-top, 8px);
      order: 0;
    }
    .blank {
      min-height: 0;
      aspect-ratio: 1.6;
    }
    .preview {
      display: block;
    }
    .preview .caption {
      margin-top: 6px;
      font-size: var(--_small);
    }
    .pair {
      display: grid;
    }
  }
`;
