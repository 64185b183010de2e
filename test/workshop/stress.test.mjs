import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { check, STEP_NAMES, STEPS } from 'gap-flight/workshop';
import { Drafts } from '../../dist/modules/workshop/drafts/store.js';

const anyText = fc.string({ unit: 'binary' });

function fakeStorage() {
  const items = new Map();
  return {
    isFull: false,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (this.isFull) throw new Error('full');
      items.set(key, text);
    },
  };
}

test('any stored text opens as a draft, and one of a newer version is never overwritten', () => {
  const near = fc.record({
    version: fc.constantFrom(1, 2, '1', null),
    source: fc.oneof(anyText, fc.jsonValue()),
    previous: fc.jsonValue(),
  });
  const property = fc.property(fc.oneof(anyText, fc.json(), near.map(JSON.stringify)), (text) => {
    const storage = fakeStorage();
    storage.setItem('gap-flight:workshop:flap', text);
    const drafts = new Drafts(() => storage);
    assert.equal(typeof drafts.get('flap').source, 'string');
    drafts.edit('flap', 'mine');
    assert.equal(drafts.get('flap').source, 'mine');
    assert.equal(
      storage.getItem('gap-flight:workshop:flap') === text,
      text.startsWith('{"version":2,'),
    );
  });
  fc.assert(property, { seed: 8, numRuns: 1000 });
});

test('in two tabs, through any edits, replacements and refusals, the latest work is kept or its loss is warned of', () => {
  const action = fc.record({
    tab: fc.nat(1),
    step: fc.constantFrom('fall', 'flap'),
    kind: fc.constantFrom('edit', 'edit', 'answer', 'starter', 'mark', 'fill'),
    text: anyText.map((text) => `mine ${text}`),
  });
  const property = fc.property(fc.array(action, { minLength: 10, maxLength: 40 }), (actions) => {
    const storage = fakeStorage();
    const tabs = [0, 1].map(() => new Drafts(() => storage));
    const ownWorkIn = ({ source, previous }) =>
      [source, previous].find((text) => text?.startsWith('mine'));
    for (const { tab, step, kind, text } of actions) {
      const drafts = tabs[tab];
      const otherStep = () => new Drafts(() => storage).get(step === 'fall' ? 'flap' : 'fall');
      const [work, untouched] = [kind === 'edit' ? text : ownWorkIn(drafts.get(step)), otherStep()];
      if (kind === 'fill') storage.isFull = !storage.isFull;
      else if (kind === 'edit') drafts.edit(step, text);
      else if (kind === 'mark') drafts.mark(step, drafts.get(step).source, true);
      else drafts.replace(step, STEPS[step][kind]);

      assert.equal(ownWorkIn(drafts.get(step)), work);
      assert.deepEqual(otherStep(), untouched);
      const reloaded = new Drafts(() => storage);
      if (!drafts.troubleWith(step)) assert.deepEqual(reloaded.get(step), drafts.get(step));
    }
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test('any slip of the keyboard in any answer gets a verdict, in words, on a line that exists', async () => {
  const slip = fc.record({
    step: fc.constantFrom(...STEP_NAMES),
    at: fc.nat(),
    cut: fc.nat(12),
    typed: fc.oneof(
      fc.string({ maxLength: 2 }),
      fc.constantFrom(...'{}()[]\'"`\\\n“', '/*', '//', '=>', 'null', '[]', 'return'),
    ),
  });
  const verdicts = new Set();
  const property = fc.asyncProperty(slip, async ({ step, at, cut, typed }) => {
    const { answer } = STEPS[step];
    const source =
      answer.slice(0, at % answer.length) + typed + answer.slice((at % answer.length) + cut);
    const { verdict, message, line } = await check(step, source);
    verdicts.add(verdict);
    assert.doesNotMatch(message, /\{\w+\}|\[object|Symbol\(|\$workshop/);
    assert.ok(line === null || (line >= 1 && line <= source.split('\n').length));
  });
  await fc.assert(property, { seed: 8, numRuns: 300 });
  assert.equal(verdicts.size, 3);
});
