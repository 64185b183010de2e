import { placeNameOf } from '../../ui/element/place-name.js';
import { noticeOf, type Problem } from '../../ui/settings/notices.js';
import { attributeMeant } from '../../ui/settings/read-settings.js';
import { attributeOf, namesOf, type Settings } from '../../ui/settings/settings.js';

/** What a link from the prose, `#ID?name=value&…`, asks of a game. */
export interface FigureLink {
  readonly hash: string;
  /** As text, for the attributes' own parser. */
  readonly settings: Record<string, string>;
  /** Whether it names one tick, and no stretch. */
  readonly isMoment: boolean;
  readonly notices: readonly string[];
}

/** A long link must not fill the page with notices. */
const MAX_NOTICES = 3;

export function isLinkTo(game: Element, hash: string): boolean {
  try {
    const target = decodeURIComponent(/^#([^?]+)\?/.exec(hash)?.[1] ?? '');
    return target !== '' && (target === game.id || target === placeNameOf(game));
  } catch {
    // It has a stray percent sign.
    return false;
  }
}

export function readFigureLink<Values>(hash: string, table: Settings<Values>): FigureLink {
  const settings: FigureLink['settings'] = {};
  const problems: Problem[] = [];
  // Editors often leave a link's "&" escaped.
  for (const typed of new URLSearchParams(hash.replace(/^[^?]*|(?<=&)(amp;)+/g, ''))) {
    const attribute = attributeMeant(typed[0], table) ?? typed[0];
    const name = namesOf(table).find((each) => attributeOf(each) === attribute);
    if (!name || table[name].isMarkupOnly) problems.push({ attribute, typed, fault: 'unlinkable' });
    else if (attribute !== typed[0]) problems.push({ attribute, typed, fault: 'misnamed' });
    else settings[name] = typed[1];
  }
  // A link to one moment shows a still, even on a figure that loops.
  const isMoment = Boolean(settings.at) && !('loop' in settings || 'until' in settings);
  return {
    hash,
    isMoment,
    settings: isMoment ? { ...settings, loop: 'false', until: '' } : settings,
    notices: problems.slice(0, MAX_NOTICES).map(noticeOf),
  };
}
