import { DRAFT_NAMES, starterOf, STEPS, type DraftName, type StepName } from '../steps/index.js';
import { fromVersion1, toDraft, withSource, withVersion, type Draft } from './draft.js';
import { randomId, toOrigin, type Origin } from './origin.js';
import type { Store, StoredRecord, Trouble } from './store.js';
import { isTouched, toName, toOwnFile, type OwnFile, type Work } from './work.js';

const draftIn = (name: DraftName, record: StoredRecord | null): Draft =>
  record?.version === 1 ? fromVersion1(name, record) : toDraft(name, record);

/** One learner's game in the browser. Each part has its own key, so two tabs at two steps never clash. */
export class SavedGame {
  readonly #store: Store;
  readonly #prefix: string;
  readonly #onChange: () => void;
  /** What was last typed into each step on this page. */
  readonly #typed = new Map<DraftName, string>();

  constructor(
    readonly id: string,
    store: Store,
    prefix: string,
    onChange: () => void,
  ) {
    this.#store = store;
    this.#prefix = prefix;
    this.#onChange = onChange;
  }

  get name(): string {
    return toName(this.#about.name);
  }

  get origin(): Origin {
    return toOrigin(this.#about);
  }

  get isEmpty(): boolean {
    const isBlank = (name: DraftName): boolean => {
      const { source, versions } = this.draft(name);
      return source === starterOf(name) && versions.length === 0;
    };
    return this.name === '' && this.#keys('file:').length === 0 && DRAFT_NAMES.every(isBlank);
  }

  /** Whether some of it is in no downloaded file. */
  get hasNewWork(): boolean {
    return this.#about.isDownloaded !== true && !this.isEmpty;
  }

  /** Why some of it could not be saved, if so. */
  get trouble(): Trouble | null {
    return (
      this.#keys()
        .map((key) => this.#store.troubleWith(key))
        .find(Boolean) ?? null
    );
  }

  get files(): OwnFile[] {
    return this.#keys('file:')
      .sort()
      .flatMap((key) => toOwnFile(this.#store.get(key)) ?? []);
  }

  get work(): Work {
    const drafts = Object.fromEntries(DRAFT_NAMES.map((name) => [name, this.draft(name)]));
    return { name: this.name, drafts: drafts as Work['drafts'], files: this.files };
  }

  draft(name: DraftName): Draft {
    return draftIn(name, this.#store.get(this.#prefix + name));
  }

  /** For typing. Text that this page did not type is kept first: an earlier visit's, or another tab's. */
  edit(name: DraftName, source: string): void {
    const isOwnTyping = this.draft(name).source === this.#typed.get(name);
    this.#typed.set(name, source);
    this.#change(name, (draft) =>
      isOwnTyping
        ? { ...draft, source, isRight: false, isSetAside: false }
        : withSource(name, draft, source),
    );
  }

  /** Puts other text in place of the learner's own, which is kept. */
  replace(name: DraftName, source: string): void {
    this.#typed.delete(name);
    this.#change(name, (draft) => withSource(name, draft, source));
  }

  showAnswer(step: StepName): void {
    if (!this.draft(step).hasSeenAnswer)
      this.#change(step, (draft) => ({ ...draft, hasSeenAnswer: true }));
  }

  useAnswer(step: StepName): void {
    this.#typed.delete(step);
    this.#change(step, (draft) => ({
      ...withSource(step, draft, STEPS[step].answer),
      hasUsedAnswer: true,
    }));
  }

  setAside(step: StepName, isSetAside: boolean): void {
    this.#change(step, (draft) => ({ ...draft, isSetAside }));
  }

  /** `source` is what was checked. The learner may have typed more since. */
  recordCheck(step: StepName, source: string, isRight: boolean): void {
    this.#change(step, (draft) => {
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
    this.#describe({ name: toName(name) });
  }

  addFile(file: OwnFile): void {
    this.#store.set(`${this.#prefix}file:${file.name}`, file);
    this.#describe({});
  }

  removeFile(name: string): void {
    this.#store.delete(`${this.#prefix}file:${name}`);
    this.#describe({});
  }

  markDownloaded(): void {
    this.#describe({ isDownloaded: true });
  }

  /** Fills a new game with what a file held. */
  fill({ name, drafts, files }: Work, { lineage }: Origin): void {
    for (const step of DRAFT_NAMES) this.#store.set(this.#prefix + step, drafts[step]);
    for (const file of files) this.#store.set(`${this.#prefix}file:${file.name}`, file);
    this.#describe({ name, lineage: [...lineage, randomId()], isDownloaded: true });
  }

  delete(): void {
    for (const key of this.#keys()) this.#store.delete(key);
    this.#onChange();
  }

  /** Tries again to save whatever is only in memory. */
  saveAgain(): void {
    for (const key of this.#keys().filter((each) => this.#store.troubleWith(each))) {
      const name = DRAFT_NAMES.find((each) => this.#prefix + each === key);
      this.#store.set(key, (name ? this.#withSavedVersions(name) : this.#store.get(key)) ?? {});
    }
  }

  get #about(): StoredRecord {
    return this.#store.get(`${this.#prefix}about`) ?? {};
  }

  #keys(part = ''): string[] {
    return this.#store.keysUnder(this.#prefix + part);
  }

  /** While a draft cannot be saved, another tab may save its own. That is kept too. */
  #withSavedVersions(name: DraftName): Draft {
    const [key, draft] = [this.#prefix + name, this.draft(name)];
    if (!this.#store.troubleWith(key)) return draft;
    const { source, isRight, versions } = draftIn(name, this.#store.getSaved(key));
    return [...[...versions].reverse(), { source, isRight, savedAt: Date.now() }]
      .filter((version) => !draft.versions.some((each) => each.source === version.source))
      .reduce((merged, version) => withVersion(name, merged, version), draft);
  }

  #change(name: DraftName, change: (draft: Draft) => Draft): void {
    this.#store.set(this.#prefix + name, change(this.#withSavedVersions(name)));
    this.#describe({});
  }

  #describe(about: StoredRecord): void {
    const { lineage } = this.origin;
    this.#store.set(`${this.#prefix}about`, {
      name: this.name,
      changedAt: Date.now(),
      lineage: lineage.length > 0 ? lineage : [randomId()],
      isDownloaded: false,
      ...about,
    });
    this.saveAgain();
    this.#onChange();
  }
}
