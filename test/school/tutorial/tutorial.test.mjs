import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../../support/scratch.mjs';
import { installClock, ROOT, whenGamesAreRead } from '../../support/site.mjs';
import { whenSaved } from '../pages/learner.mjs';
import { dressed, PLAIN_PROGRAM } from '../pages/studio.mjs';
import { TABS } from './tabs.mjs';

/** Each step's first try, the words that it must be told, and the mend that makes it right. */
const LESSONS = {
  draw: [
    `function draw(c, g) {\n/*1*/\nc.fillStyle = "purple"\nc.fillRect(64, g.bird.y, 16, 16)\nfor (let p of g.pipes) {\nc.fillRect(p.x, 0, 36, 80)\nc.fillRect(p.x, 160, 36, 80)\n}\nc.fillText("Score " + g.score, 5, 15)\n}`,
    /not wholly cleared/,
    ['/*1*/', 'c.clearRect(0, 0, 320, 240)'],
  ],
  fall: [
    'function fall(bird, dt) {\nbird.velocity += GRAVITY\nbird.y += bird.velocity * dt\n}',
    /does not depend on dt/,
    ['GRAVITY', 'GRAVITY * dt'],
  ],
  flap: [
    'function flap(bird) {\nbird.velocity += -180\n}',
    /flap adds to the velocity/,
    ['+=', '='],
  ],
  keys: [
    'function onKeyDown(e, game) {\nif (e.key == " " || e.key == "ArrowUp") {\ne.preventDefault()\nflap(game.bird)\n}\n}',
    /held key sends keydown again/,
    ['flap(', 'if (e.repeat == false) flap('],
  ],
  pipes: [
    'function movePipes(game, dt) {\ngame.pipes.forEach(p => p.x -= 70 * dt)\n/*1*/\nif (game.tick % 240 == 0) game.pipes.push({x: 320, gapTop: 80, gapBottom: 160})\n}',
    /Old pipes stay in the list/,
    ['/*1*/', 'if (game.pipes[0].x < -36) game.pipes.shift()'],
  ],
  collide: [
    'function hits(b, p) {\nreturn p.x < 80 && p.x > 28 && (b.y < p.gapTop || b.y > p.gapBottom)\n}\nfunction isOutside(b) {\nreturn b.y < 0 || b.y > 224\n}',
    /top left corner/,
    ['b.y > p', 'b.y + 16 > p'],
  ],
  score: [
    'function addPoints(game) {\nfor (var p of game.pipes) if (p.x < 28 && !p.passed) {\ngame.score++\n/*1*/\n}\n}',
    /scores again on every tick/,
    ['/*1*/', 'p.passed = true'],
  ],
  step: [
    'function step(g) {\n/*1*/\ng.tick++\nfall(g.bird, STEP)\nmovePipes(g, STEP)\nif (isOutside(g.bird)) g.lost = true\nfor (let p of g.pipes) if (hits(g.bird, p)) g.lost = true\nif (!g.lost) addPoints(g)\n}',
    /goes on after it is lost/,
    ['/*1*/', 'if (g.lost) return'],
  ],
  loop: [
    'function onFrame(g, seconds) {\ng.owed += Math.min(seconds, 0.1)\nif (g.owed >= STEP) {\nstep(g)\ng.owed -= STEP\n}\n}',
    /one step a frame/,
    ['if (', 'while ('],
  ],
};

/** Runs in the page. */
function addFinders() {
  const root = (step) => document.querySelector(`[step=${step}]`).shadowRoot;
  window.inStep = (step, what) =>
    [...root(step).querySelectorAll('button')].find(
      ({ textContent }) => textContent.trim() === what,
    ) ??
    root(step).querySelector(what.startsWith('.') ? what : ':not(*)') ??
    root(step).querySelector('gap-flight-inspector')?.shadowRoot.querySelector(what);
  window.until = async (isSo) => {
    while (!isSo()) await window.rendered();
  };
  const create = URL.createObjectURL;
  URL.createObjectURL = (file) => create((window.downloaded = file));
  // A driver cannot answer a dialog that asks where to save it.
  HTMLAnchorElement.prototype.click = () => {};
}

function learnerAt(tab) {
  const press = async (key) => (await tab.keyDown(key), tab.keyUp(key));
  async function click(step, what) {
    const place = async (step, what) => {
      // An editor is made only as it nears the screen.
      if (!window.inStep(step, what)) window.inStep(step, '.editor').scrollIntoView();
      await window.until(() => window.inStep(step, what));
      window.inStep(step, what).scrollIntoView({ block: 'center' });
      await window.rendered();
      const { x, y, width, height } = window.inStep(step, what).getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    const isUnderMouse = (step, what) => window.inStep(step, what).matches(':hover');
    // Just after a load, Firefox may give the mouse to no element, until it moves again.
    do {
      await tab.mouseMove(1, 1);
      await tab.mouseMove(...(await tab.run(place, step, what)));
    } while (!(await tab.run(isUnderMouse, step, what)));
    await tab.mouseDown('left');
    await tab.mouseUp('left');
  }
  return {
    press,
    click,
    async settle() {
      await tab.run(installClock);
      await tab.run(addFinders);
      await tab.run(whenGamesAreRead);
    },
    async write(step, source) {
      await click(step, '.cm-scroller');
      await tab.keyDown('Control');
      await press('a');
      await tab.keyUp('Control');
      await press('Backspace');
      await tab.type(source);
    },
    async ask(step, button) {
      await tab.run(
        (step) => void (window.last = window.inStep(step, '.result [data-verdict]')),
        step,
      );
      await click(step, button);
      return tab.run(async (step) => {
        const verdict = () => window.inStep(step, '.result [data-verdict]');
        await window.until(() => verdict() && verdict() !== window.last);
        await window.rendered();
        return verdict().textContent;
      }, step);
    },
    frames: (count) => tab.run((count) => window.sendFrames(count, 10), count),
  };
}

async function rewindOwnBug(tab, { press, frames, click }) {
  const now = () => tab.run(() => window.inStep('flap', '.play').snapshot);
  await click('flap', 'Play it');
  await tab.run(() => window.until(() => window.inStep('flap', '.play')).then(window.rendered));
  await press(' ');
  await frames(1);
  await frames(10);
  await press(' ').then(() => frames(10));
  const flung = await now();
  assert.equal(Math.round(flung.velocity), -280);
  await frames(100);
  assert.equal((await now()).loss.cause, 'ceiling');

  await click('flap', '#timeline');
  await press('Home');
  for (let tick = 0; tick < 20; tick++) await press('ArrowRight');
  assert.deepEqual(await now(), { ...flung, state: 'paused' });
}

async function scoreFromDisk(tab, { press, frames }, text) {
  const folder = scratchFolder();
  writeFileSync(`${folder}/mine.html`, text);
  await tab.go(pathToFileURL(`${folder}/mine.html`).href);
  await tab.run(installClock);
  await tab.run(() => {
    const { prototype } = CanvasRenderingContext2D;
    prototype.fillText = (text) => (window.written = text);
    prototype.fillRect = (x, y, width) => width === 16 && (window.birdY = y);
    return window.rendered();
  });
  await frames(1);
  const coast = () => {
    window.sendFrames(20, 10);
    for (let frames = 0; window.birdY < 130 && frames < 200; frames++) window.sendFrames(1, 10);
  };
  for (let flaps = 0; flaps < 5; flaps++) await press(' ').then(() => tab.run(coast));
  assert.match(await tab.run(() => String(window.written)), /^(Score )?1$/);
}

/** Runs in the page. Not every driver can fill the clipboard. */
function paste(code) {
  const event = Object.assign(new Event('paste', { bubbles: true }), {
    clipboardData: { getData: () => code },
  });
  window.inStep('studio', '.cm-content').dispatchEvent(event);
}

/** Runs in the page. A driver cannot answer a file chooser, so this gives the input its file. */
async function choosePhoto() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 });
  Object.assign(canvas.getContext('2d'), { fillStyle: '#f0f' }).fillRect(0, 0, 3000, 2000);
  const chosen = new DataTransfer();
  const photo = await new Promise((done) => canvas.toBlob(done, 'image/jpeg'));
  chosen.items.add(new File([photo], 'IMG 1.JPG', { type: 'image/jpeg' }));
  const input = window.inStep('studio', '.files [aria-label="Replace bird.png"]');
  Object.assign(input, { files: chosen.files }).dispatchEvent(new Event('change'));
  await window.until(() => window.inStep('studio', '.files [aria-label="Remove bird.png"]'));
}

/** Runs in the page: the names of the colors at the bird, in the sky, and on the ground. */
function colorsOn() {
  const canvas = (window.inStep?.('studio', '.play').shadowRoot ?? document).querySelector(
    'canvas',
  );
  const scale = canvas.width / 320;
  return [
    [72, 120],
    [150, 8],
    [100, 229],
  ]
    .map(([x, y]) => {
      const [red, green, blue] = canvas
        .getContext('2d')
        .getImageData(x * scale, y * scale, 1, 1).data;
      return green < 50 && red > 200
        ? 'magenta'
        : blue > green + 15
          ? 'blue'
          : green > blue + 50
            ? 'green'
            : 'other';
    })
    .join();
}

for (const [engine, openTab] of Object.entries(TABS)) {
  test(
    `in ${engine}, the recipes give a dressed game with a photo for a bird, which plays and sounds from disk`,
    { timeout: 600_000 },
    async (context) => {
      const tab = await openTab();
      context.after(() => tab.close());
      const { settle, click, write, press } = learnerAt(tab);
      await tab.resize(1366, 650);
      await tab.go(pathToFileURL(`${ROOT}/dist/tutorial.html`).href);
      await settle();
      await write('studio', ' ');
      await tab.run(paste, dressed(PLAIN_PROGRAM));
      await click('studio', 'Files');
      await tab.run(choosePhoto);
      await click('studio', 'Play it');
      const error = await tab.run(async () => {
        await window.until(() => window.inStep('studio', '.play, .result [data-verdict]'));
        await window.rendered();
        return window.inStep('studio', '.result').textContent.trim();
      });
      assert.equal(error, '');
      assert.equal(await tab.run(colorsOn), 'magenta,blue,green');

      await click('studio', 'Download my game');
      await press('Enter');
      const folder = scratchFolder();
      writeFileSync(
        `${folder}/mine.html`,
        await tab.run(() =>
          window.until(() => window.downloaded).then(() => window.downloaded.text()),
        ),
      );
      await tab.go(pathToFileURL(`${folder}/mine.html`).href);
      while ((await tab.run(colorsOn)) !== 'magenta,blue,green');
      await tab.run(() => {
        const { play } = HTMLMediaElement.prototype;
        HTMLMediaElement.prototype.play = function () {
          this.onloadedmetadata = () => (window.heard ??= this.duration);
          return play.call(this);
        };
      });
      await press(' ');
      while (!(await tab.run(() => window.heard)));
      assert.equal((await tab.run(() => window.heard)).toFixed(1), '0.1');
    },
  );

  // Typing, checking and playing work the same way in every step, so one step tries an engine.
  const isWhole = engine === 'Chromium' || process.env.EVERYWHERE;
  const lessons = Object.entries(isWhole ? LESSONS : { flap: LESSONS.flap });

  test(
    `in ${engine}, a beginner works through ${isWhole ? 'the tutorial' : 'a step'} from disk, and scores in their own game`,
    { timeout: 600_000 },
    async (context) => {
      const tab = await openTab();
      context.after(() => tab.close());
      const learner = learnerAt(tab);
      await tab.resize(900, 900);
      await tab.go(pathToFileURL(`${ROOT}/dist/tutorial.html`).href);
      await learner.settle();

      for (const [step, [first, words, mend]] of lessons) {
        await learner.write(step, first);
        if (step === 'flap')
          await tab
            .run(whenSaved)
            .then(() => tab.reload())
            .then(learner.settle);
        assert.match(await learner.ask(step, 'Check'), words);
        await tab.run((step) => window.until(() => window.inStep(step, '.see')), step);
        if (step === 'flap') await rewindOwnBug(tab, learner);
        await learner.write(step, first.replace(...mend));
        assert.match(await learner.ask(step, 'Check'), /That is right/);
      }

      await learner.click('loop', 'Download my game');
      await learner.press('Enter');
      const text = await tab.run(() =>
        window.until(() => window.downloaded).then(() => window.downloaded.text()),
      );
      const letters = (source) => source.replace(/\s/g, '');
      for (const [, [first, , mend]] of lessons)
        assert.ok(letters(text).includes(letters(first.replace(...mend))), first);
      await scoreFromDisk(tab, learner, text);
    },
  );
}
