import { sentences, type Message } from '../messages/message.js';
import { titleOf, type DraftName } from '../steps/index.js';
import type { Explanation } from './errors.js';
import { phrase } from './words.js';

/** A step whose code is not the one that runs. */
export interface StandIn {
  readonly step: DraftName;
  readonly reason: 'untouched' | 'set-aside' | 'broken' | 'freezes';
  /** For the last two. */
  readonly error?: Explanation;
}

/** Says what is wrong with a step and where, and then why. */
export function describeProblem(
  problem: 'broken' | 'freezes' | 'stops',
  step: DraftName,
  error?: Explanation,
): Message[] {
  const values = { step: titleOf(step), line: error?.line ?? 0 };
  return sentences(
    phrase(`problem.${problem}${error?.line ? '.line' : ''}`, values),
    error?.message,
  );
}

/** Sentences that name each step for which other code runs, and say why. Problems come first. */
export function describeStandIns(standIns: readonly StandIn[]): Message[] {
  const problems = standIns.flatMap(({ step, reason, error }) =>
    reason === 'broken' || reason === 'freezes'
      ? [
          ...describeProblem(reason, step, error),
          phrase(step === 'studio' ? 'standIn.studio' : 'standIn.step'),
        ]
      : [],
  );
  const others = (['set-aside', 'untouched'] as const).flatMap((reason) => {
    const steps = standIns
      .filter((each) => each.reason === reason)
      .map(({ step }) => titleOf(step));
    return steps.length > 0 ? [phrase(`standIn.${reason}`, { steps, count: steps.length })] : [];
  });
  return [...problems, ...others];
}
