import { html, type TemplateResult } from 'lit';
import { changingText } from '../../../ui/widgets/prose.js';
import { exampleOf, exampleText, type Judgment } from '../checker/result.js';
import { MAX_LOG_LINES } from '../sandbox/sandbox.js';
import type { Words } from './words.js';
import { withCode } from './code.js';

const EXAMPLE_PARTS = ['given', 'got', 'expected'] as const;

const headingOf = ({ say }: Words, { verdict, line }: Judgment): string =>
  line ? say('verdict.line', { line }) : say(`verdict.${verdict}`);

/** What the checker said, as plain sentences. */
export const verdictText = (words: Words, judgment: Judgment): string =>
  `${headingOf(words, judgment)} ${words.textOf(...judgment.summary, ...exampleOf(words.language, judgment))}`;

export function verdictOf(words: Words, judgment: Judgment): TemplateResult {
  const { verdict, summary, example } = judgment;
  const row = (name: (typeof EXAMPLE_PARTS)[number]): TemplateResult => html`
    <dt>${words.say(`example.${name}`)}</dt>
    <dd class=${name}>
      ${exampleText(words.language, example?.[name] ?? []).replaceAll(' = ', '\u00a0=\u00a0')}
    </dd>
  `;
  return html`
    <div class="verdict" part="verdict" data-verdict=${verdict} ?data-bad=${verdict !== 'right'}>
      <p><b>${headingOf(words, judgment)}</b> ${withCode(words.textOf(...summary))}</p>
      ${example && html`<dl>${EXAMPLE_PARTS.map(row)}</dl>`}
    </div>
  `;
}

/** A check shows its first lines, and a flight its `latest`. */
export function consoleOf(
  words: Words,
  logs: readonly string[],
  latest: boolean,
): TemplateResult | null {
  if (logs.length === 0) return null;
  const lines = latest ? logs.slice(-MAX_LOG_LINES) : logs.slice(0, MAX_LOG_LINES);
  const isCut = logs.length > MAX_LOG_LINES;
  const title = isCut
    ? words.say(latest ? 'console.last' : 'console.first', { count: MAX_LOG_LINES })
    : words.say('console');
  return html`
    <p class="note" id="console">${changingText(title)}</p>
    <div class="console" role="group" aria-labelledby="console" tabindex="0">
      <pre translate="no" dir="ltr" .textContent=${lines.join('\n')}></pre>
    </div>
  `;
}
