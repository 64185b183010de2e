// How one hand-in stands to the others: a copy, an earlier file, a namesake's, or the same work.
import {
  continues,
  DRAFT_NAMES,
  isSameName,
  isSameWork,
  STEP_NAMES,
} from '../workshop/for-marking.js';
import { nameOf, stepsWith, type HandIn } from './hand-in.js';

export interface Relations {
  /** Whether another row has this pupil's newer work. */
  readonly isOutdated: boolean;
  /** Whether another row that counts has the same name. */
  readonly hasNamesake: boolean;
  /** Another pupil's hand-in with the very same code and history. */
  readonly twin: HandIn | undefined;
}

const hasSameName = (one: HandIn, other: HandIn): boolean => isSameName(nameOf(one), nameOf(other));

/** The name matters too, since a pupil may go on from a friend's file under their own name. */
const isSamePupil = (one: HandIn, other: HandIn): boolean =>
  one.pupil && other.pupil
    ? one.pupil.id === other.pupil.id
    : hasSameName(one, other) && one.work.lineage[0] === other.work.lineage[0];

/** Such as a platform makes, or a second download with no change in it. */
export const isCopy = (one: HandIn, other: HandIn): boolean =>
  isSamePupil(one, other) && isSameWork(one.work, other.work);

/** A file of release 0.3 got a new date when it was only opened, so its date alone proves nothing. */
const lacksWorkOf = (later: HandIn, earlier: HandIn): boolean =>
  STEP_NAMES.some(
    (step) =>
      earlier.steps[step].status !== 'untouched' &&
      later.steps[step].status === 'untouched' &&
      later.work.drafts[step].versions.length === 0,
  );

/** A download adds the current code to the versions, which is no difference of history. */
const historyOf = ({ work }: HandIn): string =>
  JSON.stringify(
    DRAFT_NAMES.map((name) => {
      const { source, checks, versions } = work.drafts[name];
      return [source, checks, versions.filter((each) => each.source !== source)];
    }),
  );

export function relationsAmong(handIns: readonly HandIn[]): Map<HandIn, Relations> {
  const histories = handIns.map(historyOf);
  const namesakesOf = (handIn: HandIn): HandIn[] =>
    handIns.filter((other) => other !== handIn && hasSameName(handIn, other));
  const outdated = new Set(
    handIns.filter((handIn) =>
      namesakesOf(handIn).some(
        (other) =>
          isSamePupil(handIn, other) &&
          continues(other.work, handIn.work) &&
          !lacksWorkOf(other, handIn),
      ),
    ),
  );
  const relationsOf = (handIn: HandIn, index: number): Relations => {
    const hasCode = stepsWith(handIn, 'right', 'wrong', 'error', 'outside').length > 0;
    return {
      isOutdated: outdated.has(handIn),
      hasNamesake: namesakesOf(handIn).some((other) => !outdated.has(other)),
      twin: handIns.find(
        (other, at) => hasCode && histories[at] === histories[index] && !isSamePupil(handIn, other),
      ),
    };
  };
  return new Map(handIns.map((handIn, index) => [handIn, relationsOf(handIn, index)]));
}
