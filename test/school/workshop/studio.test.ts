import { expect } from '@open-wc/testing';
import { STEP_NAMES, STEPS } from '../../../src/entries/workshop.js';
import { givenFile } from '../../../src/school/workshop/files/given.js';
import { bytesOf } from '../../../src/school/workshop/files/decode.js';
import { rendered, until } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { press } from '../../support/input.js';
import { allInside, expectAccessible, inside, use, words } from '../../support/page.js';
import {
  ask,
  edit,
  fileOf,
  library,
  openText,
  whileStorageIsFull,
  pictureAfter,
  play,
  store,
  stored,
  workshopFor,
  useByKey,
} from './support.js';

useDisplay();

async function pictureFile(name, width = 8, height = 8) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d').fillRect(0, 0, width, height);
  return new File([await new Promise((done) => canvas.toBlob(done))], name, { type: 'image/png' });
}
const soundFile = (name) =>
  new File([bytesOf(givenFile('point.wav'))], name, { type: 'audio/wav' });

/** Gives a file to a chooser under Files, and returns what is said. */
async function choose(workshop, file, chooser = '.files ~ .file input') {
  if (!inside(workshop, '.files')) await useByKey(workshop, 'Files');
  const said = () => words(inside(workshop, '.aid [role=status]'));
  const [last, chosen] = [said(), new DataTransfer()];
  chosen.items.add(file);
  Object.assign(inside(workshop, chooser), { files: chosen.files }).dispatchEvent(
    new Event('change'),
  );
  await until(() => said() !== last);
  return said();
}
const namesIn = (workshop) => allInside(workshop, '.files code').map(words);
const recordIn = (text) => JSON.parse(text.match(/id="gap-flight-game">([^<]*)/)[1]);

describe('the studio', () => {
  it("starts from the learner's steps, is kept apart from them, and is then what the download plays", async () => {
    const flap = 'function flap(bird) { bird.velocity = -77 }';
    store('flap', flap);
    const workshop = await workshopFor('studio');
    await edit(workshop, '-77', '-88');
    expect([stored('flap').source, stored('studio').source.includes('-88')]).to.deep.equal([
      flap,
      true,
    ]);
    const game = await play(workshop);
    await press(' ', ' ');
    expect(game.snapshot.velocity).to.equal(-88);
    const { text } = await fileOf(workshop);
    expect(text.split('Your game ends here')[0]).to.contain('-88').and.not.contain('-77');
    await use(workshop, 'Start again from my steps');
    expect(stored('studio').revisions[1].source).to.contain('-88');
  });

  it('says when a pasted function is hidden by an older one', async () => {
    const workshop = await workshopFor('studio');
    await edit(workshop, /^/, 'function draw(ctx) {}\n');
    await until(() => words(inside(workshop, '.result')));
    expect(words(inside(workshop, '.result'))).to.contain('two functions called “draw”');
  });

  it('marks a misspelled file name where it was typed, at Play it', async () => {
    const workshop = await workshopFor('studio');
    await edit(workshop, /^/, "const load = (name) => new Audio(name);\nload('flapp.wav');\n");
    expect(await ask(workshop, 'Play it')).to.match(/^Line 2: There is no file called flapp\.wav/);
    expect(words(inside(workshop, '.underlined'))).to.match(/^load/);
  });

  it('sounds in live play only, and can be muted', async () => {
    const { start } = AudioBufferSourceNode.prototype;
    const heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      heard.push(this.buffer.duration.toFixed(1));
      start.call(this);
    };
    const workshop = await workshopFor('studio');
    const preview = await pictureAfter(workshop, () =>
      edit(
        workshop,
        'game.tick += 1;',
        "$& const name = { 10: 'flap', 20: 'point', 110: 'point', 30: 'crash' }[game.tick]; if (name) new Audio(name + '.wav').play();",
      ),
    );
    display.play(0.5);
    expect(preview.snapshot.tick).to.be.above(110);
    const game = await play(workshop);
    await press(' ');
    display.play(0.15);
    await until(() => heard.length > 0);
    // Tick 20 is passed only by a step, a rewind, and in muted play.
    game.step(10);
    game.seek(15);
    await use(workshop, 'Sound');
    const playOn = async (seconds) => {
      game.resume();
      await until(() => game.snapshot.state === 'running');
      display.play(seconds);
    };
    await playOn(0.1);
    await use(workshop, 'Sound');
    await playOn(0.1);
    await until(() => heard.includes('0.4'));
    AudioBufferSourceNode.prototype.start = start;
    expect(heard).to.deep.equal(['0.1', '0.4']);
  });

  it('repeats music at its volume, until the game pauses or the code stops it', async () => {
    const nodes = AudioBufferSourceNode.prototype;
    const { connect, stop } = nodes;
    const playing = new Map();
    nodes.connect = function (next) {
      playing.set(this, next.gain);
      return connect.call(this, next);
    };
    nodes.stop = function () {
      playing.delete(this);
      stop.call(this);
    };
    const hears = (expected) =>
      until(
        () => [...playing].map(([{ loop }, { value }]) => `${loop} ${value}`).join() === expected,
      );
    try {
      const workshop = await workshopFor('studio');
      await edit(
        workshop,
        /^/,
        "const music = new Audio('crash.wav'); music.loop = true; music.volume = 0.5; music.play();\n",
      );
      await edit(
        workshop,
        'game.tick += 1;',
        '$& if (game.tick === 20) music.volume = 0.25; if (game.tick === 40) music.pause();',
      );
      const game = await play(workshop);
      await press(' ');
      display.play(0.1);
      await hears('true 0.5');
      await press('p');
      await hears('');
      await press('p');
      display.play(0.2);
      await hears('true 0.25');
      display.play(0.2);
      await hears('');
      expect(game.snapshot.state).to.equal('running');
    } finally {
      delete nodes.connect;
      delete nodes.stop;
    }
  });

  it('knows whether a sound is paused or has ended, and runs the callbacks of promises', async () => {
    const workshop = await workshopFor('studio');
    await edit(workshop, /^/, "const music = new Audio('point.wav');\n");
    await edit(
      workshop,
      'game.tick += 1;',
      '$& if (music.paused) { const { ended } = music; music.play().then(() => console.log(game.tick, ended)); }',
    );
    await play(workshop);
    await press(' ');
    display.play(0.4);
    await rendered();
    expect(words(inside(workshop, '.console'))).to.equal('1 false 33 true');
  });

  it('refuses a volume that a browser would refuse', async () => {
    const workshop = await workshopFor('studio');
    await edit(workshop, /^/, "const music = new Audio('flap.wav');\nmusic.volume = 50;\n");
    expect(await ask(workshop, 'Play it')).to.match(/^Line 2: A volume is a number from 0 to 1/);
  });
});

describe("a learner's own files", () => {
  it('get plain names, are scaled down, and are downloaded and opened, even before the code names them', async () => {
    let workshop = await workshopFor('studio');
    expect(await choose(workshop, await pictureFile("Mum's Cat.PNG", 4000, 3000))).to.contain(
      'mum-s-cat.png',
    );
    expect(await choose(workshop, await pictureFile("mum's cat.png"))).to.contain(
      'mum-s-cat-2.png',
    );
    expect(await choose(workshop, soundFile('पक्षी.wav'))).to.contain('पक्षी.wav');
    await expectAccessible(workshop);
    await edit(
      workshop,
      /^/,
      "const cat = new Image(); cat.src = 'mum-s-cat.png'; new Audio('flap.wav');\n",
    );
    const { text } = await fileOf(workshop);
    const { files, givenFiles } = recordIn(text);
    expect([...files, ...givenFiles].map(({ name, size }) => [name, size?.width])).to.deep.equal([
      ['mum-s-cat.png', 640],
      ['mum-s-cat-2.png', 8],
      ['पक्षी.wav', undefined],
      ['flap.wav', undefined],
    ]);

    library.create();
    workshop = await workshopFor('studio');
    await openText(workshop, text.replace(/"id": "/, '$&elsewhere-'), 'It is my own game');
    await use(workshop, 'Files');
    expect(namesIn(workshop).slice(7)).to.deep.equal([
      'mum-s-cat.png',
      'mum-s-cat-2.png',
      'पक्षी.wav',
    ]);
  });

  it('are refused with a reason, and nothing changes', async () => {
    const workshop = await workshopFor('studio');
    const bytes = (count) => [new Uint8Array(count)];
    for (const [file, reason, chooser] of [
      [
        new File(['words'], 'essay.png', { type: 'image/png' }),
        /essay\.png.* not a picture or a sound/,
      ],
      [new File([], 'empty.wav'), /empty\.wav.* not a picture or a sound/],
      [new File(bytes(400_000), 'song.mp3', { type: 'audio/mpeg' }), /300 kB at most/],
      [new File(bytes(31_000_000), 'film.mov'), /over 30 MB/],
      [soundFile('ding.wav'), /is a sound, so it cannot/, '[aria-label="Replace bird.png"]'],
    ])
      expect(await choose(workshop, file, chooser)).to.match(reason);
    expect([namesIn(workshop).length, library.state.work.isEmpty]).to.deep.equal([7, true]);
  });

  it('stay in the page and reach the download while storage is full', async () => {
    const workshop = await workshopFor('studio');
    await edit(workshop, /^/, "new Image().src = 'me.png';\n");
    await whileStorageIsFull(async () => {
      await choose(workshop, await pictureFile('me.png'));
      await until(() => words(inside(workshop, '.result')).includes('storage is full'));
      expect(recordIn((await fileOf(workshop)).text).files).to.have.length(1);
    });
  });

  it('keep their own bytes where the browser spoils a canvas, or are refused if they are too large for that', async () => {
    const workshop = await workshopFor('studio');
    const [small, large] = [
      await pictureFile('small.png'),
      await pictureFile('large.png', 900, 900),
    ];
    const { getImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.getImageData = () => ({ data: [91, 17, 203, 255] });
    try {
      await choose(workshop, small);
      expect(await choose(workshop, large)).to.match(/privacy settings .*large\.png/);
    } finally {
      Object.assign(CanvasRenderingContext2D.prototype, { getImageData });
    }
    const bytes = String.fromCharCode(...new Uint8Array(await small.arrayBuffer()));
    expect(library.state.work.files.map(({ data }) => data)).to.deep.equal([
      `data:image/png;base64,${btoa(bytes)}`,
    ]);
  });

  it('can be brought back after Remove', async () => {
    const workshop = await workshopFor('studio');
    await choose(workshop, await pictureFile('me.png'));
    await use(workshop, 'Remove');
    expect(namesIn(workshop)).not.to.include('me.png');
    await use(workshop, 'Bring it back');
    expect(namesIn(workshop)).to.include('me.png');
  });

  it('are chosen by types that can be read, with the extensions that an iPad needs', async () => {
    const workshop = await workshopFor('studio');
    await use(workshop, 'Files');
    const types = inside(workshop, '.files ~ .file input').accept.split(',');
    expect(types).to.include.members(['image/png', '.mp3', '.wav']).and.not.include('image/*');
  });
});

describe('answers that are held back', () => {
  const hasOurs = (text) => STEP_NAMES.filter((step) => text.includes(STEPS[step].answer));

  it('are not in the studio or the download, and the game still plays', async () => {
    store('fall', 'function fall(bird, dt) { mine(');
    const workshop = await workshopFor('studio', 'answers="never"');
    expect(hasOurs((await fileOf(workshop)).text)).to.deep.equal([]);
    await edit(workshop, 'FLAP_VELOCITY = -180', 'FLAP_VELOCITY = -99');
    expect(hasOurs(stored('studio').source + (await fileOf(workshop)).text)).to.deep.equal([]);
    const game = await play(workshop);
    await press(' ');
    expect(game.snapshot.velocity).to.equal(-99);
  });

  it('are shown under after-check once they are earned', async () => {
    library.editor.recordCheck('flap', 'function flap() { wrong }', false);
    const workshop = await workshopFor('studio', 'answers="after-check"');
    expect(hasOurs((await fileOf(workshop)).text)).to.deep.equal(['flap']);
  });
});
