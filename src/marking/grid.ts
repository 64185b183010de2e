import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import {
  DRAFT_NAMES,
  STEP_NAMES,
  titleText,
  type DraftName,
  type Status,
} from '../workshop/for-marking.js';
import type { ClassList } from './class-list.js';
import {
  hasStudio,
  isOutdated,
  isSameName,
  nameOf,
  stepsWith,
  type HandIn,
  type Unread,
} from './hand-in.js';
import { say } from './words.js';

/** So that no status depends on color. */
const SYMBOLS: Record<Status, string> = {
  right: '✓',
  wrong: '✗',
  error: '!',
  ours: 'ours',
  untouched: '·',
};

const EDITED = '✎';

type Open = (handIn: HandIn, step: DraftName) => void;

function row(handIn: HandIn, note: string, open: Open): TemplateResult {
  const name = nameOf(handIn);
  const cell = (step: DraftName, status: string, said: string, content: unknown): TemplateResult =>
    html`<td>
      <button
        type="button"
        data-status=${status}
        aria-label=${say('cell', { name, step: titleText(step), status: said })}
        @click=${() => open(handIn, step)}
      >
        ${content}
      </button>
    </td>`;
  return html`<tr>
    <th scope="row">
      <bdi>${name}</bdi>
      <small class="path" title=${handIn.path}>${handIn.path.replace(/^.*?\.zip\//i, '')}</small>
      ${note ? html`<small class="flag">${note}</small>` : null}
    </th>
    ${STEP_NAMES.map((step) => {
      const { status, checks } = handIn.steps[step];
      const said = say(`status.${status}`);
      return cell(
        step,
        status,
        checks > 0 ? say('cell.checked', { status: said, count: checks }) : said,
        html`${SYMBOLS[status]} <small>${checks || ''}</small>`,
      );
    })}
    ${hasStudio(handIn) ? cell('studio', 'edited', say('studio.edited'), EDITED) : cell('studio', 'untouched', say('status.untouched'), SYMBOLS.untouched)}
    <td class="own">${stepsWith(handIn, 'right').length}</td>
  </tr>`;
}

const unreadRow = ({ path, reason }: Unread): TemplateResult =>
  html`<tr class="unread">
    <th scope="row">${path}</th>
    <td colspan=${DRAFT_NAMES.length + 1}>${reason}</td>
  </tr>`;

export function grid(list: ClassList, open: Open): TemplateResult {
  const { handIns, unread } = list;
  const noteOn = (handIn: HandIn, index: number): string => {
    const hasCode = stepsWith(handIn, 'right', 'wrong', 'error').length > 0;
    const twin = hasCode && list.twinOf(handIn);
    if (twin) return say('sameWork', { path: twin.path.replace(/^.*?\.zip\//i, '') });
    // The rows are in the order of their names.
    const neighbors = [handIns[index - 1], handIns[index + 1]];
    if (!neighbors.some((other) => other && isSameName(handIn, other))) return '';
    return say(isOutdated(handIn, handIns) ? 'outdated' : 'sameName');
  };
  const key = (status: string, symbol: string, meaning: string): TemplateResult =>
    html`<span><i data-status=${status} aria-hidden="true">${symbol}</i> ${meaning}</span>`;
  return html`<section>
    <h2 id="grid">${say('grid.title')}</h2>
    <p class="key">
      ${(Object.keys(SYMBOLS) as Status[]).map((status) => key(status, SYMBOLS[status], say(`status.${status}`)))}
      ${key('edited', EDITED, say('studio.edited'))} <span>${say('grid.key')}</span>
    </p>
    <div class="scroller">
      <table aria-labelledby="grid">
        <thead>
          <tr>
            <th scope="col">${say('pupil')}</th>
            ${DRAFT_NAMES.map((step) => html`<th scope="col">${titleText(step)}</th>`)}
            <th scope="col">${say('own')}</th>
          </tr>
        </thead>
        <tbody>
          ${repeat(
            handIns,
            (handIn) => handIn,
            (handIn, index) => {
              const note = noteOn(handIn, index);
              return guard([handIn, note], () => row(handIn, note, open));
            },
          )}
          ${unread.map(unreadRow)}
        </tbody>
      </table>
    </div>
  </section>`;
}
