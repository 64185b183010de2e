import type { ReactiveController, ReactiveElement } from 'lit';
import { readSettings, type ReadSettings } from '../settings/read-settings.js';
import {
  attributeOf,
  attributeText,
  namesOf,
  type Attribute,
  type NameOf,
  type Settings,
} from '../settings/settings.js';

const isSame = (one: unknown, other: unknown): boolean =>
  Array.isArray(one) ? String(one) === String(other) : one === other;

/**
 * An element's settings, which live in its attributes alone. So there is one parser, no second
 * copy, and a read shows a write at once.
 */
export class SettingsController<Values> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #settings: Settings<Values>;
  readonly #held: Partial<Values> = {};
  #read: ReadSettings<Values> | null = null;
  #isStale = true;
  #isWriting = false;
  /** Called when a setting that resets the run has a new value. */
  onRunChange: (() => void) | null = null;

  constructor(host: ReactiveElement, settings: Settings<Values>) {
    this.#host = host;
    this.#settings = settings;
    host.addController(this);
  }

  get read(): ReadSettings<Values> {
    if (this.#isStale || !this.#read) {
      const attributes = [...this.#host.attributes].map(({ name, value }): Attribute => [
        name,
        value,
      ]);
      this.#read = readSettings(this.#settings, attributes, this.#held);
      this.#isStale = false;
    }
    return this.#read;
  }

  /** A setting as it was written, which `writeAll` can put back. */
  written(name: NameOf<Values>): unknown {
    return this.#held[name] ?? this.#host.getAttribute(attributeOf(name));
  }

  /** Writes these settings as one change. The caller sees to any reset. */
  writeAll(values: Partial<Record<keyof Values, unknown>>): void {
    for (const [name, value] of Object.entries(values) as [NameOf<Values>, unknown][]) {
      const { format, checkObject } = this.#settings[name];
      const held = value && typeof value === 'object' ? checkObject?.(value) : undefined;
      // A host that sets the same value at each of our updates must not cause another.
      if (held !== this.#held[name]) this.#host.requestUpdate();
      this.#held[name] = held;
      this.#writeAttribute(attributeOf(name), held ? null : attributeText(format, value));
    }
    this.#isStale = true;
  }

  /** What a property's setter does. Lit calls that for a changed attribute too. */
  write(name: NameOf<Values>, value: unknown): void {
    if (this.#isWriting) return;
    const before = this.#read?.values;
    this.writeAll({ [name]: value } as Partial<Values>);
    if (!before || !this.onRunChange) return;
    const { values } = this.read;
    const changesRun = (each: NameOf<Values>): boolean =>
      Boolean(this.#settings[each].resetsRun) && !isSame(before[each], values[each]);
    if (namesOf(this.#settings).some(changesRun)) this.onRunChange();
  }

  /** The attributes are to be read again. */
  forget(): void {
    this.#isStale = true;
    this.#host.requestUpdate();
  }

  /** A misspelled attribute is not observed, so look again for those. */
  hostConnected(): void {
    this.forget();
  }

  #writeAttribute(attribute: string, text: string | null): void {
    if (text === this.#host.getAttribute(attribute)) return;
    this.#isWriting = true;
    if (text === null) this.#host.removeAttribute(attribute);
    else this.#host.setAttribute(attribute, text);
    this.#isWriting = false;
  }
}
