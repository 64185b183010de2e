import { css } from 'lit';

/** The shell's layout, fitted to this game. The score and the small prompts keep to the strips under the paddle and over the bricks. */
export const bricks = css`
  .controls {
    --_second-row: '';
  }
  /* Left stays on the left, whichever way the words run. */
  [dir='rtl'] :where([name='left'], [name='left'] ~ :not([name='right'])) {
    order: 1;
  }
  /* A sideways drag steers in every state. */
  .field[name] {
    touch-action: pan-y pinch-zoom;
  }
  /* Dark enough for the white IDs, and light enough for a dark page. */
  i.row1 {
    color: var(--gap-flight-brick-1, var(--gap-flight-brick, #6558c9));
  }
  i.row2 {
    color: var(--gap-flight-brick-2, var(--gap-flight-brick, #3470c9));
  }
  i.row3 {
    color: var(--gap-flight-brick-3, var(--gap-flight-brick, #12828f));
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
  /* It fits between the bricks and the ball. */
  :is([data-state='ready'], [data-state='paused']) .prompt:not([data-aside]) {
    --_disc: clamp(28px, 12cqw, 64px);
    top: 53%;
    max-width: 80%;
  }
  [data-state='automatic'] .prompt {
    --_corner: 4px 4px auto auto;
  }
  [data-state='lost'] .prompt:not([data-aside]) {
    inset: 50% auto auto 50%;
    translate: -50% -50%;
  }
`;
