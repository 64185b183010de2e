/** Delivers events in the order they happened, even when a listener causes more of them. */
export class Subscribers<Event> {
  readonly #listeners = new Set<(event: Event) => void>();
  #queue: Event[] = [];

  add(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
    };
  }

  tell(events: readonly Event[]): void {
    const isDelivering = this.#queue.length > 0;
    this.#queue.push(...events);
    if (isDelivering) return;
    // A listener that throws must not keep the news from the others.
    const errors: unknown[] = [];
    for (const event of this.#queue) {
      // A copy, or a listener that subscribes again would be told the same event for ever.
      for (const listener of [...this.#listeners]) {
        try {
          if (this.#listeners.has(listener)) listener(event);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.#queue = [];
    if (errors.length > 0) throw errors[0];
  }
}
