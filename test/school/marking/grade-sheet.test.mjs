import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { pupilInPath } from '../../../src/school/marking/platform-path.js';
import { causeOfNoMatch, fill } from '../../../src/school/marking/sheet/fill.js';
import { layoutOf } from '../../../src/school/marking/sheet/layout.js';
import { readTable, writeTable } from '../../../src/school/marking/sheet/table.js';
import { STEP_NAMES } from '../../../src/school/workshop/steps/index.js';

function handIn(path, right, message) {
  const statusOf = (index) =>
    index < right ? 'right' : index === right && message ? 'wrong' : 'untouched';
  const steps = STEP_NAMES.map((step, index) => [step, { status: statusOf(index), message }]);
  return { path, pupil: pupilInPath(path), steps: Object.fromEntries(steps) };
}

const MOODLE_ZIP = [
  handIn('a.zip/Zoë Núñez_101_assignsubmission_file/old.html', 1),
  handIn('a.zip/Zoë Núñez_101_assignsubmission_file/game.html', 2, 'Use y < −1, as in a[0].'),
  handIn('a.zip/Pupil B_102_assignsubmission_file_game.html', 9),
  handIn('a.zip/Visitor_999_assignsubmission_file/game.html', 3),
];
const CANVAS_ZIP = [
  handIn('a.zip/nunezzoe_LATE_101_77_game.html', 2, 'Wrong.'),
  handIn('a.zip/bpupil_102_78_game.html', 9),
];

const worksheet = (
  maximum,
  [grade, most, feedback] = ['Grade', 'Maximum grade', 'Feedback comments'],
) => [
  [
    'Identifier',
    'Full name',
    'ID number',
    'Status',
    grade,
    most,
    'Grade can be changed',
    'Last modified (grade)',
    feedback,
  ],
  [
    'Participant 101',
    'Zoë Núñez',
    '',
    'Submitted; late',
    '',
    maximum,
    'Yes',
    '-',
    'Well "done",\nso far',
  ],
  ['Participant 102', 'Pupil B', '', '=1+1', '', maximum, 'Yes', '-', 'Kept'],
  ['Participant 103', 'Pupil C', '', 'No submission', '5', maximum, 'Yes', '-', 'Absent'],
];

const gradebook = (...assignments) => [
  ['Student', 'ID', 'SIS User ID', 'Section', ...assignments, 'Current Score'],
  ['', '', '', '', ...assignments.map(() => 'Manual Posting'), ''],
  [
    '    Points Possible',
    '',
    '',
    '',
    ...assignments.map((_, index) => `${18 * (index + 1)}.00`),
    '(read only)',
  ],
  ['Núñez, Zoë', '101', '007', '7b', ...assignments.map(() => '1'), '50'],
  ['B, Pupil', '102', '008', '7b', ...assignments.map(() => ''), ''],
];

function filled(rows, handIns, { encoding = 'utf8', prefix = '', ...options } = {}) {
  const table = readTable(
    Buffer.from(prefix + stringify(rows, { quoted_match: /\n/, ...options }), encoding),
  );
  const filling = fill(table, layoutOf(table), handIns);
  const text = Buffer.from(writeTable(filling.table)).toString(encoding);
  return { ...filling, text, rows: parse(text, { bom: true, delimiter: table.delimiter }) };
}

test('a worksheet gets its marks and feedback, and every other cell keeps its value, however it was saved', () => {
  const german = ['Bewertung', 'Bestwertung', 'Feedback als Kommentar'];
  for (const [maximum, header, mark, options] of [
    ['100.00', undefined, '22.22', { bom: true }],
    ['100', undefined, '22.22', { record_delimiter: 'mac', quoted: true }],
    ['100', undefined, '22.22', { delimiter: '\t' }],
    ['100,00', german, '22,22', {}],
    ['100', german, '22,22', { delimiter: ';', encoding: 'latin1', record_delimiter: 'windows' }],
    ['100', german, '22,22', { delimiter: ';', prefix: 'sep=;\r\n' }],
  ]) {
    const expected = worksheet(maximum, header);
    const { rows, rowsLeft, handInsLeft, text } = filled(expected, MOODLE_ZIP, options);
    expected[1][4] = mark;
    expected[1][8] += '<br>[Gap Flight, Flap: Use y &#60; &#8722;1, as in a[0&#93;.]';
    expected[2][4] = '100';
    assert.deepEqual(rows, expected);
    assert.deepEqual(
      [rowsLeft.length, handInsLeft, text.startsWith('\ufeff')],
      [1, [MOODLE_ZIP[3]], Boolean(options.bom)],
    );
  }
});

test("the next marking replaces our feedback, and keeps the teacher's", () => {
  const { rows } = filled(worksheet('9'), MOODLE_ZIP);
  rows[1][8] += ' Good work on Gap Flight, Zoë.';
  const [, zoe] = filled(rows, [handIn(MOODLE_ZIP[1].path, 4)]).rows;
  assert.deepEqual([zoe[4], zoe[8]], ['4', 'Well "done",\nso far Good work on Gap Flight, Zoë.']);
});

test("a gradebook is filled in its one assignment, or in ours, and is otherwise left to the teacher's choice", () => {
  const marks = (...names) =>
    filled(gradebook(...names), CANVAS_ZIP)
      .rows.slice(3)
      .map((row) => row.slice(4, -1).join());
  assert.deepEqual(marks('Game (5)'), ['4', '18']);
  assert.deepEqual(marks('Essay (4)', 'Flappy Bird (5)'), ['1,8', ',36']);
  assert.equal(
    layoutOf(readTable(Buffer.from(stringify(gradebook('Essay (4)', 'Game (5)'))))).mark,
    -1,
  );
});

test("a class's own folder or zip is not taken for a pupil of Canvas", () => {
  const paths = [
    'Year_9_2027_flappy/game.html',
    'Year_9_2027_flappy.zip/game.html',
    'Year_9_2027_a.zip/bpupil_102_78_mine.zip/game.html',
  ];
  assert.deepEqual(
    paths.map((path) => pupilInPath(path)?.id),
    [undefined, undefined, '102'],
  );
});

test('a sheet that matches no one is given its cause', () => {
  const table = readTable(Buffer.from(stringify(worksheet('100'))));
  const cases = [[], [handIn('game.html', 1)], CANVAS_ZIP, [MOODLE_ZIP[3]]];
  assert.deepEqual(
    cases.map((handIns) => fill(table, layoutOf(table), handIns).entries.length),
    [0, 0, 0, 0],
  );
  assert.deepEqual(
    cases.map((handIns) => causeOfNoMatch(table, handIns)),
    ['no-hand-ins', 'no-ids', 'other-platform', 'other-class'],
  );
});

test('a file that is no sheet, or is past a limit, is refused for its cause', () => {
  const files = [
    Buffer.from('a,b\n1,2', 'utf16le'),
    'a,b\n',
    'a,b\n"1,2',
    'a\n'.repeat(5001),
    `a\n${','.repeat(1000)}`,
    'a'.repeat(2e6 + 1),
  ];
  assert.deepEqual(
    files.map((file) => readTable(Buffer.from(file))),
    ['not-csv', 'empty', 'unreadable', 'large', 'large', 'large'],
  );
});

test('any bytes are refused, or come back with the same cells', () => {
  const piece = fc.constantFrom(
    ...'",;\t\r\n\xe9 ',
    'ID',
    'Student',
    'Participant 101',
    '100',
    'x (1)',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const table = readTable(Buffer.from(pieces.join(''), 'latin1'));
      if (typeof table === 'string') return;
      fill(table, layoutOf(table), MOODLE_ZIP);
      const text = Buffer.from(writeTable(table)).toString('latin1');
      const cells = parse(text, {
        delimiter: table.delimiter,
        record_delimiter: '\r\n',
        relax_column_count: true,
      });
      assert.deepEqual(cells, table.rows);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
