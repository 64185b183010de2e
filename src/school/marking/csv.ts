import { stringify } from 'csv-stringify/browser/esm/sync';
import { STEP_NAMES, titleText, type StepName } from '../workshop/for-marking.js';
import type { ClassList } from './class-list.js';
import {
  hasStudio,
  nameOf,
  otherNameOf,
  pathsOf,
  stepsWith,
  stuckSteps,
  type HandIn,
} from './hand-in.js';
import type { Relations } from './relations.js';
import { say } from './words.js';

const listOf = (steps: readonly StepName[]): string => steps.map(titleText).join(' ');

/** As 2026-01-15 14:05, which a spreadsheet in any language reads as a date. */
const localTime = (time: number): string =>
  new Date(time).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });

const COLUMNS: [
  title: string,
  value: (handIn: HandIn, relations?: Relations) => string | number,
][] = [
  [say('pupil'), nameOf],
  [say('csv.typed'), otherNameOf],
  [say('file'), (handIn) => pathsOf(handIn).join('; ')],
  [say('changed'), ({ work }) => (work.changedAt ? localTime(work.changedAt) : '')],
  [say('csv.twin'), (_, relations) => (relations?.twin ? pathsOf(relations.twin).join('; ') : '')],
  [say('status.outside'), (handIn) => listOf(stepsWith(handIn, 'outside'))],
  [say('own'), (handIn) => stepsWith(handIn, 'right').length],
  [say('csv.ours'), (handIn) => stepsWith(handIn, 'ours').length],
  [say('csv.stuck'), (handIn) => listOf(stuckSteps(handIn))],
  ...STEP_NAMES.map((step): (typeof COLUMNS)[number] => [
    titleText(step),
    ({ steps }) => steps[step].status,
  ]),
  [titleText('studio'), (handIn) => (hasStudio(handIn) ? 'edited' : 'untouched')],
  ...STEP_NAMES.flatMap((step): typeof COLUMNS => [
    [say('csv.mistake', { step: titleText(step) }), ({ steps }) => steps[step].mistake ?? ''],
    [say('csv.checks', { step: titleText(step) }), ({ steps }) => steps[step].checks],
  ]),
  [say('csv.seen'), ({ steps }) => listOf(STEP_NAMES.filter((step) => steps[step].hasSeenAnswer))],
];

export function csvOf({ handIns, unread, relations }: ClassList): string {
  const rows = [
    [...COLUMNS.map(([title]) => title), say('csv.problem')],
    ...handIns.map((handIn) => [
      ...COLUMNS.map(([, value]) => value(handIn, relations.get(handIn))),
      '',
    ]),
    ...unread.map(({ path, pupil, reason }) => [
      ...COLUMNS.map(
        ([title]) => ({ [say('file')]: path, [say('pupil')]: pupil?.name })[title] ?? '',
      ),
      reason,
    ]),
  ];
  // Excel needs the byte order mark to read accents. Where the comma is the decimal mark, it splits at semicolons.
  const delimiter = (0.5).toLocaleString().includes(',') ? ';' : ',';
  return stringify(rows, {
    bom: true,
    delimiter,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
  });
}
