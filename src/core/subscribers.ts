/** Delivers events in the order they happened, even when a listener causes more of them. */
export class Subscribers<Event extends { readonly type: string }> {
  /** Each listener, and the one type of event that it would rather not hear. */
  readonly #listeners = new Map<(event: Event) => void, Event['type'] | undefined>();
  #queue: Event[] = [];

  add(listener: (event: Event) => void, except?: Event['type']): () => void {
    this.#listeners.set(listener, except);
    return () => {
      this.#listeners.delete(listener);
    };
  }

  /** Whether anyone would hear it. */
  want(type: Event['type']): boolean {
    for (const except of this.#listeners.values()) if (except !== type) return true;
    return false;
  }

  tell(events: readonly Event[]): void {
    const isDelivering = this.#queue.length > 0;
    this.#queue.push(...events);
    if (isDelivering) return;
    // A listener that throws must not keep the news from the others.
    const errors: unknown[] = [];
    for (const event of this.#queue) {
      // A copy, or a listener that subscribes again would be told the same event for ever.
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
