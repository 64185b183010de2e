// What a learner does in the first workshop of a page or a frame.
import { rendered, sendFrames } from '../../support/site.mjs';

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
