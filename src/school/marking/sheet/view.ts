import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, messageBox } from '../../../ui/widgets/inputs.js';
import { download } from '../../workshop/for-marking.js';
import type { ClassList } from '../class-list.js';
import { nameOf } from '../hand-in.js';
import { say } from '../words.js';
import { fill, type Entry, type Filling } from './fill.js';
import type { GradeSheet } from './grade-sheet.js';
import { isCanvas, numberIn, type Layout } from './layout.js';
import { causeOfNoMatch } from './match.js';
import { writeTable, type Row } from './table.js';

function columnChoices(sheet: GradeSheet, onChange: () => void): TemplateResult {
  const { table, layout } = sheet;
  const set = (change: Partial<Layout>): void => {
    sheet.choose(change);
    onChange();
  };
  const titles = [say('sheet.none'), ...(table.rows[0] ?? [])];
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

/** Each cell that holds something else, with the choice to replace it. */
function conflicts(
  { replacing }: GradeSheet,
  all: readonly Entry[],
  nameIn: (row: Row) => string,
  onChange: () => void,
): TemplateResult | null {
  const entries = all.filter(({ old }) => old);
  const choice = (label: string, some: readonly Entry[]): TemplateResult => {
    const isOn = some.every(({ isWritten }) => isWritten);
    const toggle = (): void => {
      for (const { row } of some) replacing[isOn ? 'delete' : 'add'](row);
      onChange();
    };
    return html`<label
      ><input type="checkbox" .checked=${live(isOn)} @change=${toggle} />${label}</label
    >`;
  };
  if (entries.length === 0) return null;
  return html`<fieldset>
    <legend>${say('sheet.conflicts', { count: entries.length })}</legend>
    ${entries.length > 1 ? choice(say('sheet.replace.all'), entries) : null}
    ${entries.map((entry) => choice(say('sheet.replace', { name: nameIn(entry.row), old: entry.old, mark: entry.mark }), [entry]))}
  </fieldset>`;
}

function preview(
  sheet: GradeSheet,
  { entries, rowsLeft, handInsLeft }: Filling,
  list: ClassList,
  onChange: () => void,
): TemplateResult {
  const { layout, table } = sheet;
  const nameColumn = isCanvas(table) ? 0 : 1;
  // With anonymous marking, Moodle's second column is the status, which many rows share.
  const names = [...entries.map(({ row }) => row), ...rowsLeft].map((row) => row[nameColumn]);
  const hasNames = !entries[0]?.handIn.pupil?.isAnonymous && new Set(names).size > names.length / 2;
  const nameIn = (row: Row): string => row[hasNames ? nameColumn : layout.id] ?? '';
  const written = entries.filter(({ isWritten }) => isWritten);
  const notesOn = ({ handIn, feedback }: Entry): string[] => {
    const twin = list.relations.get(handIn)?.twin;
    return [
      ...(twin ? [say('sheet.twin', { name: nameOf(twin) })] : []),
      ...(layout.feedback >= 0 ? feedback.map((line) => say('sheet.feedback', { line })) : []),
    ];
  };
  const left = (phrase: 'sheet.rowsLeft' | 'sheet.handInsLeft', names: string[]): TemplateResult =>
    messageBox(
      names.length > 0 ? say(phrase, { names: names.join('; ') }) : '',
      phrase === 'sheet.handInsLeft',
    );
  return html`
    ${left('sheet.handInsLeft', handInsLeft.map(nameOf))}
    ${left('sheet.rowsLeft', rowsLeft.map(nameIn))} ${conflicts(sheet, entries, nameIn, onChange)}
    <details>
      <summary>${say('sheet.preview', { count: written.length })}</summary>
      <ul>
        ${written.map((entry) => html`<li><bdi>${nameIn(entry.row)}</bdi><b>${entry.mark}</b><span>${notesOn(entry).join('\n')}</span></li>`)}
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
  const filling = fill(sheet, list.handIns);
  const problem =
    filling.entries.length === 0 && layout.id >= 0
      ? say(`sheet.${causeOfNoMatch(table, list.handIns)}`)
      : !isChosen
        ? say(isCanvas(table) ? 'sheet.choose.canvas' : 'sheet.choose')
        : numberIn(layout.maximum) > 0
          ? ''
          : say('sheet.noMaximum');
  const save = (): void => {
    sheet.isDownloaded = true;
    download(fileName.replace(/\.\w+$/, '-marked.csv'), 'text/csv', writeTable(filling.table));
  };
  return html`<section class="sheet" aria-labelledby="sheet-title">
    <h2 id="sheet-title">${say('sheet.title', { name: fileName })}</h2>
    ${columnChoices(sheet, onChange)}
    <div role="status">${messageBox(problem, true)}</div>
    ${
      problem
        ? null
        : html`${preview(sheet, filling, list, onChange)}
            <div class="buttons">${button(say('sheet.download'), save)}</div>`
    }
  </section>`;
}
