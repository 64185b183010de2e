import { STEP_NAMES, STEPS, type Sources, type StepName } from '../steps.js';
import { formatDraft, parseDraft, type Draft } from './format.js';

/** Why a draft lasts only as long as the page. */
export type Trouble = 'refused' | 'newer';

/** A key for each step, so that two tabs at two steps cannot overwrite each other. */
const keyOf = (step: StepName): string => `gap-flight:workshop:${step}`;

const isOwnWork = (step: StepName, source: string): boolean =>
  ![STEPS[step].starter, STEPS[step].answer, ''].includes(source.trim());

/** A learner's program. The storage is read at every use, so there is no copy here to go stale. */
export class Drafts {
  readonly #storage: () => Storage;
  readonly #unsaved = new Map<StepName, Draft>();
  readonly #changes = new EventTarget();

  /** `storage` may throw, as `localStorage` does in a sandboxed frame. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  get(step: StepName): Draft {
    const stored = this.#unsaved.get(step) ?? this.#read(step);
    return stored && typeof stored === 'object'
      ? stored
      : { source: STEPS[step].starter, isRight: false, previous: null };
  }

  troubleWith(step: StepName): Trouble | null {
    const stored = this.#read(step);
    if (typeof stored === 'string') return stored;
    return this.#unsaved.has(step) ? 'refused' : null;
  }

  /** The steps that are right. Our answers stand in for the rest. */
  get right(): Sources {
    const drafts = STEP_NAMES.map((step) => [step, this.get(step)] as const);
    return Object.fromEntries(
      drafts.flatMap(([step, { isRight, source }]) => (isRight ? [[step, source]] : [])),
    );
  }

  edit(step: StepName, source: string): void {
    this.#write(step, { ...this.get(step), source, isRight: false });
  }

  /** Records a verdict, unless the source has changed since it was checked. */
  mark(step: StepName, source: string, isRight: boolean): void {
    const draft = this.get(step);
    if (draft.source === source && draft.isRight !== isRight)
      this.#write(step, { ...draft, isRight });
  }

  /** Puts other text in place of the learner's own, which is kept. */
  replace(step: StepName, source: string): void {
    const draft = this.get(step);
    const kept = draft.previous === source ? null : draft.previous;
    const previous = isOwnWork(step, draft.source) ? draft.source : kept;
    this.#write(step, { source, isRight: false, previous });
  }

  /** Calls the listener after each change, in this tab or another. */
  listen(view: Window, listener: () => void, signal: AbortSignal): void {
    this.#changes.addEventListener('change', listener, { signal });
    view.addEventListener('storage', listener, { signal });
    // A page that was kept for the Back button has heard nothing meanwhile.
    view.addEventListener('pageshow', listener, { signal });
  }

  #read(step: StepName): Draft | Trouble | null {
    try {
      return parseDraft(this.#storage().getItem(keyOf(step)));
    } catch {
      return 'refused';
    }
  }

  #write(step: StepName, draft: Draft): void {
    this.#unsaved.set(step, draft);
    try {
      if (this.#read(step) !== 'newer') {
        this.#storage().setItem(keyOf(step), formatDraft(draft));
        this.#unsaved.delete(step);
      }
    } catch {
      // It stays unsaved, and the workshop says so.
    }
    this.#changes.dispatchEvent(new Event('change'));
  }
}

/** All the workshops of a page share this. */
export const drafts = new Drafts(() => localStorage);
