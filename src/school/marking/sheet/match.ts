// Finds each row's hand-in. A mark is written only where the pupil is certain.
import { stepsWith, type HandIn } from '../hand-in.js';
import { idIn, isCanvas, pupilRowsOf, type Layout } from './layout.js';
import type { Row, Table } from './table.js';

export const ownSteps = (handIn: HandIn): number => stepsWith(handIn, 'right').length;

/** A platform leaves punctuation out of a file's name, and may drop its accents. */
const plain = (name = ''): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The same whichever name comes first. Canvas also leaves out digits. */
const lettersIn = (name: string): string => [...plain(name).replace(/\d/g, '')].sort().join('');

const platformOf = (table: Table): string => (isCanvas(table) ? 'canvas' : 'moodle');

function isPupilOf(row: Row, table: Table, layout: Layout, { pupil }: HandIn): boolean {
  if (pupil?.id !== idIn(row[layout.id])) return false;
  if (pupil.isAnonymous) return true;
  // Canvas may have the last and first names in two columns. A lone anonymous hand-in has the word in Moodle's ID.
  return isCanvas(table)
    ? lettersIn(row.slice(0, layout.id).join()) === lettersIn(pupil.name)
    : row.some((cell) => [pupil.name, pupil.name + pupil.id].map(plain).includes(plain(cell)));
}

/** In a group assignment, each folder of Moodle's zip has a group's name, and a number that is no pupil's. Gives -1 for any other. */
function groupColumnOf(table: Table, layout: Layout, handIns: readonly HandIn[]): number {
  if (isCanvas(table)) return -1;
  const names = new Set(handIns.map(({ pupil }) => plain(pupil?.name)).filter(Boolean));
  const rows = pupilRowsOf(table, layout.id);
  // The second column has the pupil's name or their status, and the group is the last before the mark that fits.
  return (
    [...(table.rows[0] ?? []).keys()].findLast(
      (column) =>
        column > 1 && column < layout.mark && rows.some((row) => names.has(plain(row[column]))),
    ) ?? -1
  );
}

/** Every hand-in of each row, the best first. */
export function matchRows(
  table: Table,
  layout: Layout,
  all: readonly HandIn[],
): Map<Row, HandIn[]> {
  const handIns = all
    .filter(({ pupil }) => pupil?.platform === platformOf(table))
    .sort((a, b) => ownSteps(b) - ownSteps(a));
  const group = groupColumnOf(table, layout, handIns);
  return new Map(
    pupilRowsOf(table, layout.id).map((row) => {
      const groupName = plain(row[group]);
      const isTheirs = (handIn: HandIn): boolean =>
        group < 0
          ? isPupilOf(row, table, layout, handIn)
          : groupName !== '' && groupName === plain(handIn.pupil?.name);
      return [row, handIns.filter(isTheirs)];
    }),
  );
}

/** Why no row has a hand-in. */
export function causeOfNoMatch(
  table: Table,
  handIns: readonly HandIn[],
): 'no-hand-ins' | 'no-ids' | 'anonymous' | 'other-platform' | 'other-class' {
  if (handIns.length === 0) return 'no-hand-ins';
  const pupils = handIns.flatMap(({ pupil }) =>
    pupil && pupil.platform !== 'teams' ? [pupil] : [],
  );
  if (pupils.length === 0) return 'no-ids';
  if (pupils.every(({ platform }) => platform !== platformOf(table))) return 'other-platform';
  return isCanvas(table) && pupils.every(({ isAnonymous }) => isAnonymous)
    ? 'anonymous'
    : 'other-class';
}
