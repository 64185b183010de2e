// The text that a platform keeps: `gapflight1.<checksum>.<code>`, and then `.<checksum>.<versions>` if
// there is room. Each part is JSON, deflated, in base64. A text that is cut in its versions still gives the code.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { hashOf } from '../code/hash.js';
import { MAX_VERSIONS, toDraft } from '../saving/draft.js';
import type { Copy } from '../saving/merge.js';
import { toOrigin } from '../saving/origin.js';
import { toDrafts, toLanguage } from '../saving/work.js';
import { DRAFT_NAMES, type DraftName } from '../steps/index.js';

const VERSION = 1;
/** A longer text was lost when a tab closed during its commit. */
const ROOM = 32_000;
/** More than ten steps can hold at their limits. A longer text is refused unread. */
const MAX_TEXT_LENGTH = 500_000;
const MAX_JSON_BYTES = 4_000_000;

/** A game without its files, which are only named. */
export interface Kept extends Omit<Copy, 'name' | 'files'> {
  readonly fileNames: readonly string[];
}

export type Unreadable = 'damaged' | 'newer';

const checksumOf = (part: string): string => hashOf(part).toString(36);

function pack(data: unknown): string {
  const part = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data)), { level: 9 }), true));
  return `.${checksumOf(part)}.${part}`;
}

function unpack(checksum?: string, part = ''): Record<string, unknown> | null {
  if (checksum !== checksumOf(part)) return null;
  try {
    const bytes = inflateSync(strToU8(atob(part), true), { out: new Uint8Array(MAX_JSON_BYTES) });
    return Object(JSON.parse(strFromU8(bytes)));
  } catch {
    return null;
  }
}

const byStep = (valueOf: (name: DraftName) => unknown): object =>
  Object.fromEntries(DRAFT_NAMES.map((name) => [name, valueOf(name)]));

/** All but the earlier versions. A value that a new draft has too is left out. */
export function codeOf({ drafts, changedAt, lineage, fileNames, language }: Kept): object {
  const changes = (name: DraftName): object => {
    const blank: object = toDraft(name, {});
    return Object.fromEntries(
      Object.entries(drafts[name]).filter(
        ([key, value]) => key !== 'versions' && value !== Reflect.get(blank, key),
      ),
    );
  };
  return { drafts: byStep(changes), changedAt, lineage, fileNames, language };
}

/**
 * The text with as many versions as fit, and then the one with none. `attempt` makes each save
 * differ from the last, since Moodle does not send a value again unless it has changed.
 */
export function textsFor(game: Kept, attempt: number): string[] {
  const code = `gapflight${VERSION}${pack({ ...codeOf(game), attempt })}`;
  for (let most = MAX_VERSIONS; most > 0; most = Math.floor(most / 2)) {
    const text = code + pack(byStep((name) => game.drafts[name].versions.slice(0, most)));
    if (text.length <= ROOM) return [text, code];
  }
  return [code];
}

export function readText(text: string): Kept | Unreadable {
  if (text.length > MAX_TEXT_LENGTH) return 'damaged';
  const [head = '', ...parts] = text.trim().split('.');
  const version = Number(/^gapflight(\d+)$/.exec(head)?.[1]);
  if (version > VERSION) return 'newer';
  const code = version === VERSION && unpack(parts[0], parts[1]);
  if (!code) return 'damaged';
  const versions = unpack(parts[2], parts[3]) ?? {};
  const { drafts, fileNames } = code;
  return {
    ...toOrigin(code),
    language: toLanguage(code.language),
    drafts: toDrafts((name) => ({ ...Object(Object(drafts)[name]), versions: versions[name] })),
    fileNames: Array.isArray(fileNames) ? fileNames.filter((name) => typeof name === 'string') : [],
  };
}
