import type { ReactiveElement } from 'lit';
import { readSettings, type ReadSettings } from '../settings/read-settings.js';
import {
  attributeNamesOf,
  attributeOf,
  attributeText,
  namesOf,
  type NameOf,
  type Settings,
} from '../settings/settings.js';
import { whileConnected } from './while-connected.js';

/** Values for some of the settings, or their text. */
export type Layer<Values> = Partial<Record<keyof Values, unknown>>;

const isSame = (one: unknown, other: unknown): boolean =>
  Array.isArray(one) ? String(one) === String(other) : one === other;

/**
 * An element's settings: the author's attributes, with any layers on top. A link or a reader
 * changes a layer, which is only in memory. Only the page's own script writes an attribute.
 */
export class SettingsController<Values> {
  readonly #host: ReactiveElement;
  readonly table: Settings<Values>;
  /** Objects from a script, which no attribute can hold. */
  readonly #objects: Partial<Values> = {};
  /** The layer that was set last is on top. */
  readonly #layers = new Map<string, Layer<Values>>();
  #cache: ReadSettings<Values> | null = null;
  #isStale = true;
  #isWriting = false;
  /** Called after the page has changed a setting. */
  onChange?: (resetsRun: boolean) => void;

  constructor(host: ReactiveElement, settings: Settings<Values>) {
    this.#host = host;
    this.table = settings;
    whileConnected(host, (signal) => {
      // Lit observes only our own attributes, and a misspelled one needs its notice.
      const ignored = ['style', 'class', ...attributeNamesOf(settings)];
      const observer = new MutationObserver((records) => {
        if (records.every(({ attributeName }) => ignored.includes(attributeName ?? ''))) return;
        this.#invalidate();
        this.#reportChange();
      });
      observer.observe(host, { attributes: true });
      signal.addEventListener('abort', () => observer.disconnect());
      // The update also starts whatever waits for a render.
      this.#invalidate();
    });
    // A property that was set before the element was defined would hide its accessor.
    for (const name of namesOf(settings).filter((each) => Object.hasOwn(host, each))) {
      const value = Reflect.get(host, name);
      Reflect.deleteProperty(host, name);
      this.write(name, value);
    }
  }

  get read(): ReadSettings<Values> {
    if (this.#isStale || !this.#cache) this.#cache = this.#readAll();
    this.#isStale = false;
    return this.#cache;
  }

  get values(): Values {
    return this.read.values;
  }

  layer(name: string): Layer<Values> {
    return { ...this.#layers.get(name) };
  }

  /** With no values, it removes the layer. */
  setLayer(name: string, values?: Layer<Values>): void {
    this.#layers.delete(name);
    if (values) this.#layers.set(name, { ...values });
    this.#invalidate();
  }

  write(name: NameOf<Values>, value: unknown): void {
    this.writeAll({ [name]: value } as Layer<Values>);
    this.#reportChange();
  }

  /** Writes several settings as one change, and does not call `onChange`. */
  writeAll(values: Layer<Values>): void {
    for (const [name, value] of Object.entries(values) as [NameOf<Values>, unknown][]) {
      const { format, checkObject } = this.table[name];
      const object = value && typeof value === 'object' ? checkObject?.(value) : undefined;
      const [attribute, text] = [attributeOf(name), object ? null : attributeText(format, value)];
      // A template that sets the same value at each of our updates must not cause another.
      const isNew = object !== this.#objects[name] || text !== this.#host.getAttribute(attribute);
      this.#objects[name] = object;
      if (this.#removeFromLayers(name) || isNew) this.#invalidate();
      this.#isWriting = true;
      if (text === null) this.#host.removeAttribute(attribute);
      else if (isNew) this.#host.setAttribute(attribute, text);
      this.#isWriting = false;
    }
  }

  onAttributeChange(name: NameOf<Values>): void {
    if (this.#isWriting) return;
    if (this.#host.hasAttribute(attributeOf(name))) this.#objects[name] = undefined;
    this.#removeFromLayers(name);
    this.#invalidate();
    this.#reportChange();
  }

  #removeFromLayers(name: NameOf<Values>): boolean {
    const layers = [...this.#layers.values()].filter((layer) => name in layer);
    for (const layer of layers) Reflect.deleteProperty(layer, name);
    return layers.length > 0;
  }

  #invalidate(): void {
    this.#isStale = true;
    this.#host.requestUpdate();
  }

  #reportChange(): void {
    const before = this.#cache?.values;
    const hasChanged = (name: NameOf<Values>): boolean =>
      Boolean(before && this.table[name].resetsRun) && !isSame(before?.[name], this.values[name]);
    this.onChange?.(namesOf(this.table).some(hasChanged));
  }

  #readAll(): ReadSettings<Values> {
    const texts = new Map([...this.#host.attributes].map(({ name, value }) => [name, value]));
    const objects = { ...this.#objects };
    const layered = [...this.#layers.values()].flatMap(Object.entries);
    for (const [name, value] of layered as [NameOf<Values>, unknown][]) {
      const { format } = this.table[name];
      const [attribute, text] = [attributeOf(name), attributeText(format, value)];
      objects[name] = undefined;
      texts.delete(`data-${attribute}`);
      // No text gives the default, except that it turns a switch on.
      if (text === null || format.read(text, attribute).fault === 'empty') texts.delete(attribute);
      else texts.set(attribute, text);
    }
    return readSettings(this.table, [...texts], objects);
  }
}

/**
 * Gives an element a property for each setting, which writes the attribute at once and reads the
 * value in use. Lit's `reflect` would wait for the next update, and keep a value that was refused.
 */
export function declareSettings<Values>(
  element: typeof ReactiveElement,
  settings: Settings<Values>,
): void {
  type Host = { settings: SettingsController<Values> };
  for (const name of namesOf(settings)) {
    // Lit reports a change of an attribute by setting a property, so each has a hidden one.
    const listener = Symbol();
    element.createProperty(listener, { attribute: attributeOf(name), noAccessor: true });
    Object.defineProperties(element.prototype, {
      [listener]: {
        set: function (this: Host): void {
          this.settings.onAttributeChange(name);
        },
      },
      [name]: {
        get(this: Host): unknown {
          return this.settings.values[name];
        },
        set(this: Host, value: unknown) {
          this.settings.write(name, value);
        },
      },
    });
  }
}
