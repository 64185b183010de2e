import { html, render, type TemplateResult } from 'lit';
import type { Fact, Numbers } from '../game.js';

const INTERVAL_MS = 100;

const fact = ({ label, value }: Fact): TemplateResult => html`
  <div>
    <dt .textContent=${label}></dt>
    <dd .textContent=${value}></dd>
  </div>
`;

const row = ({ label, value }: Fact): TemplateResult =>
  html`<p><span .textContent=${label}></span> <b .textContent=${value}></b></p>`;

/** The numbers under a game. They are all that changes in play, so they are rendered apart from the rest. */
export class Readout {
  #due = 0;

  show({ facts, rows }: Numbers, box: HTMLElement): void {
    render(
      html`
        <dl class="facts">${facts.map(fact)}</dl>
        <div class="rows" ?hidden=${rows.length === 0}>${rows.map(row)}</div>
      `,
      box,
    );
  }

  /** True ten times a second. Counting from the due time makes that so at any frame rate. */
  isDue(time: number): boolean {
    if (time < this.#due) return false;
    const beat = this.#due + INTERVAL_MS;
    this.#due = beat > time ? beat : time + INTERVAL_MS;
    return true;
  }

  restart(): void {
    this.#due = 0;
  }
}
