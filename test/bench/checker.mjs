import { check, STEP_NAMES, STEPS } from 'gap-flight/workshop';
import { median, repeatInTurn } from './statistics.mjs';

async function timeOf(step) {
  const start = performance.now();
  await check(step, STEPS[step].answer);
  return performance.now() - start;
}

export async function benchChecker(report) {
  report("The first check, with the engine's start (ms)", (await timeOf('draw')).toFixed(0));
  const times = [];
  for (const step of STEP_NAMES) times.push(median(await repeatInTurn(9, () => timeOf(step))));
  report('A check, the slowest step (ms)', Math.max(...times).toFixed(0));
}
