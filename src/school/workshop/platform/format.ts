// The text that a platform keeps: `gapflight2.<checksum>.<code>`, and then `.<checksum>.<versions>` if
// there is room. Each part is JSON, deflated, in base64. A text that is cut in its versions still gives the code.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { hashOf } from '../code/hash.js';
import { merge, trimmed, writeWithin } from '../saving/merge.js';
import { migrateGame } from '../saving/migration.js';
import { fieldsOf, toCount, toGame, toList, toText } from '../saving/parse.js';
import { tableOf, withoutData, type Game } from '../saving/record.js';
import { DRAFT_NAMES, type DraftName } from '../steps/index.js';

const VERSION = 2;
/** A longer text was lost when a tab closed during its commit. */
const ROOM = 32_000;
/** A longer text is refused unread. */
const MAX_TEXT_LENGTH = 500_000;
const MAX_JSON_BYTES = 4_000_000;

export interface Kept {
  /** Its files are only named, and it has no name, since the host gives that. */
  readonly game: Game;
  /** A hash of the ID of the pupil for whom it was saved. */
  readonly pupil: string;
  /** It grows with each save. That also makes each text differ from the last, which Moodle needs before it sends one. */
  readonly number: number;
}

const checksumOf = (part: string): string => hashOf(part).toString(36);

function pack(data: unknown): string {
  const part = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data)), { level: 9 }), true));
  return `.${checksumOf(part)}.${part}`;
}

function unpack(checksum?: string, part = ''): Record<string, unknown> | null {
  if (checksum !== checksumOf(part)) return null;
  try {
    const bytes = inflateSync(strToU8(atob(part), true), { out: new Uint8Array(MAX_JSON_BYTES) });
    return fieldsOf(JSON.parse(strFromU8(bytes)));
  } catch {
    return null;
  }
}

/** The text with as many versions as fit, and then the one with the fewest. There are none if it could not be read back. */
export function textsFor({ game, pupil, number }: Kept): string[] {
  const { id, steps, labels } = trimmed(game, 1);
  const files = game.files.filter(({ isRemoved }) => !isRemoved).map(withoutData);
  const first = { id, pupil, number, steps, labels: { language: labels.language }, files };
  const code = `gapflight${VERSION}${pack(first)}`;
  const whole = writeWithin(ROOM, game, (longer) => {
    const versionsOf = (name: DraftName): object => ({
      revisions: longer.steps[name].revisions.filter(
        (each) => !steps[name].revisions.includes(each),
      ),
    });
    return code + pack({ steps: tableOf(DRAFT_NAMES, versionsOf) });
  });
  if (whole.length <= ROOM) return [whole, code];
  return typeof readText(code, '') === 'string' ? [] : [code];
}

/** `name` is the pupil's, by which version 1 knew a game. */
export function readText(text: string, name: string): Kept | 'damaged' | 'newer' {
  if (text.length > MAX_TEXT_LENGTH) return 'damaged';
  const [head = '', ...parts] = text.trim().split('.');
  const version = Number(/^gapflight(\d+)$/.exec(head)?.[1]);
  if (version > VERSION) return 'newer';
  const code = version >= 1 && unpack(parts[0], parts[1]);
  if (!code) return 'damaged';
  const versions = unpack(parts[2], parts[3]) ?? {};
  const game =
    version === 1 ? fromVersion1(code, versions, name) : merge(toGame(code), toGame(versions));
  return game.id ? { game, pupil: toText(code.pupil), number: toCount(code.number) } : 'damaged';
}

const fromVersion1 = (
  code: Record<string, unknown>,
  versions: Record<string, unknown>,
  name: string,
): Game =>
  migrateGame({
    ...code,
    name,
    drafts: tableOf(DRAFT_NAMES, (step) => ({
      ...fieldsOf(fieldsOf(code.drafts)[step]),
      versions: versions[step],
    })),
    files: toList(code.fileNames).map((file) => ({ name: file, data: '' })),
  });
