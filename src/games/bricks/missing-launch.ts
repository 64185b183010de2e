import { BrickRun } from '../../core/brick-run.js';
import { poseOf, type BrickValues } from './settings.js';

/** How far after a launch to look for the lost life that it was meant for. */
const NEAR_TICKS = 500;

/** The tick of a lost life at which a figure waits, although its `at` or a launch shows that it was meant to go on. */
export function missingLaunch(values: BrickValues): number | null {
  const { replay, at } = values;
  if (replay === 'auto') return null;
  const launches = replay.flatMap(([tick, action]) => (action === 'launch' && tick ? tick : []));
  if (!at && launches.length === 0) return null;
  const run = new BrickRun({ ...poseOf(values), replay });
  const lastLaunch = launches.at(-1);
  run.goTo(Math.max(at ?? 0, lastLaunch ? lastLaunch + NEAR_TICKS : 0));
  const { misses, state, tick } = run;
  const isMeantToGoOn = (at ?? 0) > tick || launches.some((each) => !misses.includes(each));
  return state === 'ready' && isMeantToGoOn ? tick : null;
}
