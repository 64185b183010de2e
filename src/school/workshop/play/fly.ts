import { CONSTANTS } from '../../../article/examples/plain-game.js';
import type { Playable } from '../program/prepare.js';
import { loadEngine } from '../sandbox/engine.js';
import type { TimeSlicer } from '../sandbox/time-slicer.js';
import type { Scenario } from '../steps/scenario.js';
import { measureText } from './canvas-replayer.js';
import { LearnerFlight } from './flight.js';
import type { Recording } from './recording.js';
import { MAX_STORED_CHARACTERS } from './rule-set.js';

/** A flight that no one is playing is cut short after this much work, which takes some seconds. */
const MAX_FLIGHT_WORK = 10_000;

export const frameSecondsOf = ({ frameSeconds = CONSTANTS.STEP }: Scenario): number => frameSeconds;

/** Flies a program through a scenario, and yields the same recording after each new frame. */
export async function* fly(
  { program, files }: Pick<Playable, 'program' | 'files'>,
  scenario: Scenario,
  slicer: TimeSlicer,
): AsyncGenerator<Recording> {
  await slicer.pause();
  const flight = new LearnerFlight(await loadEngine(), program.text, { files, measureText });
  try {
    let moment = flight.begin({ seed: 1, callsDraw: false, ...scenario.setUp });
    const moments = [moment];
    const isAtLimit = (): boolean =>
      moment.storedCharacters > MAX_STORED_CHARACTERS || flight.work > MAX_FLIGHT_WORK;
    yield moments;
    for (let index = 0; index < scenario.frames && !moment.failure && !isAtLimit(); index++) {
      await slicer.pause();
      const before = scenario.before?.(index, moment.game) || [];
      for (const action of [before, { seconds: frameSecondsOf(scenario) }].flat())
        moment = flight.after(moment, action);
      moments.push(moment);
      yield moments;
    }
  } finally {
    flight.close();
  }
}

export async function flyToEnd(...given: Parameters<typeof fly>): Promise<Recording> {
  let recording: Recording = [];
  for await (recording of fly(...given));
  return recording;
}
