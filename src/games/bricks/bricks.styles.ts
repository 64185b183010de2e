import { css } from 'lit';

/** The shell's layout, fitted to this game. The score and the small prompts keep to the strips under the paddle and over the bricks. */
export const bricks = css`
  /* Nine controls take three rows, or two where there is room: five, and then four. */
  [data-panel='full'] .field {
    --_controls: 170px;
  }
  [data-panel='full'][data-wide] .field {
    --_controls: 220px;
  }
  @container (min-width: 28em) {
    [data-panel='full'] .field {
      --_controls: 120px;
    }
    [data-panel='full'][data-wide] .field {
      --_controls: 170px;
    }
    [data-panel='full'] .controls {
      grid-template-columns: repeat(20, 1fr);
    }
    [data-panel='full'] .controls > :not([data-wide]) {
      grid-column: span 5;
    }
    [data-panel='full'] .controls > :nth-child(-n + 5) {
      grid-column: span 4;
    }
  }
  /* Left stays on the left, whichever way the words run. */
  [dir='rtl'] :is([name='left'], .speed) {
    order: 1;
  }
  /* A sideways drag steers in every state. */
  .field[name] {
    touch-action: pan-y pinch-zoom;
  }
  /* Dark enough for the white IDs, and light enough for a dark page. */
  i.row1 {
    color: var(--gap-flight-brick-1, var(--gap-flight-brick, #c8452f));
  }
  i.row2 {
    color: var(--gap-flight-brick-2, var(--gap-flight-brick, #a96a08));
  }
  i.row3 {
    color: var(--gap-flight-brick-3, var(--gap-flight-brick, #14837a));
  }
  i.id {
    color: var(--gap-flight-on-brick, #fff);
  }
  .score {
    inset: auto auto 2px 4px;
    font-size: clamp(10px, min(3.4cqw, 12cqh), 14px);
    line-height: 1.3;
    translate: var(--_axes-x, 0);
  }
  [data-state='automatic'] .prompt {
    --_corner: 4px 4px auto auto;
  }
  [data-state='lost'] .prompt:not([data-aside]) {
    inset: 50% auto auto 50%;
    translate: -50% -50%;
  }
`;
