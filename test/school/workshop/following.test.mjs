// Plays a learner who has made several slips, and does exactly what each message says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { check, STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';
import { behaviorWith, RIGHT_BEHAVIORS } from './behavior.mjs';

/** What beginners type, each in place of a piece of our answer. */
const SLIPS = [
  [/\bvelocity\b/g, 'velocty'],
  [/\bpipes\b/g, 'pipe'],
  [/\bgapTop\b(?!:)/g, 'gaptop'],
  [/\b[A-Z]+_[A-Z]+\b/g, (name) => name.toLowerCase()],
  [
    /\b(fillRect|preventDefault|movePipes|isOutside|Math)(?=[.(](?!\w+(, dt)?\) \{))/g,
    (name) => name.toLowerCase(),
  ],
  [/game\.(?=bird|score|tick|owed|pipes)/g, ''],
  [/ \+= /g, ' =+ '],
  [/ -= /g, ' += '],
  [/ === /g, ' = '],
  [/ && /g, ' and '],
  [/ \|\| /g, ' or '],
  [/ \|\| /g, ' && '],
  [/ < /g, ' <= '],
  [/ > /g, ' < '],
  [/ \* dt;/g, ';'],
  [/!(?=\w)/g, ''],
  [/\btrue\b/g, 'True'],
  [/\bwhile\b/g, 'if'],
  [/\bmin\b/g, 'max'],
  [/ of /g, ' in '],
  [/\);/g, ';'],
  [/\n {2}\}/g, ''],
  [/'(\w+)'/g, '‘$1’'],
  [/(?<=preventDefault)\(\)/g, ''],
  [/(?<=[\w)]), (?=[A-Z])/g, ' '],
];

function withSlip(source, pick) {
  const places = SLIPS.flatMap(([pattern, replacement]) =>
    [...source.matchAll(pattern)]
      .filter(({ index }) => !/\/\/.*$/.test(source.slice(0, index)))
      .map(({ index }) => [
        Object.assign(new RegExp(pattern.source, 'y'), { lastIndex: index }),
        replacement,
      ]),
  );
  return places.length > 0 ? source.replace(...places[pick % places.length]) : source;
}

const MOST_CHECKS = 6;

async function follow(step, source) {
  const said = [];
  for (let now = source; said.length < MOST_CHECKS;) {
    const { verdict, message, repaired } = await check(step, now);
    if (verdict === 'right')
      return RIGHT_BEHAVIORS.includes(behaviorWith({ [step]: now }))
        ? null
        : `ends at a trick:\n${now}`;
    said.push(message);
    if (!repaired) return `dead end:\n${now}\n${said.join('\n')}`;
    now = repaired;
  }
  return `goes round:\n${source}\n${said.join('\n')}`;
}

for (const step of STEP_NAMES) {
  test(`following the advice on two or three slips in ${step} ends at a right answer`, async () => {
    const learners = fc.sample(fc.array(fc.nat(), { minLength: 2, maxLength: 3 }), {
      seed: 1,
      numRuns: 8,
      unbiased: true,
    });
    const failures = [];
    for (const picks of learners)
      failures.push(await follow(step, picks.reduce(withSlip, STEPS[step].answer)));
    assert.deepEqual(failures.filter(Boolean), []);
  });
}
