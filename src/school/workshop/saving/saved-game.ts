import { STEPS, type DraftName, type StepName } from '../steps/index.js';
import { ChangeQueue } from './change-queue.js';
import { isKnownRight, withSource, withSourceKept, withVersion, type Draft } from './draft.js';
import { MAX_REMOVED_FILES, type GameState } from './game-state.js';
import { merge, type Copy } from './merge.js';
import { randomId } from './origin.js';
import { isSameFile, isSameWork, isTouched, toDrafts, toName } from './work.js';
import type { OwnFile, Work } from './work.js';

/** One learner's game, and all that they can do to it. */
export class SavedGame extends ChangeQueue {
  /** What was last typed into each step on this page. */
  readonly #typed = new Map<DraftName, string>();

  get id(): string {
    return this.state.id;
  }

  get work(): Work {
    return this.state;
  }

  /** Whether anyone has done anything in it. Until then it is not stored. */
  get isUsed(): boolean {
    return this.state.usedAt > 0;
  }

  draft(name: DraftName): Draft {
    return this.state.drafts[name];
  }

  /** For typing. Text that this page did not type is kept first: an earlier visit's, or another tab's. */
  edit(name: DraftName, source: string): void {
    const lastTyped = this.#typed.get(name);
    this.#typed.set(name, source);
    this.#changeDraft(name, (draft) =>
      draft.source === lastTyped
        ? { ...draft, source, isRight: isKnownRight(draft, source), isSetAside: false }
        : withSource(name, draft, source),
    );
  }

  /** Puts other text in place of the learner's own, which is kept. */
  replace(name: DraftName, source: string): void {
    this.#typed.delete(name);
    this.#changeDraft(name, (draft) => withSource(name, draft, source));
  }

  showAnswer(step: StepName): void {
    this.#changeDraft(step, (draft) => ({ ...draft, hasSeenAnswer: true }));
  }

  useAnswer(step: StepName): void {
    this.#typed.delete(step);
    this.#changeDraft(step, (draft) => ({
      ...withSource(step, draft, STEPS[step].answer),
      hasUsedAnswer: true,
    }));
  }

  setAside(step: StepName, isSetAside: boolean): void {
    this.#changeDraft(step, (draft) => ({ ...draft, isSetAside }));
  }

  /** `source` is what was checked. The learner may have typed more since. */
  recordCheck(step: StepName, source: string, isRight: boolean): void {
    this.#changeDraft(step, (draft) => {
      const checked = {
        ...draft,
        checks: draft.checks + 1,
        isRight: draft.source === source ? isRight : draft.isRight,
        hasFailed: draft.hasFailed || (!isRight && isTouched(step, { ...draft, source })),
      };
      const isOwn = !(draft.hasUsedAnswer && source === STEPS[step].answer);
      return isRight && isOwn
        ? withVersion(step, checked, { source, isRight, savedAt: Date.now() })
        : checked;
    });
  }

  rename(name: string): void {
    this.#changeWork(() => ({ name: toName(name) }));
  }

  setLanguage(language: string): void {
    this.#use(() => ({ language }));
  }

  /** It takes the place of any file with the same name. */
  addFile(file: OwnFile): void {
    this.removeFile(file.name);
    this.#changeWork(({ files, removedFiles }) => ({
      files: [...files, file],
      removedFiles: removedFiles.filter((each) => !isSameFile(each, file)),
    }));
  }

  removeFile(name: string): void {
    this.#changeWork(({ files, removedFiles }) => ({
      files: files.filter((file) => file.name !== name),
      removedFiles: [...files.filter((file) => file.name === name), ...removedFiles].slice(
        0,
        MAX_REMOVED_FILES,
      ),
    }));
  }

  /** Notes that the learner is still here. */
  markUsed(): void {
    if (this.isUsed) this.#use(() => ({}));
  }

  /** Gives the game for a copy that leaves the browser. Its code stays among the versions, by which that copy is known later. */
  share(): GameState {
    const { state } = this;
    const kept = (name: DraftName, draft: Draft): Draft =>
      draft.versions.some(({ source }) => source === draft.source)
        ? draft
        : withSourceKept(name, draft);
    this.#use(({ drafts }) => ({
      isShared: true,
      drafts: toDrafts((name) => kept(name, drafts[name])),
    }));
    return state;
  }

  /** `downloaded` is what went into the file. The learner may have typed more since. */
  markDownloaded(downloaded: Work): void {
    this.#use((game) => ({ isInFile: isSameWork(game, downloaded) }));
  }

  /** Takes in another copy of this game, in one change, so that it is saved whole or not at all. */
  open(copy: Copy, join = merge): void {
    this.#typed.clear();
    this.#use((game) => join(game, copy));
  }

  delete(): void {
    const deletedAt = Date.now();
    this.add((game) => ({ ...game, deletedAt }));
  }

  #changeDraft(name: DraftName, change: (draft: Draft) => Draft): void {
    this.#changeWork(({ drafts }) => ({ drafts: { ...drafts, [name]: change(drafts[name]) } }));
  }

  #changeWork(change: (game: GameState) => Partial<GameState>): void {
    const [now, id] = [Date.now(), randomId()];
    this.#use((game) => {
      const changed = change(game);
      if (isSameWork(game, { ...game, ...changed })) return changed;
      return {
        ...changed,
        // The clock of this computer may be behind that of the last.
        changedAt: Math.max(now, game.changedAt + 1),
        lineage: game.isShared ? [...game.lineage, id] : game.lineage,
        isShared: false,
        isInFile: false,
      };
    });
  }

  /** Any use brings a deleted game back, since it may still be open in another tab. */
  #use(change: (game: GameState) => Partial<GameState>): void {
    const usedAt = Date.now();
    this.add((game) => ({ ...game, ...change(game), usedAt, deletedAt: null }));
  }
}
