import { html, type TemplateResult } from 'lit';
import { textOf } from '../messages/message.js';
import { withCode } from './code.js';
import type { GameActions } from './game-actions.js';

/** What came of the last download, copy or opening. */
export const reportOf = ({ report }: GameActions): TemplateResult =>
  html`<div class="report" role="status">
    <p class="verdict" ?data-bad=${report?.isBad} ?hidden=${!report}>
      ${withCode(textOf(...(report?.sentences ?? [])))}
    </p>
  </div>`;
