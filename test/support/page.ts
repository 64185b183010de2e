import { expect, fixtureCleanup, fixtureSync } from '@open-wc/testing';
import '../../src/entries/elements.js';
import { clock, rendered } from './clock.js';
import { display } from './display.js';
import { click, resize } from './input.js';

let stage;
let listening;

before(() => resize(900, 900));

beforeEach(() => {
  listening = new AbortController();
  window.scrollTo(0, 0);
});

afterEach(() => listening.abort());

/** Puts markup on the page, and returns its first element of ours. */
export async function mount(markup) {
  fixtureCleanup();
  // `fixture` would wait for a frame, and the tests' display sends none unasked.
  stage = fixtureSync(`<main>${markup}</main>`);
  const ours = [...stage.querySelectorAll('*')].filter(({ localName }) =>
    localName.startsWith('gap-'),
  );
  if (!display.isInUse) clock.hold(ours.filter((element) => 'pilot' in element));
  await Promise.all(ours.map(({ updateComplete }) => updateComplete));
  await rendered();
  return ours[0];
}

export const find = (selector) => stage.querySelector(selector);
export const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);
export const inside = (element, selector) => element.shadowRoot.querySelector(selector);
export const allInside = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
export const words = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const focused = (element) => element.shadowRoot.activeElement?.name;

/** Collects events until the test ends. */
export function record(target, ...types) {
  const events = [];
  const options = { signal: listening.signal };
  for (const type of types) target.addEventListener(type, (event) => events.push(event), options);
  return events;
}

/** The status's labeled values. */
export async function factsOf(game) {
  await game.updateComplete;
  return Object.fromEntries(
    allInside(game, 'dt:not(:empty)').map((term) => [words(term), words(term.nextElementSibling)]),
  );
}

/** Opens the options of a game. Any other element has none. */
export async function openOptions(game) {
  part(game, 'options')?.click();
  await game.updateComplete;
}

/** What a game's legend says of each flight. */
export const resultsOf = (game) =>
  allInside(part(game, 'legend'), '.result > :first-child').map(words);

export const pictureOf = (game) => inside(game, 'canvas').toDataURL();

export async function expectAccessible(element) {
  await import('/node_modules/axe-core/axe.min.js');
  await element.updateComplete;
  const { violations } = await window.axe.run(element);
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].failureSummary} ${nodes[0].html}`,
  );
  expect(found).to.deep.equal([]);
}

export function expectNoSidewaysScroll(element) {
  const edge = element.getBoundingClientRect().right + 0.5;
  const spills = allInside(element, '*').filter(
    (node) => !node.closest('svg *, pre *') && node.getBoundingClientRect().right > edge,
  );
  expect(spills.map(({ outerHTML }) => outerHTML.slice(0, 80))).to.deep.equal([]);
}

/** The button, or the labeled control, that a reader would know by this name. */
export function control(element, name) {
  const named = allInside(element, 'button, label').find((node) => words(node) === name);
  return named.control ?? named;
}

/** Brings a control into view, and clicks it. */
export async function use(element, name) {
  const target = control(element, name);
  target.scrollIntoView({ block: 'nearest' });
  await click(target);
  await element.updateComplete;
}
