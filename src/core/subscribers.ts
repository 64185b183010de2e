/** Delivers events in the order they happened, even when a listener causes more of them. */
export class Subscribers<Event extends { readonly type: string }> {
  /** Each listener, and the type of event that it skips. */
  readonly #listeners = new Map<(event: Event) => void, Event['type'] | undefined>();
  #queue: Event[] = [];

  add(listener: (event: Event) => void, except?: Event['type']): () => void {
    this.#listeners.set(listener, except);
    return () => {
      this.#listeners.delete(listener);
    };
  }

  hasListenerFor(type: Event['type']): boolean {
    for (const except of this.#listeners.values()) if (except !== type) return true;
    return false;
  }

  emit(events: readonly Event[]): void {
    const isDelivering = this.#queue.length > 0;
    this.#queue.push(...events);
    if (isDelivering) return;
    // A listener that throws must not stop the others.
    const errors: unknown[] = [];
    for (const event of this.#queue) {
      // Copied, so that a listener that subscribes again is not called endlessly.
      for (const [listener, except] of [...this.#listeners]) {
        try {
          if (event.type !== except && this.#listeners.has(listener)) listener(event);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.#queue = [];
    if (errors.length > 0) throw errors[0];
  }
}
