import { html, type TemplateResult } from 'lit';
import { changing, table, type Content } from '../figures/prose.js';
import { CHECKS, expectedText, runCheck, type CheckResult } from './checks.js';
import { action, verdict } from '../figures/fields.js';

/** A result for each check, or none before they have been run. */
export type Results = readonly (CheckResult | null)[];

function observedCell(result: CheckResult | null | undefined): Content {
  if (!result) return '';
  return html`<span ?data-bad=${!result.passed}>
    <b .textContent=${result.passed ? 'Pass.' : 'Fail.'}></b> ${changing(result.observed)}
  </span>`;
}

export const matrixTable = (results: Results = []): TemplateResult =>
  table(
    'Expected values are written down beforehand. Observed cells start blank.',
    ['Check', 'Steps', 'Expected', 'Observed'],
    CHECKS.map((check, index) => [
      check.title,
      check.steps,
      expectedText(check),
      observedCell(results[index]),
    ]),
  );

export function matrix(results: Results, set: (results: Results) => void): TemplateResult {
  const passed = results.filter((result) => result?.passed).length;
  const failed = results.filter((result) => result && !result.passed).length;
  const left = results.length - passed - failed;
  const summary = `${passed} passed, ${failed} failed. The other ${left} need a person.`;
  return html`
    <p>
      “Run checks” runs the game's own rules in this browser, and fills the rows that code can
      decide. For the rest, follow the steps yourself.
    </p>
    <div class="buttons">${action('Run checks', () => set(CHECKS.map(runCheck)))}</div>
    ${verdict(results.length > 0 ? summary : '', failed > 0)}
    <div class="beside-source">
      <div class="matrix">${matrixTable(results)}</div>
      <slot name="source"></slot>
    </div>
  `;
}
