import { css } from 'lit';

/** Code, in the editor and out of it. CodeMirror's own rules have two classes, so ours need as much weight. */
export const code = css`
  .underlined {
    text-decoration-line: underline;
    text-decoration-style: wavy;
    text-decoration-color: var(--_mark);
    text-decoration-skip-ink: none;
  }
  code,
  pre,
  .values,
  .symbols button,
  .editor .cm-editor .cm-scroller {
    font-family: Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    font-variant-ligatures: none;
  }
  p code {
    padding: 0.05em 0.25em;
    border-radius: 4px;
    background: color-mix(in srgb, var(--_text) 7%, transparent);
    font-size: max(0.88em, 12px);
  }
  pre {
    margin: 0;
    font-size: var(--_small);
    line-height: 1.5;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .editor {
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_wash);
    font-size: clamp(13px, 0.9em, 1.2rem);
  }
  .editor:focus-within {
    outline: 2px solid var(--gap-flight-focus, var(--_flyer));
    outline-offset: -1px;
  }
  /* It stands in for the editor, at about the same size. */
  .editor > pre {
    box-sizing: border-box;
    min-height: 7.5em;
    padding: 0.6em 0 0.6em 2.4em;
    overflow: hidden;
    font-size: inherit;
    line-height: 1.55;
  }
  .editor > pre,
  .editor .cm-editor {
    /* The picture and the message must fit on the screen with it. */
    max-height: clamp(8.5em, var(--_editor), 44em);
    outline: none;
  }
  .editor .cm-editor .cm-scroller {
    line-height: 1.55;
  }
  .editor .cm-editor .cm-content {
    min-height: 7.5em;
    padding: 0.6em 0;
    caret-color: currentColor;
  }
  /* A line that wraps goes on further in, where it cannot be taken for a new one. */
  .editor .cm-editor .cm-line {
    padding-left: calc(4ch + 8px);
    text-indent: -4ch;
  }
  .editor .cm-editor .cm-gutters {
    border: 0;
    background: none;
    color: color-mix(in srgb, var(--_text) 68%, transparent);
  }
  .editor .cm-editor .cm-tooltip {
    max-width: 24em;
    background: Canvas;
    color: CanvasText;
  }
  .editor .cm-editor .cm-tooltip-autocomplete {
    overflow: hidden;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    box-shadow: 0 4px 14px #0003;
  }
  .editor .cm-editor .cm-tooltip-autocomplete > ul {
    min-width: 10em;
    max-height: 8.6em;
    font-family: inherit;
  }
  .editor .cm-editor .cm-tooltip-autocomplete > ul > li {
    padding: 0.35em 0.7em;
  }
  @media (forced-colors: active) {
    .editor .cm-editor .cm-tooltip-autocomplete > ul > li[aria-selected] {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }
  .tok-keyword {
    color: color-mix(in oklab, #b44bff 62%, var(--_text));
  }
  .tok-number,
  .tok-bool {
    color: color-mix(in oklab, #1f7bff 62%, var(--_text));
  }
  .tok-string,
  .tok-string2 {
    color: color-mix(in oklab, #00964f 62%, var(--_text));
  }
  .tok-comment {
    color: color-mix(in srgb, var(--_text) 72%, transparent);
    font-style: italic;
  }
  .symbols {
    display: none;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 3px;
    margin-top: 6px;
  }
  .symbols button {
    min-height: 36px;
    padding: 0;
    font-weight: 400;
  }
  @media (pointer: coarse) {
    /* Under 16px, an iPhone zooms the page as the editor takes focus. */
    .editor {
      font-size: max(0.9em, 16px);
    }
    .symbols {
      display: grid;
    }
  }
`;
