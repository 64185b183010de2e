import { FLIGHT_SETTINGS, MARKUP_ONLY_ATTRIBUTES } from '../../games/flight/settings.js';
import { ANY_GAME, GAME_TAGS } from '../../ui/element/place-name.js';
import { noticeOf, type Problem } from '../../ui/settings/notices.js';
import { attributeMeant, readSettings } from '../../ui/settings/read-settings.js';
import { attributeNamesOf, type Attribute } from '../../ui/settings/settings.js';
import { CHOICES, extrasOf } from '../embed/parameters.js';
import { BRICK_ATTRIBUTES } from '../embed/table.js';

export const PLACEHOLDER = 'div.gap-flight';
const GAME_ATTRIBUTES = [...attributeNamesOf(FLIGHT_SETTINGS), ...BRICK_ATTRIBUTES];

/** Whether this name is really the rest of a list that was written without quotes. */
const isLooseWord = (name: string): boolean =>
  /^\d/.test(name) ||
  Object.values(FLIGHT_SETTINGS).some(
    ({ format }) => format.choices && !format.read(name, '').fault,
  );

const wordsOf = (node: Node | null): string | undefined => node?.textContent?.trim();

const isFallback = (node: Node | undefined): node is Element =>
  node instanceof Element &&
  (node.slot === 'fallback' ||
    wordsOf(node.matches('a') ? node : node.querySelector('a')) === wordsOf(node));

/** A link that comes first becomes the fallback. Whatever follows is the reading copy. */
function slotted(content: readonly Node[]): [Element, ...Element[]] {
  const reading = document.createElement('div');
  reading.slot = 'reading';
  reading.append(...content);
  const first = content.find((node) => !(node instanceof Comment) && wordsOf(node));
  if (!isFallback(first)) return [reading];
  first.slot = 'fallback';
  return [reading, first];
}

/** Turns a `<div class="gap-flight" data-…>` into a game. */
export function upgradePlaceholder(placeholder: HTMLElement): void {
  // Inside an editor, the game would be saved into the author's text.
  if (placeholder.isContentEditable || placeholder.querySelector(ANY_GAME)) return;
  // With `data-` or without, an attribute here is meant for the game. Only `id` is the div's own.
  const typed = [...placeholder.attributes]
    .filter(({ name }) => name !== 'id')
    .map(({ name, value }): Attribute => [name.replace(/^data-/, ''), value]);
  const { values, problems } = readSettings(CHOICES, typed);
  if (values.lang) placeholder.lang = values.lang;
  const game = document.createElement(GAME_TAGS[values.game]);
  for (const [name, text] of typed) {
    // A misspelled name is passed on too, so that the game gives its notice.
    const isMeant = GAME_ATTRIBUTES.includes(attributeMeant(name, FLIGHT_SETTINGS) ?? '');
    if (isMeant || (text === '' && isLooseWord(name)))
      game.setAttribute(name.replace(/[^\w:-]|^(?=\d)/g, '_'), text);
  }
  const content = slotted([...placeholder.childNodes]);
  game.append(...content);
  if (values.id) game.id = values.id;
  if (values.width) game.style.setProperty('--gap-flight-width', `${values.width}px`);
  if (values.caption)
    game.append(
      Object.assign(document.createElement('p'), { slot: 'caption', textContent: values.caption }),
    );

  // The game gives its own notices about its attributes.
  const refused: Problem[] = problems.filter(
    ({ attribute }) => !GAME_ATTRIBUTES.includes(attribute),
  );
  for (const attribute of 'fromQuery' in placeholder.dataset ? MARKUP_ONLY_ATTRIBUTES : []) {
    const text = game.getAttribute(attribute);
    game.removeAttribute(attribute);
    if (text !== null) refused.push({ attribute, typed: [attribute, text], fault: 'unlinkable' });
  }
  for (const problem of refused) {
    placeholder.appendChild(document.createElement('p')).textContent = noticeOf(problem);
  }
  placeholder.append(game);
  for (const [{ name, tag, slot, hasText }, attributes] of extrasOf(values)) {
    const element = document.createElement(tag);
    const { playUrl } = placeholder.dataset;
    if (name === 'inspector' && playUrl) attributes.push(['play-url', playUrl]);
    if (slot) element.slot = slot;
    if (hasText) element.textContent = String(values[name] ?? '');
    for (const attribute of attributes) element.setAttribute(...attribute);
    if (slot === undefined) placeholder.append(element);
    else game.insertBefore(element, content[0]);
  }
}
