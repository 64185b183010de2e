import type { BrowserStore } from './browser-store.js';
import { GameEditor } from './editor.js';
import type { LibraryState, Question } from './library-state.js';
import { starterFor } from './merge.js';
import { randomId, relabel, type Game, type LabelName, type Part } from './record.js';
import { Shelf } from './shelf.js';
import { RETRY_MS, type Trouble } from './store.js';
import { workOf, type Work } from './work.js';

/** After this long with no use, the next load of the page may be another pupil's. So may the next edit, after the longer time. */
const [RELOAD_MS, IDLE_MS] = [3 * 60_000, 10 * 60_000];

/** The game that a tab has open, and when it was last used. It lasts through a reload. */
export interface TabMemory {
  seat: { readonly gameId: string; readonly usedAt: number } | null;
}

/** The games that a browser holds for one project, and which of them is open in this tab. It fires `change`. */
export class Library extends EventTarget {
  readonly editor = new GameEditor((edit) => this.#edit(edit));
  protected readonly shelf: Shelf;
  /** What is asked when there are games to choose from. */
  protected readonly choice: Question = { kind: 'whose' };
  readonly #store: BrowserStore;
  readonly #tab: TabMemory;
  protected gameId = randomId();
  #turn = this.gameId;
  /** The last is the one on show. */
  #questions: readonly Question[] = [{ kind: 'loading' }];
  /** A language that was picked before a game was open. It goes to the game that is then opened. */
  #pickedEarly = '';
  #state: LibraryState | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(store: BrowserStore, tab: TabMemory) {
    super();
    this.#store = store;
    this.#tab = tab;
    this.shelf = new Shelf(store, () => this.notify());
  }

  get game(): Game {
    return this.shelf.get(this.gameId);
  }

  get state(): LibraryState {
    return (this.#state ??= this.describe());
  }

  /** Reads the games, and goes on with this tab's own if it was in use a moment ago. */
  async load(): Promise<void> {
    this.leaveGame({ kind: 'loading' });
    const trouble = await this.shelf.load().catch((error) => this.#store.troubleOf(error));
    // A store that refuses has no games to lose. The first change says that it cannot be saved.
    if (trouble === 'store.slow') return this.failToLoad(trouble);
    const own = this.shelf.games.map(workOf).find(({ id }) => id === this.#tab.seat?.gameId);
    if (own && !own.isDeleted && this.#wasUsedWithin(RELOAD_MS)) return this.choose(own.id);
    this.goOn();
  }

  /** Offers the games that could be read, or begins a new one if there are none. */
  goOn(): void {
    if (this.state.others.some(({ isDeleted }) => !isDeleted)) this.leaveGame(this.choice);
    else this.create();
  }

  create(name = ''): void {
    this.setCurrent(randomId());
    if (name) this.editor.rename(name);
  }

  async choose(id: string): Promise<void> {
    await this.shelf.refresh(id);
    this.setCurrent(id);
  }

  setDeleted(id: string, isDeleted: boolean): void {
    this.relabel(id, 'deleted', isDeleted ? 'deleted' : '');
  }

  /** What this page has of a game, which may be nothing. */
  copyOf(id: string): Game {
    return this.shelf.get(id);
  }

  /** Opens a file as the reader's own game. Gives what this browser had of it. */
  async openOwn(file: Game): Promise<Work> {
    await this.choose(file.id);
    return this.takeIn(file, file);
  }

  /** Begins a new game from a file, in which none of its code counts as the reader's. */
  async openCopy(file: Game, name: string): Promise<Work> {
    this.create(name);
    return this.takeIn(file, starterFor(this.game, file));
  }

  /** Notes what went into a download. The learner may have typed more since. */
  markDownloaded({ id, fingerprint }: Work): void {
    this.relabel(id, 'filed', fingerprint);
  }

  pickLanguage(code: string): void {
    if (this.#questions.length === 0) return this.relabel(this.gameId, 'language', code);
    this.#pickedEarly = code;
    this.notify();
  }

  /** Puts a question over any that is open. */
  ask(question: Question): void {
    this.#setQuestions([...this.#questions, question]);
  }

  dismiss(): void {
    this.#setQuestions(this.#questions.slice(0, -1));
  }

  /** Notes that the learner is still here, unless they have been away for so long that it may be someone else. */
  keepSeat(): void {
    if (this.#questions.length === 0 && !this.isIdle) this.#takeSeat();
  }

  /** Gives whether the game is the reader's to use. After a long wait, it asks whose turn it is. */
  claim(): boolean {
    if (this.isIdle) this.leaveGame(this.choice);
    this.keepSeat();
    return this.#questions.length === 0;
  }

  /** For a page that is about to go. */
  saveNow(): void {
    this.shelf.saveNow();
  }

  /** For a game that another tab has saved. */
  refresh(id: string): Promise<void> {
    return this.shelf.refresh(id);
  }

  protected get isIdle(): boolean {
    return !workOf(this.game).isEmpty && !this.#wasUsedWithin(IDLE_MS);
  }

  protected describe(): LibraryState {
    const [{ game }, question] = [this, this.#questions.at(-1) ?? null];
    const others = this.shelf.games
      .map(workOf)
      .filter(({ id, isEmpty }) => id !== game.id && !isEmpty);
    // A pupil who is asked whose turn it is must be able to read the question.
    const [lastUsed] = others.sort((a, b) => b.changedAt - a.changedAt);
    const speaker = this.#questions[0] === this.choice && lastUsed ? lastUsed.id : game.id;
    return {
      work: workOf(game),
      turn: this.#turn,
      others,
      question,
      language: this.#pickedEarly || this.shelf.get(speaker).labels.language.text,
      trouble: this.shelf.troubleWith(game.id),
      host: null,
    };
  }

  protected notify(): void {
    this.#state = null;
    this.dispatchEvent(new Event('change'));
  }

  /** Merges what came of a file into the open game. Gives what that had before. */
  protected takeIn(file: Game, part: Part): Work {
    const before = workOf(this.game);
    this.editor.closeRevisions();
    this.#edit(() => part);
    if (workOf(this.game).fingerprint === workOf(file).fingerprint)
      this.markDownloaded(workOf(this.game));
    return before;
  }

  protected setCurrent(id: string): void {
    this.#turnTo(id);
    this.#takeSeat();
    this.#setQuestions([]);
  }

  /** Nothing of the last game stays on show behind the question. */
  protected leaveGame(question: Question): void {
    this.#turnTo(randomId());
    this.#setQuestions([question]);
  }

  protected failToLoad(trouble: Trouble, replace?: () => void): void {
    this.leaveGame({ kind: 'unreadable', trouble, replace });
    if (trouble === 'store.slow' || trouble === 'host.unreachable')
      this.#retry = setTimeout(() => void this.load(), RETRY_MS);
  }

  protected relabel(id: string, name: LabelName, text: string): void {
    this.shelf.add(id, relabel(this.shelf.get(id), name, text));
  }

  /** Any edit brings a deleted game back, since it may still be open in another tab. */
  #edit(edit: (game: Game) => Part): void {
    if (!this.claim()) return;
    this.shelf.add(this.gameId, edit(this.game));
    if (workOf(this.game).isDeleted) this.setDeleted(this.gameId, false);
  }

  #turnTo(id: string): void {
    clearTimeout(this.#retry);
    this.editor.closeRevisions();
    this.gameId = this.#turn = id;
  }

  #setQuestions(questions: readonly Question[]): void {
    const picked = this.#pickedEarly;
    [this.#questions, this.#pickedEarly] = [questions, ''];
    if (picked) this.pickLanguage(picked);
    this.notify();
  }

  #takeSeat(): void {
    this.#tab.seat = { gameId: this.gameId, usedAt: Date.now() };
  }

  #wasUsedWithin(time: number): boolean {
    return Math.abs(Date.now() - (this.#tab.seat?.usedAt ?? -Infinity)) <= time;
  }
}
