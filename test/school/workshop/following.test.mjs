// Plays a learner who has made slips, and does exactly what each message says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { check, STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';
import { behaviorWith, RIGHT_BEHAVIORS } from './behavior.mjs';
import { mixUpsOf, mutationsOf } from './mutations.mjs';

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

/** Follows each edit that is offered. It ends at `right`, or at `told` where the advice is in words alone. */
async function follow(step, source) {
  const said = [];
  for (let now = source; said.length < MOST_CHECKS;) {
    const { verdict, message, repaired } = await check(step, now);
    if (verdict === 'right' && said.length === 0) return 'harmless';
    if (verdict === 'right')
      return RIGHT_BEHAVIORS.includes(behaviorWith({ [step]: now }))
        ? 'right'
        : `ends at a trick:\n${source}\n${said.join('\n')}\n${now}`;
    said.push(message);
    if (!repaired) return 'told';
    now = repaired;
  }
  return `goes round:\n${source}\n${said.join('\n')}`;
}

async function followAll(step, sources) {
  const ends = [];
  for (const source of sources) ends.push(await follow(step, source));
  assert.deepEqual(
    ends.filter((end) => !['harmless', 'right', 'told'].includes(end)),
    [],
  );
  assert.ok(ends.includes('right'));
}

/** SLIPS=2000 tries nearly all. */
const COUNT = Number(process.env.SLIPS ?? 25);

for (const step of STEP_NAMES) {
  const { answer } = STEPS[step];

  test(`each edit that is offered for one slip in ${step} leads to a game that plays as ours does`, async () => {
    for (const slips of [mutationsOf(answer), mixUpsOf(answer)]) {
      const size = Math.min(COUNT, slips.length);
      const some = fc.shuffledSubarray(slips, { minLength: size, maxLength: size });
      await followAll(step, fc.sample(some, { seed: 1, numRuns: 1 })[0]);
    }
  });

  test(`and so does each edit for two or three slips in ${step}`, async () => {
    const learners = fc.sample(fc.array(fc.nat(), { minLength: 2, maxLength: 3 }), {
      seed: 1,
      numRuns: Math.ceil(COUNT / 3),
      unbiased: true,
    });
    await followAll(
      step,
      learners.map((picks) => picks.reduce(withSlip, answer)),
    );
  });
}
