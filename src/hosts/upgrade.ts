import { oneOf, SWITCH, type Format } from '../settings/formats.js';
import { noticeOf } from '../settings/notices.js';
import { attributeMeant } from '../settings/read-settings.js';
import { GAME_ATTRIBUTES } from '../settings/settings.js';
import { EXTRAS, GAME_NAMES, GAME_TAGS } from './names.js';

const PLACEHOLDER = 'div.gap-flight';
const ANY_GAME = Object.values(GAME_TAGS).join();

/** Reads one of the placeholder's own options, and says so on the page if it cannot. */
function option<Value>(
  placeholder: Element,
  attribute: string,
  format: Format<Value>,
): Value | null {
  const text = placeholder.getAttribute(`data-${attribute}`);
  if (text === null) return null;
  const parsed = format.read(text, attribute);
  if (!parsed.fault) return parsed.value;
  if (parsed.fault !== 'empty') {
    const notice = placeholder.appendChild(document.createElement('p'));
    notice.textContent = noticeOf({
      attribute,
      typed: [attribute, text],
      fault: parsed.fault,
      format,
    });
  }
  return null;
}

const wordsOf = (node: Node | null): string | undefined => node?.textContent?.trim();

const isLinkAlone = (node: Node | undefined): node is Element =>
  node instanceof Element &&
  wordsOf(node.matches('a') ? node : node.querySelector('a')) === wordsOf(node);

/** A link that comes first stands in for the game. Whatever follows is the reading copy. */
function slotted(content: readonly Node[]): Element[] {
  const reading = document.createElement('div');
  reading.slot = 'reading';
  reading.append(...content);
  const first = content.find((node) => !(node instanceof Comment) && wordsOf(node));
  if (!isLinkAlone(first)) return [reading];
  first.slot = 'fallback';
  return [reading, first];
}

function upgrade(placeholder: Element): void {
  if (placeholder.querySelector(ANY_GAME)) return;
  const content = [...placeholder.childNodes];
  const name = option(placeholder, 'game', oneOf(GAME_NAMES));
  const game = document.createElement(GAME_TAGS[name ?? 'flight']);

  for (const { name, value } of placeholder.attributes) {
    const setting = name.replace('data-', '');
    // A misspelling is handed on, in a legal form, for the game to give its notice.
    if (setting !== name && attributeMeant(setting, GAME_ATTRIBUTES))
      game.setAttribute(setting.replace(/[^\w-]/g, '_'), value);
  }

  game.append(...slotted(content));

  const extras = EXTRAS.filter((extra) => option(placeholder, extra, SWITCH));
  placeholder.prepend(game);
  for (const extra of extras) {
    const element = document.createElement(`gap-flight-${extra}`);
    const { playUrl } = (placeholder as HTMLElement).dataset;
    if (extra === 'inspector' && playUrl) element.setAttribute('play-url', playUrl);
    if (extra === 'lab') game.after(element);
    else {
      element.slot = 'reading';
      game.prepend(element);
    }
  }
}

function upgradeWithin(root: Node): void {
  if (!(root instanceof Element)) return;
  // Inside an editor, the game would be saved into the author's text.
  for (const found of [root, ...root.querySelectorAll(PLACEHOLDER)]) {
    if (found.matches(PLACEHOLDER) && !(found as HTMLElement).isContentEditable) upgrade(found);
  }
}

/** Turns each `<div class="gap-flight" data-…>` into a game, now and whenever a script adds one. */
export function upgradePlaceholders(): void {
  const begin = (): void => {
    upgradeWithin(document.documentElement);
    new MutationObserver((records) => {
      for (const { addedNodes } of records) addedNodes.forEach(upgradeWithin);
    }).observe(document.documentElement, { childList: true, subtree: true });
  };
  // While the page is being parsed, a placeholder may not have all its children yet.
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', begin);
  else begin();
}
