import { expect } from '@open-wc/testing';
import { STEPS } from '../../src/hosts/workshop.js';
import { rendered, until } from '../support/clock.js';
import { click, type } from '../support/input.js';
import { allInside, control, expectAccessible, find, inside, use, words } from '../support/page.js';
import { ask, changed, claim, codeIn, edit, fileOf, keyOf, reportAfter } from './support.js';
import { store, stored, workshopFor, write } from './support.js';

const RIGHT = 'function flap(b) { b.velocity = -180 }';
const versionsOf = (step) => stored(step).versions.map(({ source }) => source);

async function openText(workshop, text) {
  if (!inside(workshop, 'textarea')) await use(workshop, 'Open, copy or switch');
  Object.assign(inside(workshop, 'textarea'), { value: text }).dispatchEvent(new Event('input'));
  return reportAfter(workshop, () => use(workshop, 'Open this text'));
}

describe("a learner's work", () => {
  it('is saved as it is typed, in version 2 of its format', async () => {
    await write(await workshopFor('flap'), 'mine');
    expect(localStorage.getItem(keyOf('flap'))).to.equal(
      '{"source":"mine","isRight":false,"isSetAside":false,"checks":0,"hasFailed":false,"hasSeenAnswer":false,"hasUsedAnswer":false,"versions":[],"version":2}',
    );
  });

  it('opens whole from version 1, as the first game', async () => {
    localStorage.setItem(
      keyOf('flap'),
      '{"version":1,"source":"now\\n“é”","isRight":true,"previous":"then"}',
    );
    const workshop = await workshopFor('flap');
    await use(workshop, 'Yes, carry on');
    expect([codeIn(workshop), inside(workshop, '.done').hidden]).to.deep.equal(['now\n“é”', false]);
    await use(workshop, 'Earlier versions');
    await use(workshop, 'Bring it back');
    expect(stored('flap').source).to.equal('then');
    expect(stored('flap').versions[0]).to.include({ source: 'now\n“é”', isRight: true });
  });

  it('survives our answer and a new start, one after the other, and a reload', async () => {
    store('flap', 'mine');
    let workshop = await workshopFor('flap');
    await use(workshop, 'Our answer');
    expect(codeIn(workshop)).to.equal('mine');
    await use(workshop, 'Use our answer');
    expect(codeIn(workshop)).to.equal(STEPS.flap.answer);
    await use(workshop, 'Start again');
    expect(codeIn(workshop)).to.equal(STEPS.flap.starter);
    workshop = await workshopFor('flap');
    await use(workshop, 'Earlier versions');
    expect(words(inside(workshop, '.aid pre'))).to.equal('mine');
    await use(workshop, 'Bring it back');
    expect(codeIn(workshop)).to.equal('mine');
  });

  it('is kept when all of it is selected and typed over', async () => {
    const workshop = await workshopFor('flap');
    await write(workshop, RIGHT);
    await write(workshop, 'x');
    expect(versionsOf('flap')).to.deep.equal([RIGHT]);
  });

  it("keeps a step's helper in view after that step is edited, and while it is broken", async () => {
    store('flap', 'function flap(bird) { bird.velocity = speed() }');
    const helper = 'function speed() { return -180 }\n';
    for (const fall of [
      `${helper}${STEPS.fall.answer}\n// A comment.`,
      `${helper}function fall( {`,
    ]) {
      store('fall', fall);
      expect(await ask(await workshopFor('flap'), 'Check')).to.contain('That is right');
    }
  });

  it('follows another tab, and keeps what that tab wrote', async () => {
    claim();
    const workshop = await workshopFor('flap');
    const elsewhere = find('iframe').contentWindow.localStorage;
    for (const step of ['flap', 'fall'])
      elsewhere.setItem(keyOf(step), '{"version":2,"source":"theirs"}');
    await until(() => codeIn(workshop) === 'theirs');
    await write(workshop, 'mine');
    expect([stored('flap').source, versionsOf('flap'), stored('fall').source]).to.deep.equal([
      'mine',
      ['theirs'],
      'theirs',
    ]);
  });

  it('of a newer version is left alone, and it says so', async () => {
    const key = 'gap-flight:workshop/newer:score';
    localStorage.setItem(key, '{"version":3}');
    const workshop = await workshopFor('score', 'project="newer"');
    await write(workshop, 'mine');
    expect([codeIn(workshop), localStorage.getItem(key)]).to.deep.equal(['mine', '{"version":3}']);
    expect(words(inside(workshop, '.result'))).to.contain('newer workshop');
  });

  it('stays in the page while storage is full, which it says, and is saved once it is not', async () => {
    const workshop = await workshopFor('loop');
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    await write(workshop, 'mine').finally(() => Object.assign(Storage.prototype, { setItem }));
    expect([codeIn(workshop), stored('loop')]).to.deep.equal(['mine', null]);
    expect(words(inside(workshop, '.result'))).to.contain('storage is full');
    await write(workshop, 'more');
    expect([stored('loop').source, words(inside(workshop, '.result'))]).to.deep.equal(['more', '']);
  });
});

describe('the games in a browser', () => {
  it("ask a second pupil whose this is, take no typing meanwhile, and keep the first pupil's", async () => {
    let workshop = await workshopFor('flap');
    await write(workshop, 'by Ana');
    await use(workshop, 'Whose game');
    await type('Ana');
    sessionStorage.clear();

    workshop = await workshopFor('flap');
    expect(words(inside(workshop, '.claim'))).to.contain('the game “Ana”');
    await expectAccessible(workshop);
    await click(inside(workshop, '.cm-gutters'));
    await type('zzz');
    await use(workshop, 'No, start my own');
    expect(codeIn(workshop)).to.equal(STEPS.flap.starter);
    await write(workshop, 'by Ben');
    await use(workshop, 'Open, copy or switch');
    await use(workshop, 'Open “Ana”');
    expect([codeIn(workshop), control(workshop, 'Whose game').value]).to.deep.equal([
      'by Ana',
      'Ana',
    ]);

    await use(workshop, 'Delete');
    expect(JSON.stringify(localStorage)).to.contain('by Ben');
    await use(workshop, 'Yes, delete it');
    expect(JSON.stringify(localStorage)).to.contain('by Ana').and.not.contain('by Ben');
  });

  it('are apart for each project', async () => {
    await write(await workshopFor('flap', 'project="Year 9"'), 'mine');
    expect(codeIn(await workshopFor('flap'))).to.equal(STEPS.flap.starter);
    expect(codeIn(await workshopFor('flap', 'project=" year 9"'))).to.equal('mine');
  });
});

describe('the game as a file', () => {
  it('has their own flap, keeps a broken drawing, and names the steps that are ours', async () => {
    store('flap', changed('flap', 'FLAP_VELOCITY', '-220'));
    store('draw', changed('draw', 'orange', 'teal').slice(0, -1));
    const { text, report } = await fileOf(await workshopFor('flap'));
    const [page, record] = text.split('type="application/json"');
    expect(page).to.contain('velocity = -220').and.not.contain('teal');
    expect(record).to.contain('teal');
    for (const said of [page, report])
      expect(said).to.match(/Draw code cannot run.*never closed.*It is kept.*Fall, Keys,/);
  });

  it('keeps code that never ends, in a step or the studio, and does not run it', async () => {
    const endless = changed('loop', 'game.owed -= STEP;', '/* forgotten */');
    store('loop', endless);
    store('flap', changed('flap', 'FLAP_VELOCITY', '-220'));
    const workshop = await workshopFor('studio');
    await edit(workshop, /^/, '// Mine.\n');
    const { text, report } = await fileOf(workshop);
    const [page, record] = text.split('type="application/json"');
    expect(page).to.contain('velocity = -220').and.not.contain('forgotten');
    expect(record).to.contain('forgotten').and.contain('// Mine.');
    expect(report).to.match(/^Your Studio code would freeze.*Your Loop code would freeze/);
  });

  it('is said to hold all the work, until there is more', async () => {
    const workshop = await workshopFor('flap');
    const safety = () => words(inside(workshop, '.safety')).slice(0, 14);
    const seen = [safety()];
    for (const act of [
      () => write(workshop, 'a'),
      () => fileOf(workshop),
      () => write(workshop, 'b'),
    ]) {
      await act();
      seen.push(safety());
    }
    expect(seen).to.deep.equal(['', 'Your latest wo', 'All of your wo', 'Your latest wo']);
  });

  it('can be copied as text and pasted back, as a game of its own', async () => {
    store('flap', 'then');
    const workshop = await workshopFor('flap');
    const { text } = await fileOf(workshop);
    await write(workshop, 'now');
    expect(await openText(workshop, text)).to.match(/^Opened/);
    await rendered();
    expect([codeIn(workshop), stored('flap').source]).to.deep.equal(['then', 'now']);
    expect(allInside(workshop, '.menu li')).to.have.length(1);
  });

  it('is refused if it is not ours, and nothing changes', async () => {
    store('flap', 'mine');
    const workshop = await workshopFor('flap');
    const before = JSON.stringify(localStorage);
    expect(await openText(workshop, '<script>window.hasRun = true</script>')).to.contain(
      'not a game from this workshop',
    );
    expect([JSON.stringify(localStorage), window.hasRun]).to.deep.equal([before, undefined]);
  });
});
