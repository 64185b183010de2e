// What a learner does in the first workshop of a page or a frame.
import { download, found, rendered, sendFrames } from '../../support/site.mjs';

export async function press(frame, name, tag = 'gap-flight-workshop') {
  const find = ({ shadowRoot }, name) =>
    [...shadowRoot.querySelectorAll('button')].find((each) => each.textContent.trim() === name);
  await (await (await frame.$(tag)).evaluateHandle(find, name)).click();
  await rendered(frame);
}

/** Replaces the editor's text, as by pasting. */
export async function enter(frame, source, tag = 'gap-flight-workshop') {
  const { keyboard } = frame.page?.() ?? frame;
  await frame.click(`${tag} >>> .editor`);
  await keyboard.down('Control');
  await keyboard.press('a');
  await keyboard.up('Control');
  await keyboard.sendCharacter(source);
  // The editor scrolls to its cursor at the next frame.
  await sendFrames(frame, 1, 0);
  await rendered(frame);
}

/** Chooses a file with “Open a game”, and answers the question of whose it is. */
export async function openGame(
  page,
  path,
  answer = 'It is my own game',
  tag = 'gap-flight-workshop',
) {
  await (await page.$(`${tag} >>> :is(.question, .footer) [type=file]`)).uploadFile(path);
  await found(page, `${tag} >>> .question ::-p-text(Is it your own game)`);
  await press(page, answer, tag);
  await found(page, `${tag} >>> .report p:not([hidden])`);
}

/** Downloads a game that has no name yet, which the page asks for. Gives the file's path. */
export const downloadAs = (page, name, tag = 'gap-flight-workshop') =>
  download(page, async () => {
    await (await page.$(`${tag} >>> .download`)).press('Enter');
    await page.keyboard.type(`${name}\n`);
  });

/** Runs in the page. A transaction waits for all that began before it, so this waits for the last key's. */
export async function whenSaved() {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('gap-flight-workshop'));
  for (let turn = 0; turn < 5; turn++)
    await done(database.transaction('parts').objectStore('parts').count());
  database.close();
}

/** Timers of a second or more then wait for `fireLongTimers`. */
export const holdLongTimers = (page) =>
  page.evaluateOnNewDocument(() => {
    const [{ setTimeout, clearTimeout }, held] = [window, new Map()];
    window.setTimeout = (act, delay, ...rest) => {
      const id = setTimeout(delay >= 1000 ? () => {} : act, delay, ...rest);
      if (delay >= 1000) held.set(id, act);
      return id;
    };
    window.clearTimeout = (id) => (held.delete(id), clearTimeout(id));
    window.fireLongTimers = () => [...held].forEach(([id, act]) => held.delete(id) && act());
  });
