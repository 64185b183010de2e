// Works out what to write in a grade sheet.
import { escapeHtml } from '../../../ui/settings/markup.js';
import { STEP_NAMES, titleText } from '../../workshop/for-marking.js';
import { stepsWith, stuckSteps, type HandIn } from '../hand-in.js';
import { say } from '../words.js';
import type { GradeSheet } from './grade-sheet.js';
import { numberIn } from './layout.js';
import { matchRows, ownSteps } from './match.js';
import type { Row, Table } from './table.js';

/**
 * Each line of ours is in these brackets, so that the next marking can replace it and keep the
 * teacher's own words. Moodle decodes entities, so a `]` inside cannot be escaped, but only paired.
 */
const OUR_LINE = /(<br ?\/?>|\r?\n)?\[Gap Flight, (?:[^[\]]|\[[^[\]]*?(?:\]|&#93;))*\]/g;

export interface Entry {
  readonly row: Row;
  readonly handIn: HandIn;
  readonly mark: string;
  readonly feedback: readonly string[];
  /** What the cell holds now, if that is something else. */
  readonly old: string;
  /** False for a cell that holds something else, until the teacher agrees to replace it. */
  readonly isWritten: boolean;
}

export interface Filling {
  readonly table: Table;
  readonly entries: readonly Entry[];
  /** The rows of pupils with no readable hand-in, which stay as they are. */
  readonly rowsLeft: readonly Row[];
  readonly handInsLeft: readonly HandIn[];
}

/** A bracket with no partner becomes its wide twin. */
const paired = (line: string): string =>
  line.replace(/\[[^[\]]*\]|[[\]]/g, (text) => ({ '[': '［', ']': '］' })[text] ?? text);

function withFeedback(cell: string, lines: readonly string[]): string {
  const ours = lines.map((line) => `[Gap Flight, ${escapeHtml(paired(line))}]`);
  return [cell.replace(OUR_LINE, ''), ...ours].filter(Boolean).join('<br>');
}

/** Why each step that has code does not count. */
const feedbackOn = (handIn: HandIn): string[] => [
  ...stuckSteps(handIn).map((step) => `${titleText(step)}: ${handIn.steps[step].message}`),
  ...(['ours', 'outside'] as const).flatMap((status) => {
    const steps = stepsWith(handIn, status).map(titleText).join(', ');
    return steps ? [say(`feedback.${status}`, { steps })] : [];
  }),
];

export function fill(sheet: GradeSheet, handIns: readonly HandIn[]): Filling {
  const { table, layout, replacing, savedAt } = sheet;
  const hasDecimalComma =
    layout.maximum.includes(',') || (table.delimiter === ';' && !layout.maximum.includes('.'));
  const matches = matchRows(table, layout, handIns);

  const entries = [...matches].flatMap(([row, [handIn]]): Entry[] => {
    if (!handIn) return [];
    const share = ownSteps(handIn) / STEP_NAMES.length;
    const number = Number((numberIn(layout.maximum) * share).toFixed(2));
    const mark = String(number).replace('.', hasDecimalComma ? ',' : '.');
    const old = numberIn(row[layout.mark]) === number ? '' : (row[layout.mark]?.trim() ?? '');
    const isWritten = !old || replacing.has(row);
    return [{ row, handIn, mark, feedback: feedbackOn(handIn), old, isWritten }];
  });

  const entryFor = new Map(entries.map((entry) => [entry.row, entry]));
  const rows = table.rows.map((row) => {
    const entry = entryFor.get(row);
    if (!entry?.isWritten) return row;
    // A spreadsheet may have left out a row's last, empty cells.
    const cells = Array.from(
      { length: Math.max(row.length, table.rows[0]?.length ?? 0) },
      (_, index) => row[index] ?? '',
    );
    cells[layout.mark] = entry.mark;
    if (layout.feedback >= 0)
      cells[layout.feedback] = withFeedback(cells[layout.feedback] ?? '', entry.feedback);
    // Moodle skips a row whose date is older than its mark, and can read its own dates only in English.
    // With the time of the sheet's download, it still skips a mark that has changed since then.
    if (/\d/.test(cells[layout.modified] ?? ''))
      cells[layout.modified] = new Date(savedAt).toISOString().replace(/\.\d+/, '');
    return cells;
  });
  const matched = new Set([...matches.values()].flat());
  return {
    table: { ...table, rows },
    entries,
    rowsLeft: [...matches.keys()].filter((row) => !entryFor.has(row)),
    handInsLeft: handIns.filter((handIn) => !matched.has(handIn)),
  };
}
