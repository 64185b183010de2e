import { html, type TemplateResult } from 'lit';
import { standard } from '../../core/standard/rules.js';
import { button, verdict } from '../../ui/widgets/inputs.js';
import { changingText, table, type Content } from '../../ui/widgets/prose.js';
import { CHECKS, type CheckResult } from './checks.js';
import { say } from './words.js';

/** A result for each check that code can decide, or none before they have been run. */
export type Results = readonly (CheckResult | undefined)[];

function observedCell(result: CheckResult | undefined): Content {
  if (!result) return '';
  return html`<span ?data-bad=${!result.passed}>
    <b .textContent=${say(result.passed ? 'matrix.pass' : 'matrix.fail')}></b>
    ${changingText(result.observed)}
  </span>`;
}

export const matrixTable = (results: Results = []): TemplateResult =>
  table(
    say('matrix.caption'),
    [say('matrix.check'), say('matrix.steps'), say('matrix.expected'), say('matrix.observed')],
    CHECKS.map(({ title, steps, expected }, index) => [
      title,
      steps,
      expected,
      observedCell(results[index]),
    ]),
  );

export function matrix(
  set: (results: Results) => void,
  source: unknown,
  results: Results = [],
): TemplateResult {
  const passed = results.filter((result) => result?.passed).length;
  const failed = results.filter((result) => result && !result.passed).length;
  const left = results.length - passed - failed;
  const hasRun = results.length > 0;
  return html`
    <p>${say('matrix.intro')}</p>
    <div class="buttons">
      ${button(say('matrix.run'), () => set(CHECKS.map((check) => check.run?.(standard))))}
      ${button(say('matrix.reset'), () => set([]), hasRun)}
    </div>
    ${verdict(hasRun ? say('matrix.summary', { passed, failed, left }) : '', failed > 0)}
    <div class="beside-source">
      <div class="matrix">${matrixTable(results)}</div>
      ${source}
    </div>
  `;
}
