import { stringify } from 'csv-stringify/browser/esm/sync';
import { STEP_NAMES, titleText, type StepName } from '../workshop/for-marking.js';
import { hasStudio, nameOf, stepsWith, stuckSteps, type HandIn, type Unread } from './hand-in.js';
import { say } from './words.js';

const listOf = (steps: readonly StepName[]): string => steps.map(titleText).join(' ');

const COLUMNS: [title: string, value: (handIn: HandIn) => string | number][] = [
  [say('pupil'), nameOf],
  [say('file'), ({ path }) => path],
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

export function csvOf(handIns: readonly HandIn[], unread: readonly Unread[]): string {
  const rows = [
    [...COLUMNS.map(([title]) => title), say('csv.problem')],
    ...handIns.map((handIn) => [...COLUMNS.map(([, value]) => value(handIn)), '']),
    ...unread.map(({ path, reason }) => [
      ...COLUMNS.map(([title]) => (title === say('file') ? path : '')),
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
