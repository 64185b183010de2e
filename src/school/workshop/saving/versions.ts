// A step's earlier revisions, as a learner is offered them.
import { changeBetween } from '../code/text.js';
import { starterOf, type DraftName } from '../steps/index.js';
import { OURS, type History, type Revision } from './record.js';

/** A version that differs from the starting text by no more than this is hardly work. */
const TRIVIAL_LENGTH = 10;

/** Each text once, the newest first. Our answer and the starting text have buttons of their own. */
export function earlierVersions(name: DraftName, { revisions }: History): Revision[] {
  const firstLike = ({ source, author }: Revision): number =>
    revisions.findIndex((each) => each.source === source && each.author === author);
  return revisions
    .filter((each, index) => index > 0 && firstLike(each) === index)
    .filter(({ author, source }) => author !== OURS && source.trim() && source !== starterOf(name))
    .map((version) => ({
      ...version,
      isRight: revisions.some(({ source, isRight }) => isRight && source === version.source),
    }));
}

/** The version that a learner most likely wants back: the newest that has real work in it. */
export function versionToRestore(
  name: DraftName,
  versions: readonly Revision[],
): Revision | undefined {
  const isWork = ({ source }: Revision): boolean =>
    changeBetween(starterOf(name), source).insert.length > TRIVIAL_LENGTH;
  return versions.find(isWork) ?? versions[0];
}
