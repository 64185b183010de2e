import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';
import { nameOf, otherNameOf, pathsOf, stepsWith } from '../../../src/school/marking/hand-in.js';
import { download, newTab, openCopy, openOwn, replace, solve } from '../workshop/computer.mjs';
import { handIn, listOf } from './hand-ins.mjs';

const BROKEN = 'function flap(bird) { bird.velocity += -180 }';

/** Each row's name, its right steps and its twin. */
async function rowsOf(...drops) {
  const { handIns, relations } = await listOf(...drops);
  return handIns.map((row) => {
    const { twin } = relations.get(row);
    return [nameOf(row), ...stepsWith(row, 'right'), twin && `like ${nameOf(twin)}`]
      .filter(Boolean)
      .join(' ');
  });
}

test('an old download that was opened by mistake and worked on is one row with the fuller one', async () => {
  const [tab, wiped] = [await newTab('Ana'), await newTab()];
  solve(tab, 'flap');
  const old = download(tab);
  solve(tab, 'fall');
  await openOwn(wiped, old);
  solve(wiped, 'keys');
  assert.deepEqual(await rowsOf({ a: download(tab), b: download(wiped) }), ['Ana fall flap keys']);
});

test('the same holds for files of version 1', async () => {
  const [flap, fall] = [STEPS.flap.answer, STEPS.fall.answer];
  const fuller = handIn('Ana', { flap, fall }, { changedAt: 1, lineage: ['a'] });
  const mistake = handIn('Ana', { flap }, { changedAt: 2, lineage: ['a', 'b'] });
  assert.deepEqual(await rowsOf({ fuller, mistake }), ['Ana fall flap']);
});

test('a step that was right, then broken and then right again is right, in any order of the files', async () => {
  const tab = await newTab('Ana');
  const files = [STEPS.flap.answer, BROKEN, STEPS.flap.answer].map((source, index) => {
    replace(tab, 'flap', source);
    return [`file-${index}`, download(tab)];
  });
  for (const order of [files, files.toReversed()]) {
    const { handIns } = await listOf(Object.fromEntries(order));
    const [{ steps, rightEarlier }] = handIns;
    assert.deepEqual(
      [handIns.length, pathsOf(handIns[0]).length, steps.flap.status, rightEarlier],
      [1, 3, 'right', []],
    );
  }
});

test('a step counts if it is right in any file, and the row shows its newest code', async () => {
  const tab = await newTab('Ana');
  for (const step of STEP_NAMES) solve(tab, step);
  const nine = download(tab);
  replace(tab, 'flap', BROKEN);
  const [row] = (await listOf({ nine, eight: download(tab) })).handIns;
  assert.deepEqual(
    [stepsWith(row, 'right').length, row.steps.flap.source, row.rightEarlier],
    [9, BROKEN, ['flap']],
  );
});

test('two pupils with one first name who began from one starter are two rows, with no credit for it', async () => {
  const teacher = await newTab('Starter');
  solve(teacher, 'draw');
  const files = {};
  for (const step of ['fall', 'flap', 'nothing', 'none']) {
    const tab = await newTab();
    await openCopy(tab, download(teacher), 'Sam');
    if (STEPS[step]) solve(tab, step);
    files[step] = download(tab);
  }
  assert.deepEqual(await rowsOf(files), ['Sam fall', 'Sam flap', 'Sam', 'Sam']);
});

test("a loose file joins the platform's copy of it, and takes the pupil's ID from that", async () => {
  const file = handIn('Zo', { flap: STEPS.flap.answer });
  const { handIns } = await listOf({
    'Zo.html': file,
    'a.zip/Zoë_7_assignsubmission_file/Zo.html': file,
  });
  assert.deepEqual(
    handIns.map(({ pupil }) => pupil.id),
    ['7'],
  );
});

test('a game that was handed in under two names shows both', async () => {
  const tab = await newTab('Ana');
  solve(tab, 'flap');
  const a = download(tab);
  tab.editor.rename('Ben');
  const { handIns } = await listOf({ a, b: download(tab) });
  assert.deepEqual(
    handIns.map((row) => [nameOf(row), otherNameOf(row)]),
    [['Ben', 'Ana']],
  );
});

test("a friend's renamed file of version 1 is called the same work", async () => {
  const steps = { flap: STEPS.flap.answer };
  const [a, b] = ['Ana', 'Ben'].map((name) =>
    handIn(name, steps, { changedAt: 1, lineage: ['a'] }),
  );
  assert.deepEqual(await rowsOf({ a, b }), ['Ana flap like Ben', 'Ben flap like Ana']);
});

test('if a platform says that two pupils handed in one game, they are two rows, and both are flagged', async () => {
  const tab = await newTab('Ana');
  solve(tab, 'flap');
  const early = download(tab);
  solve(tab, 'fall');
  const [own, working, friend] = [
    'Submitted files/Ana',
    'Working files/Ana',
    'Submitted files/Ben',
  ].map((folder) => `${folder}/Task/Ana.html`);
  assert.deepEqual(await rowsOf({ [own]: download(tab), [working]: early, [friend]: early }), [
    'Ana fall flap like Ben',
    'Ben flap like Ana',
  ]);
});

test('a later drop that splits a row leaves each file in the right one', async () => {
  const tab = await newTab('Loose');
  solve(tab, 'flap');
  const early = download(tab);
  solve(tab, 'fall');
  const at = (pupil, task) => `Submitted files/${pupil}/${task}/game.html`;
  assert.deepEqual(
    await rowsOf(
      { [at('Ana', 1)]: early, loose: early },
      { [at('Ana', 2)]: download(tab), [at('Ben', 2)]: early },
    ),
    ['Ana fall flap like Ben', 'Ben flap like Ana', 'Loose flap like Ana'],
  );
});
