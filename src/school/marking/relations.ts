// Which files are one pupil's game, and how one hand-in stands to the others.
import { DRAFT_NAMES, isSameName } from '../workshop/for-marking.js';
import { nameOf, stepsWith, type HandIn, type MarkedFile } from './hand-in.js';

export interface Relations {
  /** Whether another row has the same name. */
  readonly hasNamesake: boolean;
  /** Another pupil's hand-in of the same game, or of the very same revisions. */
  readonly twin: HandIn | undefined;
}

type Group = [MarkedFile, ...MarkedFile[]];

function groupBy(files: readonly MarkedFile[], keyOf: (file: MarkedFile) => unknown): Group[] {
  const groups = new Map<unknown, Group>();
  for (const file of files)
    groups.set(keyOf(file), [...(groups.get(keyOf(file)) ?? []), file] as Group);
  return [...groups.values()];
}

/** The files of one game are one row, unless a platform says that several pupils handed it in. */
export const filesByRow = (files: readonly MarkedFile[]): Group[] =>
  groupBy(files, ({ game }) => game.id).flatMap((copies) => {
    const pupils = new Set(copies.flatMap(({ pupil }) => pupil?.id ?? []));
    return pupils.size > 1 ? groupBy(copies, ({ pupil }) => pupil?.id) : [copies];
  });

/** A file that is taken into another pupil's game in a platform keeps the IDs of its revisions. */
const revisionsOf = ({ work }: HandIn): string =>
  DRAFT_NAMES.map((name) => work.drafts[name].revisions[0]?.id).join();

export function relationsAmong(handIns: readonly HandIn[]): Map<HandIn, Relations> {
  const [names, revisions] = [handIns.map(nameOf), handIns.map(revisionsOf)];
  const relationsOf = (handIn: HandIn, index: number): Relations => {
    const hasOwnCode = stepsWith(handIn, 'right', 'wrong', 'error').length > 0;
    const isTwin = (other: HandIn, at: number): boolean =>
      other.work.id === handIn.work.id || (hasOwnCode && revisions[at] === revisions[index]);
    return {
      hasNamesake: names.some((name, at) => at !== index && isSameName(name, nameOf(handIn))),
      twin: handIns.find((other, at) => at !== index && isTwin(other, at)),
    };
  };
  return new Map(handIns.map((handIn, index) => [handIn, relationsOf(handIn, index)]));
}
