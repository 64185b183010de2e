import '../../src/hosts/workshop-element.js';
import { STEP_NAMES } from '../../src/hosts/workshop.js';
import { rendered, until } from '../support/clock.js';
import { chord, click, press, type } from '../support/input.js';
import { allInside, inside, part, use, words } from '../support/page.js';

export const keyOf = (step) => `gap-flight:workshop:${step}`;
export const stored = (step) => JSON.parse(localStorage.getItem(keyOf(step)));

/** As an earlier visit would have left it. */
export const store = (step, source, isRight = false) =>
  localStorage.setItem(
    keyOf(step),
    JSON.stringify({ version: 1, source, isRight, previous: null }),
  );

beforeEach(() => STEP_NAMES.forEach((step) => localStorage.removeItem(keyOf(step))));

export const codeIn = (workshop) =>
  allInside(workshop, '.cm-line')
    .map(({ textContent }) => textContent)
    .join('\n');

export async function write(workshop, source) {
  inside(workshop, '.cm-content').scrollIntoView({ block: 'nearest' });
  await click(inside(workshop, '.cm-content'));
  await chord('Control', 'a');
  await press('Backspace');
  await type(source);
  await rendered();
}

/** Does something that runs the code, and gives the verdict. */
export async function verdictAfter(workshop, act) {
  const last = part(workshop, 'verdict');
  await act();
  await until(() => part(workshop, 'verdict') && part(workshop, 'verdict') !== last);
  await rendered();
  return words(part(workshop, 'verdict'));
}

export const ask = (workshop, button) => verdictAfter(workshop, () => use(workshop, button));
