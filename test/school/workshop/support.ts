import { EditorView } from '@codemirror/view';
import '../../../src/entries/workshop-element.js';
import { STEPS } from '../../../src/entries/workshop.js';
import { libraryFor } from '../../../src/school/workshop/libraries.js';
import { rendered, until } from '../../support/clock.js';
import { chord, click, press, type } from '../../support/input.js';
import { allInside, control, inside, mount, part, use, words } from '../../support/page.js';

export const library = libraryFor('');
export const stored = (step) => library.state.work.drafts[step];

/** As this learner would have left it earlier. */
export function store(step, source, isRight = false) {
  library.editor.type(step, source, { isReplacement: true });
  library.editor.closeRevisions();
  if (isRight) library.editor.recordCheck(step, source, true);
}

beforeEach(async () => {
  await until(() => library.state.question?.kind !== 'loading');
  library.create();
});

export const changed = (step, ...change) => STEPS[step].answer.replace(...change);

export async function workshopFor(step, attributes = '') {
  const workshop = await mount(
    `<gap-flight-workshop step="${step}" ${attributes}></gap-flight-workshop>`,
  );
  await until(() => inside(workshop, '.cm-editor') && !inside(workshop, '.panes').inert);
  return workshop;
}

/** Replaces some of the code in one edit, as a paste does. */
export async function edit(workshop, ...change) {
  const view = EditorView.findFromDOM(inside(workshop, '.cm-editor'));
  const source = view.state.doc.toString().replace(...change);
  view.focus();
  await chord('Control', 'a');
  const clipboardData = { getData: () => source };
  view.contentDOM.dispatchEvent(
    Object.assign(new Event('paste', { bubbles: true }), { clipboardData }),
  );
  await rendered();
}

/** Does something that changes the picture, and gives the game that shows the new one. */
export async function pictureAfter(workshop, act) {
  const last = inside(workshop, '.see')?.rules;
  await act();
  await until(() => inside(workshop, '.see') && inside(workshop, '.see').rules !== last);
  await rendered();
  return inside(workshop, '.see');
}

export const codeIn = (workshop) =>
  allInside(workshop, '.cm-line')
    .map(({ textContent }) => textContent)
    .join('\n');

export async function write(workshop, source) {
  part(workshop, 'editor').scrollIntoView({ block: 'nearest' });
  await click(part(workshop, 'editor'));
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

/** For a button that a picture, which may arrive at any moment, could move from under a click. */
export async function useByKey(workshop, name) {
  control(workshop, name).focus();
  await press('Enter');
  await workshop.updateComplete;
}

export const ask = (workshop, button) => verdictAfter(workshop, () => use(workshop, button));

/** Presses Play it, and gives the game. */
export async function play(workshop, button = 'Play it') {
  const last = inside(workshop, '.play');
  await use(workshop, button);
  await until(() => inside(workshop, '.play') && inside(workshop, '.play') !== last);
  await rendered();
  return inside(workshop, '.play');
}

/** Presses a button of the footer, and gives what the footer then says. */
export async function reportAfter(workshop, act) {
  const report = () => words(inside(workshop, '.report'));
  const last = report();
  await act();
  await until(() => report() !== last);
  return report();
}

/** The text of the file that Download would give. */
export async function fileOf(workshop) {
  if (!inside(workshop, 'textarea')) await useByKey(workshop, 'More');
  const report = await reportAfter(workshop, () => useByKey(workshop, 'Copy as text'));
  return { text: inside(workshop, 'textarea').value, report };
}

/** `answer` is the button to press when it asks whose game that is. */
export async function openText(workshop, text, answer) {
  if (!inside(workshop, 'textarea')) await useByKey(workshop, 'More');
  inside(workshop, 'textarea').value = text;
  return reportAfter(workshop, async () => {
    await useByKey(workshop, 'Open this text');
    if (answer) await use(workshop, answer);
  });
}

/** Runs `act` while the browser refuses to store anything more. */
export async function whileStorageIsFull(act) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
  await act().finally(() => Object.assign(IDBObjectStore.prototype, { put }));
}
