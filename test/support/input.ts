import { oneEvent } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';

const drive = (action, ...args) => executeServerCommand('drive', { action, args });

export const resize = (width, height) => drive('resize', width, height);
export const type = (text) => drive('type', text);
export const keyDown = (key) => drive('keyDown', key);
export const keyUp = (key) => drive('keyUp', key);
export const mouseDown = (button = 'left') => drive('mouseDown', button);
export const mouseUp = (button = 'left') => drive('mouseUp', button);

export async function press(...keys) {
  for (const key of keys) {
    await keyDown(key);
    await keyUp(key);
  }
}

/** Every `down` after the first is an auto-repeat. */
export async function hold(key, repeats = 3) {
  for (let i = 0; i <= repeats; i++) await keyDown(key);
  await keyUp(key);
}

export async function chord(modifier, key) {
  await keyDown(modifier);
  await press(key);
  await keyUp(modifier);
}

function pointIn(element, [across, down] = [0.5, 0.5]) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.round(left + width * across), Math.round(top + height * down)];
}

export const hover = (element, at) => drive('mouseMove', ...pointIn(element, at));
export const tap = (element, at) => drive('tap', ...pointIn(element, at));

export async function click(element, at, button = 'left') {
  await hover(element, at);
  await mouseDown(button);
  await mouseUp(button);
}

export async function typeInto(input, text) {
  input.focus();
  input.select();
  await press('Backspace', ...text);
}

/** Really hides the page for as long as `whileHidden` takes. */
export async function hidePage(whileHidden) {
  const hidden = oneEvent(document, 'visibilitychange');
  await drive('hide');
  await hidden;
  try {
    await whileHidden();
  } finally {
    const shown = oneEvent(document, 'visibilitychange');
    await drive('show');
    await shown;
  }
}
