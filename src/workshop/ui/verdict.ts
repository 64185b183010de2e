import { html, type TemplateResult } from 'lit';
import { changingText } from '../../widgets/prose.js';
import { exampleText, type Judgment } from '../checker/result.js';
import { textOf } from '../messages/message.js';
import { MAX_LOG_LINES } from '../sandbox/sandbox.js';
import { say } from './words.js';
import { withCode } from './code.js';

/** What the checker said. */
export function verdictOf({
  verdict,
  summary,
  line,
  example,
}: Pick<Judgment, 'verdict' | 'summary' | 'line' | 'example'>): TemplateResult {
  const row = (name: 'given' | 'got' | 'expected'): TemplateResult => html`
    <dt>${say(`example.${name}`)}</dt>
    <dd class=${name}>${exampleText(example?.[name] ?? []).replaceAll(' = ', '\u00a0=\u00a0')}</dd>
  `;
  return html`
    <div class="verdict" part="verdict" data-verdict=${verdict} ?data-bad=${verdict !== 'right'}>
      <p>
        <b>${line ? say('verdict.line', { line }) : say(`verdict.${verdict}`)}</b>
        ${withCode(textOf(...summary))}
      </p>
      ${example && html`<dl>${row('given')}${row('got')}${row('expected')}</dl>`}
    </div>
  `;
}

/** A check shows its first lines, and a flight its `latest`. */
export function consoleOf(logs: readonly string[], latest: boolean): TemplateResult | null {
  if (logs.length === 0) return null;
  const lines = latest ? logs.slice(-MAX_LOG_LINES) : logs.slice(0, MAX_LOG_LINES);
  const isCut = logs.length > MAX_LOG_LINES;
  const title = isCut
    ? say(latest ? 'console.last' : 'console.first', { count: MAX_LOG_LINES })
    : say('console');
  return html`
    <p class="note" id="console">${changingText(title)}</p>
    <div class="console" role="group" aria-labelledby="console" tabindex="0">
      <pre translate="no" .textContent=${lines.join('\n')}></pre>
    </div>
  `;
}
