import { check, STEPS } from 'gap-flight/workshop';
import { ANSWERS } from '../school/workshop/answers.mjs';
import { spread } from './statistics.mjs';

async function timeOf(step, source) {
  const start = performance.now();
  await check(step, source);
  return performance.now() - start;
}

export async function benchChecker(report) {
  const first = await timeOf('draw', STEPS.draw.answer);
  report("The first check, with the engine's start (ms)", first.toFixed(0));
  const times = [];
  for (const { step, source } of ANSWERS.filter(({ verdict }) => verdict !== 'right'))
    times.push(await timeOf(step, source));
  report(`A message for each of ${times.length} faulty answers (ms)`, spread(times, 0));
}
