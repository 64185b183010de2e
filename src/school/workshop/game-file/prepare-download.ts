// A browser cannot stop code that never ends. So the download runs a stand-in for it, as for code that cannot load.
import type { Message } from '../messages/message.js';
import { failureInTestFlight } from '../play/test-flight.js';
import { blameOf, suspectsOf } from '../program/blame.js';
import { prepareGame, type Playable } from '../program/prepare.js';
import { describeProblem, type StandIn } from '../program/stand-ins.js';
import type { Failure } from '../sandbox/failure.js';
import { TimeSlicer } from '../sandbox/time-slicer.js';
import type { Work } from '../saving/work.js';
import type { DraftName } from '../steps/index.js';

export interface Download {
  readonly playable: Playable;
  /** What stopped the test flight of the code that the download runs, if anything did. */
  readonly warning: readonly Message[];
}

interface Attempt {
  readonly work: Work;
  readonly playable: Playable;
  readonly failure: Failure | null;
}

const freezes = (failure: Failure | null): failure is Failure =>
  failure?.kind === 'endless' || failure?.kind === 'memory';

function without(work: Work, step: DraftName): Work {
  const change = step === 'studio' ? { source: '' } : { isSetAside: true };
  return { ...work, drafts: { ...work.drafts, [step]: { ...work.drafts[step], ...change } } };
}

export async function prepareDownload(given: Work): Promise<Download> {
  const slicer = new TimeSlicer();
  const attempt = async (work: Work): Promise<Attempt> => {
    const playable = await prepareGame(work, slicer);
    return { work, playable, failure: await failureInTestFlight(playable, slicer) };
  };

  const frozen: StandIn[] = [];
  let last = await attempt(given);
  while (freezes(last.failure)) {
    const { work, playable, failure } = last;
    const suspects = suspectsOf(playable, failure).filter(
      ({ step }) => !work.drafts[step].isSetAside,
    );
    // Several steps may be running at once. The one at fault is the one without which the game goes on.
    const tries = [];
    for (const place of suspects) {
      tries.push({ place, next: await attempt(without(work, place.step)) });
      if (!freezes(tries.at(-1)?.next.failure ?? null)) break;
    }
    const chosen = tries.find(({ next }) => !freezes(next.failure)) ?? tries[0];
    if (!chosen) break;
    const { error } = blameOf(playable, failure, chosen.place);
    frozen.push({ step: chosen.place.step, reason: 'freezes', error });
    last = chosen.next;
  }

  const { playable, failure } = last;
  const others = playable.standIns.filter(({ step }) => !frozen.some((each) => each.step === step));
  const blame = failure && blameOf(playable, failure);
  return {
    playable: { ...playable, standIns: [...frozen, ...others] },
    warning: blame ? describeProblem('stops', blame.step ?? 'studio', blame.error) : [],
  };
}
