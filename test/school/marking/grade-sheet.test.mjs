import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { pupilInPath, pupilsIn } from '../../../src/school/marking/platform-path.js';
import { fill } from '../../../src/school/marking/sheet/fill.js';
import { GradeSheet } from '../../../src/school/marking/sheet/grade-sheet.js';
import { causeOfNoMatch } from '../../../src/school/marking/sheet/match.js';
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

const sheetOf = (table) => new GradeSheet('a.csv', table, Date.UTC(2027, 0, 15, 12));

/** `choose` does what the teacher does before downloading. */
function filled(rows, handIns, { prefix = '', choose, ...options } = {}) {
  const table = readTable(
    Buffer.from(prefix + stringify(rows, { quoted_match: /\n/, ...options })),
  );
  const sheet = sheetOf(table);
  choose?.(sheet);
  const filling = fill(sheet, handIns);
  const text = writeTable(filling.table);
  return { ...filling, text, rows: parse(text, { bom: true, delimiter: table.delimiter }) };
}

const replaceAll = ({ table, replacing }) => table.rows.forEach((row) => replacing.add(row));
const column = ({ rows }, index) => rows.slice(1).map((row) => row[index]);

/** The hand-ins of one zip, each with its count of right steps. */
function zipOf(counts) {
  const pupils = pupilsIn(Object.keys(counts));
  return Object.entries(counts).map((entry, index) => ({
    ...handIn(...entry),
    pupil: pupils[index],
  }));
}

test('a worksheet gets its marks and feedback, and every other cell keeps its value, however it was saved', () => {
  const german = ['Bewertung', 'Bestwertung', 'Feedback als Kommentar'];
  for (const [maximum, header, mark, options] of [
    ['100.00', undefined, '22.22', { bom: true }],
    ['100', undefined, '22.22', { record_delimiter: 'mac', quoted: true }],
    ['100', undefined, '22.22', { delimiter: '\t' }],
    ['100,00', german, '22,22', {}],
    ['100', german, '22,22', { delimiter: ';', record_delimiter: 'windows' }],
    ['100', german, '22,22', { delimiter: ';', prefix: 'sep=;\r\n' }],
  ]) {
    const expected = worksheet(maximum, header);
    const { rows, rowsLeft, handInsLeft, text } = filled(expected, MOODLE_ZIP, options);
    expected[1][4] = mark;
    expected[1][8] += '<br>[Gap Flight, Flap: Use y &#60; −1, as in a[0].]';
    expected[2][4] = '100';
    assert.deepEqual(rows, expected);
    assert.deepEqual(
      [rowsLeft.length, handInsLeft, text.startsWith('\ufeff')],
      [1, [MOODLE_ZIP[3]], Boolean(options.bom)],
    );
  }
});

test("the next marking replaces our feedback, whatever brackets it has, and keeps the teacher's", () => {
  const [, { path }] = MOODLE_ZIP;
  for (const message of ['Use a[0].', 'Add a ] here.', 'The [ is open: [[1], 2]']) {
    const { rows } = filled(worksheet('9'), [handIn(path, 2, message)]);
    // Moodle gives entities back decoded.
    rows[1][8] = `${rows[1][8].replaceAll('&#93;', ']')} Good work [on Gap Flight], Zoë.`;
    const [, zoe] = filled(rows, [handIn(path, 4)], { choose: replaceAll }).rows;
    assert.deepEqual(
      [zoe[4], zoe[8]],
      ['4', 'Well "done",\nso far Good work [on Gap Flight], Zoë.'],
    );
  }
});

test('a gradebook is filled only in the column that the teacher chooses, and over a mark only if they agree', () => {
  for (const names of [['Essay (4)'], ['Flappy Bird quiz (4)', 'Game (5)']])
    assert.equal(sheetOf(readTable(Buffer.from(stringify(gradebook(...names))))).layout.mark, -1);
  const rows = [...gradebook('Essay (4)', 'Game (5)'), ['Average', '', '', '', '3', '7', '']];
  rows[3][5] = 'EX';
  const marks = (then) =>
    column(
      filled(rows, CANVAS_ZIP, { choose: (sheet) => (sheet.choose({ mark: 5 }), then?.(sheet)) }),
      5,
    ).slice(2);
  assert.deepEqual(marks(), ['EX', '36', '7']);
  assert.deepEqual(marks(replaceAll), ['8', '36', '7']);
});

test('a hand-in with the right number and another name gets no mark', () => {
  const moodle = zipOf({ 'a.zip/Pupil B_101_assignsubmission_file/a.html': 9 });
  const canvas = zipOf({ 'a.zip/bpupil_101_5_a.html': 9 });
  assert.equal(filled(worksheet('9'), moodle).entries.length, 0);
  assert.equal(filled(gradebook('Game (5)'), canvas).entries.length, 0);
});

test("in a group assignment, each member gets the group's mark", () => {
  const rows = [
    ['Identifier', 'Full name', 'Status', 'Group', 'Grade', 'Maximum grade'],
    ...['Group 12', 'Group 21', 'Group 12', 'Owls', ''].map((group, index) => [
      `Participant ${index + 1}`,
      `Pupil ${index}`,
      'Submitted',
      group,
      '',
      '9',
    ]),
  ];
  const zip = zipOf({
    'a.zip/Group 12_4_assignsubmission_file/a.html': 3,
    'a.zip/Group 21_5_assignsubmission_file/a.html': 7,
  });
  assert.deepEqual(column(filled(rows, zip), 4), ['3', '7', '3', '', '']);
});

test('anonymous hand-ins are matched by their number, in any language', () => {
  for (const word of ['Participant', 'Deltagare']) {
    const rows = [
      ['Id', 'Status', 'Grade', 'Maximum'],
      ...[7, 8].map((id) => [`${word} ${id}`, 'Submitted', '', '9']),
    ];
    const zip = zipOf({
      [`a.zip/${word}_7_assignsubmission_file/a.html`]: 2,
      [`a.zip/${word}_8_assignsubmission_file/a.html`]: 5,
    });
    assert.deepEqual([column(filled(rows, zip), 2), zip[0].pupil.name], [['2', '5'], `${word} 7`]);
  }
});

test("Canvas's names are matched with an underscore in them, or with no name at all", () => {
  const zip = zipOf({
    'a.zip/núñez_zoë_LATE_101_77_a_1_2_b.html': 1,
    'a.zip/anon_x7Kq2_102_78_a.html': 2,
  });
  const choose = (sheet) => (sheet.choose({ mark: 4 }), replaceAll(sheet));
  assert.deepEqual(column(filled(gradebook('Game (5)'), zip, { choose }), 4).slice(2), ['2', '4']);
});

test("a worksheet in Russian gets its feedback, and a date that Moodle can read, and the teacher's own columns stay", () => {
  const rows = [
    [
      'Идентификатор',
      'Полное имя',
      'Оценка',
      'Максимальная оценка',
      'Последнее изменение (ответ)',
      'Последнее изменение (оценка)',
      'Отзыв в виде комментария',
      'My comments',
      'Test',
      'Out of',
    ],
    [
      'Участник 1',
      'Ученик А',
      '1,00',
      '9,00',
      'пятница, 8 января 2027, 09:15',
      'пятница, 8 января 2027, 10:05',
      '',
      'Mine',
      '4',
      '20',
    ],
    ['Average of 7b', '', '#DIV/0!', '', '', '', '', '', '', ''],
  ];
  const zip = [handIn('a.zip/Ученик А_1_assignsubmission_file/a.html', 2, 'Wrong.')];
  assert.deepEqual(filled(rows, zip).rows, rows);
  assert.deepEqual(filled(rows, zip, { choose: replaceAll }).rows, [
    rows[0],
    Object.assign([...rows[1]], {
      2: '2',
      5: '2027-01-15T12:00:00Z',
      6: '[Gap Flight, Flap: Wrong.]',
    }),
    rows[2],
  ]);
});

test('a pupil who used our answer is told why it does not count', () => {
  const [, zoe] = MOODLE_ZIP;
  const steps = { ...zoe.steps, draw: { status: 'ours' }, fall: { status: 'ours' } };
  assert.match(filled(worksheet('9'), [{ ...zoe, steps }]).rows[1][8], /Draw, Fall: .* own answer/);
});

test("a class's own folder or zip, or a file with a date, is not taken for a pupil of Canvas", () => {
  const paths = [
    'Year_9_2027_flappy/game.html',
    'Year_9_2027_flappy.zip/game.html',
    'Pupil A/flappy_2027_01_15.html',
    'Pupil A/my_game_2027_11_15.html',
    'Pupil A/flappy_15_11_2027.html',
    'Year_9_2027_a.zip/bpupil_102_78_mine.zip/game.html',
  ];
  assert.deepEqual(
    paths.map((path) => pupilInPath(path)?.id),
    [...Array(5).fill(undefined), '102'],
  );
});

test('a sheet that matches no one is given its cause', () => {
  const table = readTable(Buffer.from(stringify(worksheet('100'))));
  const cases = [[], [handIn('game.html', 1)], CANVAS_ZIP, [MOODLE_ZIP[3]]];
  assert.deepEqual(
    cases.map((handIns) => fill(sheetOf(table), handIns).entries.length),
    [0, 0, 0, 0],
  );
  assert.deepEqual(
    cases.map((handIns) => causeOfNoMatch(table, handIns)),
    ['no-hand-ins', 'no-ids', 'other-platform', 'other-class'],
  );
});

test('a file that is no sheet, or is past a limit, is refused for its cause', () => {
  const files = [
    'PK\x03\x04\0',
    Buffer.from('\ufeffa\tb\n1\t2', 'utf16le'),
    Buffer.from('a;b\nZoë;2', 'latin1'),
    '"a,b"\n"1,2"',
    `Class 7b\n${stringify(gradebook('Game (5)'), { delimiter: ';' })}`,
    'a,b\n',
    'a,b\n"1,2',
    'a\n'.repeat(5001),
    `a\n${','.repeat(1000)}`,
    'a'.repeat(2e6 + 1),
  ];
  assert.deepEqual(
    files.map((file) => readTable(Buffer.from(file))),
    [
      'not-csv',
      'not-utf8',
      'not-utf8',
      'one-column',
      'title-row',
      'empty',
      'unreadable',
      'large',
      'large',
      'large',
    ],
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
      const table = readTable(Buffer.from(pieces.join('')));
      if (typeof table === 'string') return;
      fill(sheetOf(table), MOODLE_ZIP);
      const text = writeTable(table);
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
