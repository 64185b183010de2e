import { FLIGHT_SETTINGS } from '../flight/settings.js';
import { noticeOf, type Problem } from '../settings/notices.js';
import { attributeMeant, readSettings } from '../settings/read-settings.js';
import { EXTRAS, GAME_ATTRIBUTES, type Attribute } from '../settings/settings.js';
import { GAME_TAGS } from './names.js';
import { CHOICES, onlyOf } from './parameters.js';

const PLACEHOLDER = 'div.gap-flight';
const ANY_GAME = Object.values(GAME_TAGS).join();

/** What HTML makes of the rest of a list that has no quotes. */
const isLooseWord = (name: string): boolean =>
  /^\d/.test(name) ||
  Object.values(FLIGHT_SETTINGS).some(({ format }) => format.choices?.includes(name));

const wordsOf = (node: Node | null): string | undefined => node?.textContent?.trim();

const isFallback = (node: Node | undefined): node is Element =>
  node instanceof Element &&
  (node.slot === 'fallback' ||
    wordsOf(node.matches('a') ? node : node.querySelector('a')) === wordsOf(node));

/** A link that comes first stands in for the game. Whatever follows is the reading copy. */
function slotted(content: readonly Node[]): Element[] {
  const reading = document.createElement('div');
  reading.slot = 'reading';
  reading.append(...content);
  const first = content.find((node) => !(node instanceof Comment) && wordsOf(node));
  if (!isFallback(first)) return [reading];
  first.slot = 'fallback';
  return [reading, first];
}

function upgrade(placeholder: HTMLElement): void {
  // With `data-` or without, an attribute here can only be meant for the game.
  const typed = [...placeholder.attributes].map(({ name, value }): Attribute => [
    name.replace(/^data-/, ''),
    value,
  ]);
  const { values, problems } = readSettings(CHOICES, typed);
  if (values.lang) placeholder.lang = values.lang;
  const game = document.createElement(GAME_TAGS[values.game]);
  for (const [name, text] of typed) {
    // A slip is handed on, in a legal form, for the game to give its notice.
    const isMeant = attributeMeant(name, GAME_ATTRIBUTES) || (text === '' && isLooseWord(name));
    if (isMeant && !attributeMeant(name, EXTRAS))
      game.setAttribute(name.replace(/[^\w:-]|^(?=\d)/g, '_'), text);
  }
  game.append(...slotted([...placeholder.childNodes]));

  // The game has its own say about its attributes.
  const refused: Problem[] = problems.filter(
    ({ attribute }) => !GAME_ATTRIBUTES.includes(attribute),
  );
  const source = game.getAttribute('flyer-src');
  if (source !== null && 'fromQuery' in placeholder.dataset) {
    // Anyone can write a link, and it must not make the reader's browser fetch anything.
    game.removeAttribute('flyer-src');
    refused.push({ attribute: 'flyer-src', typed: ['flyer-src', source], fault: 'unlinkable' });
  }
  for (const problem of refused) {
    placeholder.appendChild(document.createElement('p')).textContent = noticeOf(problem);
  }
  placeholder.append(game);
  for (const extra of EXTRAS.filter((name) => values[name])) {
    const element = document.createElement(`gap-flight-${extra}`);
    const { playUrl } = placeholder.dataset;
    if (extra === 'inspector' && playUrl) element.setAttribute('play-url', playUrl);
    if (onlyOf(extra, values)) element.setAttribute('only', onlyOf(extra, values));
    if (extra === 'lab' || extra === 'workshop') placeholder.append(element);
    else {
      element.slot = 'reading';
      game.prepend(element);
    }
  }
}

/** Turns each `<div class="gap-flight" data-…>` at or under `root` into a game. */
export function upgradePlaceholders(root: Element): void {
  for (const found of [root, ...root.querySelectorAll(PLACEHOLDER)] as HTMLElement[]) {
    // Inside an editor, the game would be saved into the author's text.
    if (found.matches(PLACEHOLDER) && !found.isContentEditable && !found.querySelector(ANY_GAME))
      upgrade(found);
  }
}
