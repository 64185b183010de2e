import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { check, STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';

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
    // Our names in the sandbox all begin with a dollar sign, as `$guard` does.
    const leaked = message.match(/\{\w+\}|\[object|Symbol\(|\$[a-z]\w+/)?.[0];
    assert.ok(!leaked || source.includes(leaked), message);
    assert.ok(line === null || (line >= 1 && line <= source.split('\n').length));
  });
  await fc.assert(property, { seed: 8, numRuns: 120 });
  assert.equal(verdicts.size, 3);
});
