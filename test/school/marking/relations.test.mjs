import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STEPS } from '../../../src/entries/workshop.js';
import { ClassList } from '../../../src/school/marking/class-list.js';
import { download, newTab, openFile } from '../workshop/computer.mjs';
import { handIn } from './hand-ins.mjs';

/** Marks files by their paths, and says of each row whether it counts. */
async function rowsOf(files) {
  const list = await new Promise((done) => {
    const list = new ClassList(() => list.progress || done(list));
    list.add(
      Object.entries(files).map(([path, text]) => ({
        path,
        size: 1,
        open: async () => new Blob([text]),
      })),
    );
  });
  return list.handIns.map((row) => {
    const { isOutdated, twin } = list.relations.get(row);
    return [row.path, isOutdated && 'outdated', twin && `like ${twin.path}`]
      .filter(Boolean)
      .join(' ');
  });
}

test('an old download that was opened by mistake and downloaded again does not outdate the fuller work', async () => {
  const [tab, wiped] = [await newTab(), await newTab()];
  tab.create('Ana');
  tab.current.edit('flap', STEPS.flap.answer);
  const old = download(tab);
  tab.current.edit('fall', STEPS.fall.answer);
  const fuller = download(tab);
  await openFile(wiped, old);
  assert.deepEqual(await rowsOf({ fuller, mistake: download(wiped) }), [
    'fuller',
    'mistake outdated',
  ]);
  wiped.current.edit('keys', 'more');
  assert.deepEqual(await rowsOf({ fuller, mistake: download(wiped) }), ['fuller', 'mistake']);
});

test('the same holds for files of release 0.3, which got a new date at each opening', async () => {
  const [flap, fall] = [STEPS.flap.answer, STEPS.fall.answer];
  const fuller = handIn('Ana', { flap, fall }, { changedAt: 1, lineage: ['a'] });
  const mistake = handIn('Ana', { flap }, { changedAt: 2, lineage: ['a', 'b'] });
  assert.deepEqual(await rowsOf({ fuller, mistake }), ['fuller', 'mistake']);
});

test("a friend's renamed copy outdates nothing, and is called the same work", async () => {
  const steps = { flap: STEPS.flap.answer };
  const a = handIn('Ana', steps, { changedAt: 1, lineage: ['a'] });
  const b = handIn('Ben', steps, { changedAt: 2, lineage: ['a', 'b'] });
  assert.deepEqual(await rowsOf({ a, b }), ['a like b', 'b like a']);
});

test("identical copies of one pupil's file are one row, but a friend who hands it in has their own", async () => {
  const file = handIn('Ana', { flap: STEPS.flap.answer });
  assert.deepEqual(await rowsOf({ 'Ana.html': file, 'Ana (1).html': file }), ['Ana.html']);
  const [own, working, friend] = [
    'Submitted files/Ana',
    'Working files/Ana',
    'Submitted files/Ben',
  ].map((folder) => `${folder}/Task/Ana.html`);
  assert.deepEqual(await rowsOf({ [own]: file, [working]: file, [friend]: file }), [
    `${own} like ${friend}`,
    `${friend} like ${own}`,
  ]);
});
