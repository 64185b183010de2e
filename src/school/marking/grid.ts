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
  nameOf,
  otherNameOf,
  pathsOf,
  shortPath,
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
  outside: 'ext',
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
      ${otherNameOf(handIn) ? html`<small class="typed">${say('typedName', { name: otherNameOf(handIn) })}</small>` : null}
      ${pathsOf(handIn).map((path) => html`<small class="path" title=${path}>${shortPath(path)}</small>`)}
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

const unreadRow = (unread: Unread, list: ClassList): TemplateResult =>
  html`<tr class="unread">
    <th scope="row">${unread.path}</th>
    <td colspan=${DRAFT_NAMES.length + 1}>
      <span>${unread.reason}</span>
      <button
        type="button"
        aria-label=${say('remove.unread.label', { path: unread.path })}
        @click=${() => list.remove(unread)}
      >
        ${say('remove.unread')}
      </button>
    </td>
  </tr>`;

export function grid(list: ClassList, open: Open): TemplateResult {
  const { handIns, unread, relations } = list;
  const noteOn = (handIn: HandIn): string => {
    const { twin, hasNamesake } = relations.get(handIn) ?? {};
    return [
      hasNamesake && say('sameName'),
      twin && say('sameWork', { path: shortPath(pathsOf(twin)[0] ?? '') }),
    ]
      .filter(Boolean)
      .join(' ');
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
            (handIn) => {
              const note = noteOn(handIn);
              return guard([handIn, note], () => row(handIn, note, open));
            },
          )}
          ${unread.map((each) => unreadRow(each, list))}
        </tbody>
      </table>
    </div>
  </section>`;
}
