import { CONSTANTS } from '../../../article/examples/plain-game.js';
import { ROUND_CODE } from '../program/round.js';
import { RECORD_ID } from './format.js';

const { WIDTH, HEIGHT } = CONSTANTS;

export const PAGE_STYLES = `  body { margin: 0; padding: 12px; background: #17202e; color: #e6ebf2; font: 16px/1.5 system-ui, sans-serif; text-align: center; }
  h1 { margin: 0 0 8px; font-size: 22px; overflow-wrap: anywhere; }
  canvas { display: block; width: min(100%, 880px, (100vh - 150px) * 4 / 3); min-width: 240px; margin: auto; border-radius: 8px; background: white; outline: none; touch-action: none; }
  #message { min-height: 1.5em; margin: 10px 0; font-size: 18px; font-weight: 600; }
  small { color: #a9b4c4; }`;

/** All that joins a learner's game to the page. It is text, so that they can read it in their file. */
export const GLUE = `// This connects the game to the page. The workshop does not open changes that are made here.
// It is inside a function, so that its names are hidden from your code.
(async () => {
${ROUND_CODE}

const canvas = document.querySelector('canvas');
const ctx = canvas.getContext('2d');
const message = document.querySelector('#message');
const soundSwitch = document.querySelector('#sound');
addEventListener('error', (event) => (message.textContent = message.dataset.stopped + ' ' + event.message));

// The canvas has as many pixels as the screen can show, and your code still sees ${WIDTH} by ${HEIGHT}.
const scale = Math.ceil((canvas.clientWidth * devicePixelRatio) / ${WIDTH});
const setTransform = ctx.setTransform.bind(ctx);
ctx.resetTransform = () => setTransform(scale, 0, 0, scale, 0, 0);
ctx.setTransform = (...values) => {
  setTransform(...values);
  setTransform(new DOMMatrix().scale(scale).multiply(ctx.getTransform()));
};
ctx.reset = () => {
  canvas.width = ${WIDTH} * scale;
  canvas.height = ${HEIGHT} * scale;
  ctx.resetTransform();
};
const side = (size) => ({ get: () => size, set: ctx.reset });
const sides = { width: side(${WIDTH}), height: side(${HEIGHT}) };
Object.defineProperty(ctx, 'canvas', { value: Object.defineProperties({ style: canvas.style }, sides) });
ctx.reset();

// Pictures and sounds are kept inside this file. A name such as bird.png is looked up there.
const saved = JSON.parse(document.querySelector('#${RECORD_ID}').textContent);
const files = [...saved.files, ...saved.givenFiles];
function withOwnFiles(element) {
  const setSource = (address) => {
    const name = String(address).replace(/.*\\//, '').toLowerCase();
    const file = files.find((each) => each.name === name);
    element.setAttribute('src', file ? file.data : address);
  };
  return Object.defineProperty(element, 'src', { get: () => element.currentSrc, set: setSource });
}
const { Image, Audio } = window;
window.Image = function (...size) {
  return withOwnFiles(new Image(...size));
};
const started = new Set();
window.Audio = function (address) {
  const audio = withOwnFiles(new Audio());
  audio.addEventListener('ended', () => started.delete(audio));
  const play = audio.play.bind(audio);
  const pause = audio.pause.bind(audio);
  audio.play = async () => {
    const isOn = soundSwitch?.checked !== false;
    if (isOn || audio.loop) started.add(audio);
    if (isOn) await play().catch(() => {});
  };
  audio.pause = () => {
    started.delete(audio);
    pause();
  };
  if (address) audio.src = address;
  return audio;
};
// Repeating music follows the Sound switch. It also waits for a press, since a browser refuses sound before one.
function updateMusic() {
  for (const audio of started) {
    if (soundSwitch?.checked === false) HTMLMediaElement.prototype.pause.call(audio);
    else if (audio.loop) audio.play();
  }
}
addEventListener('keydown', updateMusic);
addEventListener('click', updateMusic);

// After the Sound switch has been used, Space must go to the game again.
soundSwitch?.addEventListener('change', () => canvas.focus({ preventScroll: true }));

// A browser may refuse to store anything. The items then last until the page is closed.
const storageKey = 'gap-flight:game:' + saved.id;
const items = {};
let storage;
try {
  storage = localStorage;
  Object.assign(items, JSON.parse(storage.getItem(storageKey)));
} catch {}
useOwnStorage(items, () => {
  try {
    storage.setItem(storageKey, JSON.stringify(items));
  } catch {}
});

// Once a picture has been loaded here, your code gets it at once in every round.
const pictures = files.filter((file) => file.size).map((file) => Object.assign(new Image(), { src: file.data }));
await Promise.allSettled(pictures.map((picture) => picture.decode()));

let round;
let isStarted = false;
let lastTime = 0;
function newRound() {
  for (const audio of started) audio.pause();
  ctx.reset();
  round = startRound();
}
newRound();

addEventListener('keydown', (event) => {
  if (event.target === soundSwitch) return;
  if (event.code === 'Space' || event.code === 'ArrowUp') {
    // A round is not over at the very moment of a crash, so a late flap cannot wipe the score.
    if (round.isOver) newRound();
    isStarted = true;
  }
  round.press(event);
});
// A tap counts as a press of Space.
canvas.addEventListener('pointerdown', () => {
  dispatchEvent(new KeyboardEvent('keydown', { key: ' ', code: 'Space', keyCode: 32, which: 32 }));
});

function frame(time) {
  if (isStarted) round.frame((time - lastTime) / 1000);
  lastTime = time;
  round.draw(ctx);
  const hint = round.isOver ? message.dataset.again : message.dataset.start;
  const text = isStarted && !round.isOver ? '' : hint;
  if (message.textContent !== text) message.textContent = text;
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
})().catch(reportError);`;
