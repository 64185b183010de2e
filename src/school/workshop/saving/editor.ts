import { isSameCode } from '../code/compare.js';
import { starterOf, STEPS, type DraftName, type StepName } from '../steps/index.js';
import { authorOf, isJudgedRight } from './authorship.js';
import { NOBODY, OURS, randomId, relabel, timeAfter } from './record.js';
import type { FileEntry, Game, History, OwnFile, Part, Revision } from './record.js';

/** How some text came into the editor. */
export interface Typing {
  /** Whether a long stretch was deleted at once, so that the text before should be kept. */
  readonly isReplacement?: boolean;
  readonly isPasted?: boolean;
}

type Content = Omit<Revision, 'id' | 'time'>;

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
    this.#changeStep(name, ({ revisions: [newest] }, game) => {
      const author = authorOf(game, name, source, isPasted);
      const id = newest && !isReplacement && this.#open.has(newest.id) ? newest.id : randomId();
      // Our answer must stay in the history, or a letter typed and deleted would make it theirs.
      if (isPasted && author === OURS) this.#open.delete(id);
      else this.#open.add(id);
      return { revisions: [{ id, time: timeAfter(newest), source, author }] };
    });
  }

  restart(name: DraftName): void {
    this.#replace(name, { source: starterOf(name), author: NOBODY });
  }

  useAnswer(step: StepName): void {
    this.#replace(step, { source: STEPS[step].answer, author: OURS });
  }

  bringBack(name: DraftName, { source, author }: Revision): void {
    this.#replace(name, { source, author });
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
  #amended(newest: Revision, change: Partial<Content>): Revision {
    const id = this.#open.delete(newest.id) ? newest.id : randomId();
    return { ...newest, ...change, id, time: newest.time + 1 };
  }

  #replace(name: DraftName, content: Content): void {
    this.#changeStep(name, ({ revisions: [newest] }) => ({
      revisions: [{ id: randomId(), time: timeAfter(newest), ...content }],
    }));
  }

  #changeStep(name: DraftName, edit: (history: History, game: Game) => Partial<History>): void {
    this.#change((game) => ({ steps: { [name]: edit(game.steps[name], game) } }));
  }
}
