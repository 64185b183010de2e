// A browser cannot stop code that never ends. So the download runs a stand-in for it, as for code that cannot load.
import { check } from '../checker/check.js';
import { explainError } from '../checker/errors.js';
import { failureInFlight } from '../play/preview.js';
import { prepareGame, prepareSteps, type Playable, type StandIn } from '../program/prepare.js';
import { Budget } from '../sandbox/budget.js';
import { sourcesOf, toDrafts, type Work } from '../saving/work.js';
import { STEP_NAMES } from '../steps.js';

const FREEZING_MISTAKES: readonly (string | null)[] = ['endless-loop', 'out-of-memory'];

async function frozenStudio({ drafts }: Work, playable: Playable): Promise<StandIn | null> {
  const failure = await failureInFlight(playable, new Budget()).catch(() => null);
  if (!failure) return null;
  const error = explainError(drafts.studio.source, {
    failure,
    line: failure.lines[0]?.line ?? null,
  });
  return FREEZING_MISTAKES.includes(error.mistake)
    ? { step: 'studio', reason: 'broken', error }
    : null;
}

async function frozenSteps({ drafts }: Work, { files }: Playable): Promise<StandIn[]> {
  const sources = sourcesOf(drafts);
  const frozen: StandIn[] = [];
  for (const step of STEP_NAMES) {
    const { source, isRight, isSetAside } = drafts[step];
    if (!sources[step] || isRight || isSetAside) continue;
    const { mistake, summary, line } = await check(step, source, sources, { files, isQuick: true });
    if (FREEZING_MISTAKES.includes(mistake))
      frozen.push({ step, reason: 'broken', error: { message: summary, line } });
  }
  return frozen;
}

export async function prepareDownload(work: Work): Promise<Playable> {
  const game = await prepareGame(work, new Budget());
  const studio = game.isStudio
    ? await frozenStudio(work, game)
    : game.standIns.find(({ step }) => step === 'studio');
  if (game.isStudio && !studio) return game;

  const frozen = await frozenSteps(work, game);
  if (!game.isStudio && frozen.length === 0) return game;

  const isFrozen = (name: string): boolean => frozen.some(({ step }) => step === name);
  const drafts = toDrafts((name) => {
    const draft = work.drafts[name];
    return { ...draft, isSetAside: draft.isSetAside || isFrozen(name) };
  });
  const steps = await prepareSteps({ ...work, drafts }, new Budget());
  const others = steps.standIns.filter(({ step }) => !isFrozen(step));
  return { ...steps, standIns: [...(studio ? [studio] : []), ...frozen, ...others] };
}
