import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { check, STEPS } from '../../../src/entries/workshop.js';
import { anonymousWork } from '../../../src/school/marking/anonymous.js';
import { csvOf } from '../../../src/school/marking/csv.js';
import { nameOf, stepsWith } from '../../../src/school/marking/hand-in.js';
import { merge, starterFor } from '../../../src/school/workshop/saving/merge.js';
import { newGame } from '../../../src/school/workshop/saving/record.js';
import { fileOf, gameOf, handIn, listOf } from './hand-ins.mjs';

const GAME = handIn('Zoë Núñez', { flap: STEPS.flap.answer });
const SHEET = 'Identifier,Full name,Grade,Maximum grade\nParticipant 1,Zoë Núñez,,9\n';

test("a second assignment's zip is marked by itself, and a late file joins it", async () => {
  const second = handIn('Zoë Núñez', { fall: STEPS.fall.answer });
  const { handIns } = await listOf(
    { 'one/nunezzoe_1_5_a.html': GAME },
    { 'two/nunezzoe_1_6_a.html': second },
    { 'bpupil_LATE_2_7_a.html': handIn('B') },
  );
  assert.deepEqual(
    handIns.map((row) => [nameOf(row), ...stepsWith(row, 'right')]),
    [['bpupil'], ['nunezzoe', 'fall']],
  );
});

test('a stray table among the hand-ins gets a row, and the sheet beside them is still found', async () => {
  const { sheet, unread, refusal } = await listOf({
    'a.html': GAME,
    'scores.csv': 'level,score\n1,20\n2,35',
    'Pupil B/plan.xlsx': 'PK\0',
    'Grades.csv': SHEET,
  });
  assert.deepEqual(
    [sheet.fileName, unread.map(({ path }) => path), refusal],
    ['Grades.csv', ['scores.csv', 'Pupil B/plan.xlsx'], ''],
  );
});

test('two sheets at once, or one in Unicode Text, get a message, and a game in a .txt is a game', async () => {
  const two = await listOf({ 'a.csv': SHEET, 'b.csv': SHEET });
  assert.deepEqual([two.sheet, /more than one grade sheet/.test(two.refusal)], [null, true]);
  const text = await listOf({ 'a.txt': Buffer.from(`\ufeff${SHEET}`, 'utf16le') });
  assert.match(text.refusal, /“a.txt” is not in UTF-8/);
  assert.equal((await listOf({ 'a.txt': GAME })).handIns.length, 1);
});

test('the CSV has the pupil of an unreadable hand-in, and no name at all with anonymous marking', async () => {
  const named = await listOf({ 'zip/Pupil B_2_assignsubmission_file/a.pdf': '%PDF' });
  assert.match(csvOf(named), /^"Pupil B",/m);
  const anonymous = await listOf({
    'zip/Participant_7_assignsubmission_file/zoë-núñez.html': GAME,
  });
  assert.match(csvOf(anonymous), /^"Participant 7",/m);
  assert.doesNotMatch(csvOf(anonymous), /zoë/i);
});

test('the CSV does not say that a pupil changed the code of the file that they began from', async () => {
  const blank = newGame();
  const game = merge(blank, starterFor(blank, gameOf('Teacher', { flap: STEPS.flap.answer })));
  const csv = csvOf(await listOf({ 'a.html': fileOf(game) }));
  const [row] = parse(csv, { bom: true, columns: true });
  assert.deepEqual([row.Flap, row['Not written in their game']], ['outside', 'Flap']);
});

test("the code that the class sees has no part of the pupil's name, and still runs", async () => {
  const flap = `// By Max
const ZOES_LIFT = -180, maxNunezSays = "Zoë's game, by MAX";
function flap(bird) { bird.zoeFlaps = true; bird.velocity = Math.max(ZOES_LIFT, -200); }`;
  const { handIns } = await listOf({ a: handIn('Max Zoë Núñez Bird', { flap }) });
  const { source } = anonymousWork(handIns[0]).drafts.flap;
  assert.doesNotMatch(source.replace('Math.max', ''), /max|zo[eë]|nunez/i);
  assert.equal((await check('flap', source)).verdict, 'right');
});
