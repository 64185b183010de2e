import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, messageBox } from '../../../ui/widgets/inputs.js';
import { download } from '../../workshop/for-marking.js';
import type { ClassList } from '../class-list.js';
import { nameOf } from '../hand-in.js';
import { say } from '../words.js';
import { causeOfNoMatch, fill, type Entry, type Filling } from './fill.js';
import type { GradeSheet } from './grade-sheet.js';
import { isCanvas, maximumFor, numberIn, type Layout } from './layout.js';
import { cellText, writeTable } from './table.js';

function columnChoices(sheet: GradeSheet, onChange: () => void): TemplateResult {
  const { table, layout } = sheet;
  const set = (change: Partial<Layout>): void => {
    const next = { ...layout, ...change };
    sheet.layout = 'mark' in change ? { ...next, maximum: maximumFor(table, next) } : next;
    onChange();
  };
  const titles = [say('sheet.none'), ...(table.rows[0] ?? []).map(cellText)];
  const select = (name: 'id' | 'mark' | 'feedback'): TemplateResult =>
    html`<div class="input">
      <label for="sheet-${name}">${say(`sheet.column.${name}`)}</label>
      <select
        id="sheet-${name}"
        @change=${({ target }: Event) => set({ [name]: (target as HTMLSelectElement).selectedIndex - 1 })}
      >
        ${titles.map((title, index) => html`<option .selected=${live(index - 1 === layout[name])}>${title}</option>`)}
      </select>
    </div>`;
  return html`<div class="inputs">
    ${select('id')} ${select('mark')} ${isCanvas(table) ? null : select('feedback')}
    <div class="input">
      <label for="sheet-maximum">${say('sheet.maximum')}</label>
      <input
        id="sheet-maximum"
        type="text"
        inputmode="decimal"
        .value=${live(layout.maximum)}
        @input=${({ target }: Event) => set({ maximum: (target as HTMLInputElement).value })}
      />
    </div>
  </div>`;
}

function preview(
  { layout, table }: GradeSheet,
  { entries, rowsLeft, handInsLeft }: Filling,
  list: ClassList,
): TemplateResult {
  const nameIn = (row: readonly string[]): string =>
    cellText(row[isCanvas(table) ? 0 : 1]) || cellText(row[0]);
  const notesOn = ({ row, handIn, mark, feedback }: Entry): string[] => {
    const [old, twin] = [cellText(row[layout.mark]), list.relations.get(handIn)?.twin];
    return [
      ...(old && numberIn(old) !== numberIn(mark) ? [say('sheet.replaces', { old })] : []),
      ...(twin ? [say('sheet.twin', { name: nameOf(twin) })] : []),
    ].concat(layout.feedback >= 0 ? feedback.map((line) => say('sheet.feedback', { line })) : []);
  };
  const left = (phrase: 'sheet.rowsLeft' | 'sheet.handInsLeft', names: string[]): TemplateResult =>
    messageBox(
      names.length > 0 ? say(phrase, { names: names.join('; ') }) : '',
      phrase === 'sheet.handInsLeft',
    );
  return html`
    ${left('sheet.handInsLeft', handInsLeft.map(nameOf))}
    ${left('sheet.rowsLeft', rowsLeft.map(nameIn))}
    <details>
      <summary>${say('sheet.preview', { count: entries.length })}</summary>
      <ul>
        ${entries.map((entry) => html`<li><bdi>${nameIn(entry.row)}</bdi><b>${entry.mark}</b><span>${notesOn(entry).join('\n')}</span></li>`)}
      </ul>
    </details>
  `;
}

/** What will be written in the teacher's sheet, and the button that gives it back. */
export function sheetView(
  sheet: GradeSheet,
  list: ClassList,
  onChange: () => void,
): TemplateResult {
  const { table, layout, fileName } = sheet;
  const columns = [layout.id, layout.mark, layout.feedback];
  const isChosen = layout.id >= 0 && layout.mark >= 0 && new Set(columns).size === columns.length;
  const filling = fill(table, layout, list.handIns);
  const problem =
    filling.entries.length === 0 && layout.id >= 0
      ? say(`sheet.${causeOfNoMatch(table, list.handIns)}`)
      : !isChosen
        ? say('sheet.choose')
        : numberIn(layout.maximum) > 0
          ? ''
          : say('sheet.noMaximum');
  const save = (): void =>
    download(fileName.replace(/(\.\w+)$/, '-marked$1'), 'text/csv', writeTable(filling.table));
  return html`<section class="sheet" aria-labelledby="sheet-title">
    <h2 id="sheet-title">${say('sheet.title', { name: fileName })}</h2>
    ${columnChoices(sheet, onChange)}
    <div role="status">${messageBox(problem, true)}</div>
    ${
      problem
        ? null
        : html`${preview(sheet, filling, list)}
            <div class="buttons">${button(say('sheet.download'), save)}</div>`
    }
  </section>`;
}
