import { css, html, LitElement, svg, type TemplateResult } from 'lit';
import { adaptToPage } from '../../../ui/element/guest.js';
import { theme } from '../../../ui/element/theme.styles.js';
import type { Language } from '../../../ui/words/language.js';
import type { GhostStyle } from './ghost-look.js';
import { figureWords } from '../words.js';

export interface LegendRow {
  readonly name: string;
  readonly result: string;
  /** Null for the game's own flight. */
  readonly style: GhostStyle | null;
}

export interface LegendModel {
  readonly language: Language;
  readonly rows: readonly LegendRow[];
  /** How a loop ends, for a reader who cannot watch it. */
  readonly outcome: string;
  /** The longest result, whose room is reserved so that the rows do not shift. */
  readonly longest: string;
}

const styles = css`
  :host {
    container-type: inline-size;
    max-width: var(--gap-flight-width, 520px);
    margin: 8px auto 0;
    font-size: var(--_small);
    line-height: 1.35;
    text-align: start;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 38px minmax(0, 1fr) auto;
    gap: 8px;
    padding: 2px 0;
  }
  svg {
    height: 1.35em;
  }
  .result {
    display: grid;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .result > * {
    grid-area: 1 / 1;
  }
  .room {
    visibility: hidden;
  }
  .outcome {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    overflow: hidden;
  }
  /* A thumbnail has room for the names alone. A screen reader still gets the results. */
  @container (max-width: 219px) {
    li {
      gap: 4px;
      padding: 0;
    }
    .result {
      width: 0;
      height: 1px;
      overflow: hidden;
    }
  }
`;

const swatch = (style: GhostStyle | null): TemplateResult =>
  html`<svg
    viewBox="0 0 38 16"
    width="38"
    aria-hidden="true"
    fill="none"
    stroke-width="2"
    stroke-linecap="round"
  >
    ${
      style
        ? svg`<path d="M1 8h22" stroke="var(--_${style.swatch})" stroke-dasharray=${style.dash.join(' ') || 'none'}></path><path d="M24 2h12v12H24z" stroke="var(--_${style.swatch})"></path><path d=${style.mark} fill="var(--_${style.swatch})" transform="translate(30 8) scale(7)"></path>`
        : svg`<path d="M1 8h20" stroke="var(--_flyer)" stroke-dasharray="0 5"></path><path d="M23 1h14v14H23z" fill="var(--_flyer)"></path>`
    }
  </svg>`;

/** Names each flight in a figure, and says how it is doing. Only a game makes one. */
export class Legend extends LitElement {
  static override styles = [theme, styles];
  static override properties = { model: { attribute: false } };

  declare model: LegendModel;

  constructor() {
    super();
    adaptToPage(this);
  }

  protected override render(): TemplateResult {
    const { language, rows, outcome, longest } = this.model;
    const row = ({ name, result, style }: LegendRow): TemplateResult =>
      html`<li>
        ${swatch(style)}
        <span>${style ? html`<span .textContent=${name}></span>` : html`<slot></slot>`}</span>
        <span class="result"
          ><span .textContent=${result}></span><span class="room">${longest}</span></span
        >
      </li>`;
    return html`<ul
        lang=${language.tag}
        dir=${language.direction}
        aria-label=${figureWords(language)('legend')}
      >
        ${rows.map(row)}
      </ul>
      <p class="outcome" lang=${language.tag} .textContent=${outcome}></p>`;
  }
}
