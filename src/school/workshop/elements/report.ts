import { html, type TemplateResult } from 'lit';
import { withCode } from './code.js';
import type { GameActions } from './game-actions.js';
import { spoken } from './spoken.js';
import type { Words } from './words.js';

/** What came of the last download, copy or opening. */
export function reportOf(words: Words, { report }: GameActions): TemplateResult {
  const text = words.textOf(...(report?.sentences ?? []));
  return html`<div class="report">
      <p class="verdict" ?data-bad=${report?.isBad} ?hidden=${!report}>${withCode(text)}</p>
    </div>
    ${spoken(text, report)}`;
}
