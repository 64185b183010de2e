import { noticeOf, type Problem } from '../settings/notices.js';
import { attributeMeant } from '../settings/read-settings.js';
import { attributeOf, GAME_ATTRIBUTES, namesOf } from '../settings/settings.js';
import { placeNameOf } from '../shell/place-name.js';
import { FLIGHT_SETTINGS, type FlightValues } from './settings.js';

/** What a link from the prose, `#ID?name=value&…`, asks of a game. */
export interface FigureLink {
  /** As text, for the attributes' own parser. */
  readonly settings: Partial<Record<keyof FlightValues, string>>;
  readonly notices: readonly string[];
}

/** A link is short, and a long one must not fill the page with notices. */
const MAX_NOTICES = 3;

/** Null unless the fragment is a link to this game. */
export function readFigureLink(game: Element, hash: string): FigureLink | null {
  const [, target, query] = /^#([^?]+)\?(.*)$/s.exec(hash) ?? [];
  if (!target || !(target === encodeURI(game.id) || target === placeNameOf(game))) return null;

  const settings: FigureLink['settings'] = {};
  const problems: Problem[] = [];
  // Editors often leave a link's "&" escaped.
  for (const typed of new URLSearchParams(query?.replace(/&(amp;)+/g, '&'))) {
    const attribute = attributeMeant(typed[0], GAME_ATTRIBUTES) ?? typed[0];
    const name = namesOf(FLIGHT_SETTINGS).find((each) => attributeOf(each) === attribute);
    if (!name || FLIGHT_SETTINGS[name].isMarkupOnly)
      problems.push({ attribute, typed, fault: 'unlinkable' });
    else if (attribute !== typed[0]) problems.push({ attribute, typed, fault: 'misnamed' });
    else settings[name] = typed[1];
  }
  return { settings, notices: problems.slice(0, MAX_NOTICES).map(noticeOf) };
}
