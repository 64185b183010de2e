import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { GameEditor } from '../../../src/school/workshop/saving/editor.js';
import { MAX_REVISIONS, merge } from '../../../src/school/workshop/saving/merge.js';
import { toGame } from '../../../src/school/workshop/saving/parse.js';
import { newGame } from '../../../src/school/workshop/saving/record.js';
import { workOf } from '../../../src/school/workshop/saving/work.js';
import { photo } from './computer.mjs';

const KINDS = 'type replace replace replace right wrong ours aside rename add remove sync'.split(
  ' ',
);
const action = fc.record({
  device: fc.nat(2),
  other: fc.nat(2),
  kind: fc.constantFrom(...KINDS),
  step: fc.constantFrom('flap', 'flap', 'flap', 'fall'),
  // The clocks disagree, and often give the same time twice.
  now: fc.integer({ min: 1e12, max: 1e12 + 40 }),
  pick: fc.nat(3),
});

/** Three copies of one game, on devices that sometimes hear of each other. `check` sees each act. */
function copiesAfter(actions, check = () => {}) {
  const games = Array(3).fill(newGame('a'));
  const editors = games.map(
    (_, device) =>
      new GameEditor((edit) => (games[device] = merge(games[device], edit(games[device])))),
  );
  const { now: realNow } = Date;
  for (const [index, act] of actions.entries()) {
    const { device, other, kind, step, now, pick } = act;
    const [editor, before] = [editors[device], games[device]];
    const { source } = workOf(before).drafts[step];
    Date.now = () => now;
    if (/type|replace/.test(kind))
      editor.type(step, `f(${index})`, { isReplacement: kind === 'replace' });
    if (/right|wrong/.test(kind) && now % 5 === 0)
      editor.recordCheck(step, source, kind === 'right');
    if (kind === 'ours') editor.useAnswer(step);
    if (kind === 'aside') editor.setAside(step, pick > 1);
    if (kind === 'rename') editor.rename(`Name ${pick}`);
    if (kind === 'add') editor.addFile(photo(`${pick}.png`, `A${index}`));
    if (kind === 'remove') editor.removeFile(`${pick}.png`);
    if (kind === 'sync') games[device] = merge(before, games[other]);
    Date.now = realNow;
    check(act, index, before, games[device]);
  }
  return games;
}

const lessons = fc.array(action, { maxLength: 400, size: 'max' });
const forAll = (use) => fc.assert(fc.property(lessons, use), { seed: 41, numRuns: 60 });

test('the order of merges never matters, and a second one changes nothing', () => {
  let wasCut = false;
  forAll((actions) => {
    const [a, b, c] = copiesAfter(actions);
    const all = merge(merge(a, b), c);
    assert.deepEqual(merge(a, b), merge(b, a));
    assert.deepEqual(merge(a, merge(b, c)), all);
    assert.deepEqual(merge(merge(c, a), b), all);
    for (const again of [a, b, c, all]) assert.deepEqual(merge(all, again), all);
    assert.equal(merge(all, toGame(JSON.parse(JSON.stringify(all)))), all);
    wasCut ||= all.steps.flap.revisions.length > MAX_REVISIONS;
  });
  assert.ok(wasCut, 'some history was long enough to be cut');
});

test('an edit is the code at once, whatever the clock says, and changes no other step', () => {
  forAll((actions) => {
    copiesAfter(actions, ({ kind, step }, index, before, after) => {
      const other = step === 'flap' ? 'fall' : 'flap';
      if (kind !== 'sync') assert.equal(after.steps[other], before.steps[other]);
      if (/type|replace/.test(kind)) assert.equal(workOf(after).drafts[step].source, `f(${index})`);
    });
  });
});

test("a merge keeps the newest revision, and the newest right one of the pupil's own", () => {
  forAll((actions) => {
    const games = copiesAfter(actions);
    const { revisions } = games.reduce(merge).steps.flap;
    const all = games.flatMap(({ steps }) => steps.flap.revisions);
    const latest = (list) => Math.max(...list.map(({ time }) => time));
    const right = (list) => list.filter(({ isRight, author }) => isRight && author === 'a');
    assert.deepEqual(
      [latest(revisions), latest(right(revisions))],
      [latest(all), latest(right(all))],
    );
    assert.ok(revisions.length <= MAX_REVISIONS + 1);
  });
});
