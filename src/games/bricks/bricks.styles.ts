import { css } from 'lit';

/** The shell's layout, fitted to this game. Bricks fill the field's top, so overlays move down. */
export const bricks = css`
  /* Eight controls are too many for one row at any width. */
  .controls {
    --_columns: 4;
  }
  /* Left stays on the left, whichever way the words run. */
  [dir='rtl'] :is([name='left'], .speed) {
    order: 1;
  }
  /* A sideways drag steers in every state. */
  .field {
    touch-action: pan-y pinch-zoom;
  }
  .score {
    top: auto;
    bottom: 2px;
    left: 2px;
    font-size: 12px;
  }
  [data-state='paused'] .prompt[data-aside] {
    inset: 44% auto auto 8px;
  }
  [data-state='lost'] .prompt {
    inset: 50% auto auto 50%;
    translate: -50% -50%;
  }
`;
