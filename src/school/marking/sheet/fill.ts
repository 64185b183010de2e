// Works out what to write in a grade sheet.
import { escapeHtml } from '../../../ui/settings/markup.js';
import { STEP_NAMES, titleText } from '../../workshop/for-marking.js';
import { stepsWith, stuckSteps, type HandIn } from '../hand-in.js';
import { idIn, isCanvas, numberIn, type Layout } from './layout.js';
import type { Table } from './table.js';

/** Each line of ours is in these brackets, so that the next marking can replace it and keep the teacher's own words. */
const OUR_LINE = /(<br ?\/?>)?\[Gap Flight, [^\]]*\]/g;

export interface Entry {
  readonly row: readonly string[];
  readonly handIn: HandIn;
  readonly mark: string;
  readonly feedback: readonly string[];
}

export interface Filling {
  readonly table: Table;
  readonly entries: readonly Entry[];
  /** The rows of pupils with no readable hand-in, which stay as they are. */
  readonly rowsLeft: readonly (readonly string[])[];
  readonly handInsLeft: readonly HandIn[];
}

const ownSteps = (handIn: HandIn): number => stepsWith(handIn, 'right').length;

/** Moodle's comments are HTML. In ASCII, they suit a sheet in any encoding. */
const asHtml = (line: string): string =>
  escapeHtml(line).replace(/[^ -~]|\]/gu, (character) => `&#${character.codePointAt(0)};`);

function withFeedback(cell: string, lines: readonly string[]): string {
  const ours = lines.map((line) => `[Gap Flight, ${asHtml(line)}]`);
  return [cell.replace(OUR_LINE, ''), ...ours].filter(Boolean).join('<br>');
}

export function fill(table: Table, layout: Layout, handIns: readonly HandIn[]): Filling {
  const platform = isCanvas(table) ? 'canvas' : 'moodle';
  const hasDecimalComma =
    layout.maximum.includes(',') || (table.delimiter === ';' && !layout.maximum.includes('.'));
  const idOf = ({ pupil }: HandIn): string | null =>
    pupil?.platform === platform ? pupil.id : null;
  // Of one pupil's several games, the best comes last, and so counts.
  const byId = new Map(
    [...handIns].sort((a, b) => ownSteps(a) - ownSteps(b)).map((each) => [idOf(each), each]),
  );
  const pupilRows = table.rows.slice(1).filter((row) => idIn(row[layout.id]));

  const entries = pupilRows.flatMap((row): Entry[] => {
    const handIn = byId.get(idIn(row[layout.id]));
    if (!handIn) return [];
    const mark = String(
      Number(((numberIn(layout.maximum) * ownSteps(handIn)) / STEP_NAMES.length).toFixed(2)),
    );
    const feedback = stuckSteps(handIn).map(
      (step) => `${titleText(step)}: ${handIn.steps[step].message}`,
    );
    return [{ row, handIn, mark: hasDecimalComma ? mark.replace('.', ',') : mark, feedback }];
  });

  const entryFor = new Map(entries.map((entry) => [entry.row, entry]));
  const rows = table.rows.map((row) => {
    const entry = entryFor.get(row);
    if (!entry) return row;
    // A spreadsheet may have left out a row's last, empty cells.
    const cells = Array.from(
      { length: Math.max(row.length, table.rows[0]?.length ?? 0) },
      (_, index) => row[index] ?? '',
    );
    cells[layout.mark] = entry.mark;
    if (layout.feedback >= 0)
      cells[layout.feedback] = withFeedback(cells[layout.feedback] ?? '', entry.feedback);
    return cells;
  });
  const matched = new Set(entries.map(({ handIn }) => idOf(handIn)));
  return {
    table: { ...table, rows },
    entries,
    rowsLeft: pupilRows.filter((row) => !entryFor.has(row)),
    handInsLeft: handIns.filter((handIn) => !matched.has(idOf(handIn))),
  };
}

/** Why no row has a hand-in. */
export function causeOfNoMatch(
  table: Table,
  handIns: readonly HandIn[],
): 'no-hand-ins' | 'no-ids' | 'other-platform' | 'other-class' {
  if (handIns.length === 0) return 'no-hand-ins';
  const platforms = handIns.map(({ pupil }) => pupil?.platform);
  if (platforms.includes(isCanvas(table) ? 'canvas' : 'moodle')) return 'other-class';
  return platforms.some((name) => name === 'canvas' || name === 'moodle')
    ? 'other-platform'
    : 'no-ids';
}
