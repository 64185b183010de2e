import { isSameCode } from '../code/compare.js';
import { starterOf, STEPS, type DraftName, type StepName } from '../steps/index.js';
import { authorOf, bringsAnswer, isJudgedRight, isSameAsNewest } from './authorship.js';
import { NOBODY, OURS, randomId, relabel, timeAfter } from './record.js';
import type { FileEntry, Game, History, OwnFile, Part, Revision } from './record.js';

/** How some text came into the editor. */
export interface Typing {
  /** Whether a long stretch was deleted at once, so that the text before should be kept. */
  readonly isReplacement?: boolean;
  readonly isPasted?: boolean;
}

const replacing = (
  [newest]: History['revisions'],
  source: string,
  author: string,
): Partial<History> => ({
  revisions: [{ id: randomId(), time: timeAfter(newest), source, author }],
});

const removalsOf = ({ files }: Game, name: string): FileEntry[] =>
  files
    .filter((file) => file.name === name && !file.isRemoved)
    .map((file) => ({ ...file, isRemoved: true, time: timeAfter(files[0]) }));

/** All that a learner can do to the open game. Each act gives a part, which is merged into it. */
export class GameEditor {
  readonly #change: (edit: (game: Game) => Part) => void;
  /** The IDs of the revisions that this page has begun, and that typing may still extend. */
  readonly #open = new Set<string>();

  constructor(change: (edit: (game: Game) => Part) => void) {
    this.#change = change;
  }

  type(name: DraftName, source: string, { isReplacement, isPasted }: Typing = {}): void {
    // With our answer in the history, no way of tidying the paste makes that code theirs.
    if (isPasted && name !== 'studio')
      this.#changeStep(name, ({ revisions }, game) =>
        bringsAnswer(game, name, source) ? replacing(revisions, STEPS[name].answer, OURS) : {},
      );
    this.#changeStep(name, ({ revisions }, game) => {
      const [newest] = revisions;
      const id = newest && !isReplacement && this.#open.has(newest.id) ? newest.id : randomId();
      this.#open.add(id);
      // An undo brings back the very text that was there, and with it its author.
      const undone = isReplacement ? revisions.find((each) => each.source === source) : undefined;
      const author = undone?.author ?? authorOf(game, name, source);
      // A stray space in an older copy must not take the place of code from another device.
      const time = isSameAsNewest(game, name, source) ? (newest?.time ?? 0) + 1 : timeAfter(newest);
      return { revisions: [{ id, time, source, author }] };
    });
  }

  restart(name: DraftName): void {
    this.#replace(name, starterOf(name), NOBODY);
  }

  useAnswer(step: StepName): void {
    this.#replace(step, STEPS[step].answer, OURS);
  }

  bringBack(name: DraftName, { source, author }: Revision): void {
    this.#replace(name, source, author);
  }

  showAnswer(step: StepName): void {
    this.#changeStep(step, () => ({ hasSeenAnswer: true }));
  }

  setAside(step: StepName, isSetAside: boolean): void {
    this.#changeStep(step, ({ revisions: [newest] }) =>
      newest ? { revisions: [this.#amended(newest, { isSetAside })] } : {},
    );
  }

  /** `source` is what was checked. The learner may have typed more since. */
  recordCheck(step: StepName, source: string, isRight: boolean): void {
    this.#changeStep(step, ({ revisions, checks }, game) => {
      const [newest] = revisions;
      const isNews =
        newest && isSameCode(newest.source, source) && isRight !== isJudgedRight(newest, revisions);
      return {
        checks: checks + 1,
        hasFailed: !isRight && authorOf(game, step, source) === game.id,
        revisions: isNews ? [this.#amended(newest, { isRight })] : [],
      };
    });
  }

  rename(name: string): void {
    this.#change((game) => relabel(game, 'name', name));
  }

  /** It takes the place of any file with the same name. */
  addFile({ name, data, size, seconds }: OwnFile): void {
    this.#change((game) => {
      const removals = removalsOf(game, name);
      const time = timeAfter(removals[0] ?? game.files[0]);
      return { files: [{ id: randomId(), time, name, data, size, seconds }, ...removals] };
    });
  }

  removeFile(name: string): void {
    this.#change((game) => ({ files: removalsOf(game, name) }));
  }

  /** Keeps the code as it is now among the earlier versions, whatever is typed next. */
  closeRevisions(): void {
    this.#open.clear();
  }

  /** The code is no newer for this, so it never takes the place of what another device has typed since. */
  #amended(newest: Revision, change: Partial<Revision>): Revision {
    const id = this.#open.delete(newest.id) ? newest.id : randomId();
    return { ...newest, ...change, id, time: newest.time + 1 };
  }

  #replace(name: DraftName, source: string, author: string): void {
    this.#changeStep(name, ({ revisions }) => replacing(revisions, source, author));
  }

  #changeStep(name: DraftName, edit: (history: History, game: Game) => Partial<History>): void {
    this.#change((game) => ({ steps: { [name]: edit(game.steps[name], game) } }));
  }
}
