/** The version of all that the workshop puts in the browser's storage. */
const STORAGE_VERSION = 2;

export type StoredRecord = Record<string, unknown>;

/** Why something lasts only as long as the page. */
export type Trouble = 'refused' | 'full' | 'newer';

/**
 * Versioned records in a browser's storage. What cannot be saved stays in memory, so the page
 * goes on working. The storage is read at every use, so another tab's changes are always seen.
 */
export class Store {
  readonly #storage: () => Storage;
  readonly #unsaved = new Map<string, { record: StoredRecord; trouble: Trouble }>();

  /** `storage` may throw, as `localStorage` does in a sandboxed frame. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  get(key: string): StoredRecord | null {
    return this.#unsaved.get(key)?.record ?? this.getSaved(key);
  }

  /** What the storage itself holds, unless that is unreadable or of a newer version. */
  getSaved(key: string): StoredRecord | null {
    const record = this.#read(key);
    return record && Number(record.version) <= STORAGE_VERSION ? record : null;
  }

  set(key: string, values: object): void {
    const record = { ...values, version: STORAGE_VERSION };
    try {
      if (this.#isNewer(key)) return void this.#unsaved.set(key, { record, trouble: 'newer' });
      this.#storage().setItem(key, JSON.stringify(record));
      this.#unsaved.delete(key);
    } catch (error) {
      const trouble = (error as Error).name === 'QuotaExceededError' ? 'full' : 'refused';
      this.#unsaved.set(key, { record, trouble });
    }
  }

  delete(key: string): void {
    this.#unsaved.delete(key);
    if (this.#read(key)) this.#storage().removeItem(key);
  }

  keysUnder(prefix: string): string[] {
    const keys = [...this.#unsaved.keys()];
    try {
      const storage = this.#storage();
      for (let index = 0; index < storage.length; index++) keys.push(storage.key(index) ?? '');
    } catch {
      // Only what is in memory can be listed.
    }
    return [...new Set(keys)].filter((key) => key.startsWith(prefix));
  }

  troubleWith(key: string): Trouble | null {
    return this.#unsaved.get(key)?.trouble ?? null;
  }

  #isNewer(key: string): boolean {
    return Number(this.#read(key)?.version) > STORAGE_VERSION;
  }

  #read(key: string): StoredRecord | null {
    try {
      const record: unknown = JSON.parse(this.#storage().getItem(key) ?? 'null');
      return typeof record === 'object' ? (record as StoredRecord | null) : null;
    } catch {
      return null;
    }
  }
}
