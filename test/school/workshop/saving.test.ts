import { expect } from '@open-wc/testing';
import { STEPS } from '../../../src/entries/workshop.js';
import { rendered, until } from '../../support/clock.js';
import { useDisplay } from '../../support/display.js';
import { inside, use, words } from '../../support/page.js';
import { ask, changed, codeIn, edit, fileOf, library, openText, reportAfter } from './support.js';
import { store, stored, whileStorageIsFull, workshopFor, write } from './support.js';

useDisplay();

const RIGHT = 'function flap(b) { b.velocity = -180 }';
const versionsOf = (step) =>
  stored(step)
    .revisions.slice(1)
    .map(({ source }) => source);

describe("a learner's work", () => {
  it('survives our answer and a new start, one after the other', async () => {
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

  it('counts our answer as ours when it is pasted after a look at it', async () => {
    const workshop = await workshopFor('flap');
    await use(workshop, 'Our answer');
    await edit(workshop, /[^]+/, STEPS.flap.answer);
    await ask(workshop, 'Check');
    expect(words(inside(workshop, '.done'))).to.equal('Our answer');
  });

  it('takes no text that is too long to keep, and says so until the next edit', async () => {
    store('flap', 'mine');
    const workshop = await workshopFor('flap');
    await edit(workshop, /$/, `'data:image/png;base64,${'A'.repeat(400_000)}'`);
    expect([codeIn(workshop), stored('flap').source]).to.deep.equal(['mine', 'mine']);
    expect(words(inside(workshop, '.result'))).to.match(/^That was not put in.*“Files”/);
    await write(workshop, 'more');
    expect(words(inside(workshop, '.result'))).to.equal('');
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

  it('stays in the page while storage is full, which it says, and is saved once it is not', async () => {
    const workshop = await workshopFor('loop');
    const said = () => words(inside(workshop, '.result'));
    await whileStorageIsFull(async () => {
      await write(workshop, 'mine');
      await until(() => said().includes('storage is full'));
    });
    expect(codeIn(workshop)).to.equal('mine');
    await write(workshop, 'more');
    await until(() => said() === '');
  });
});

describe('the games in a browser', () => {
  it("show the next pupil none of the last one's messages or copied text", async () => {
    store('flap', 'mine');
    const workshop = await workshopFor('flap');
    await fileOf(workshop);
    await use(workshop, 'New game');
    expect([words(inside(workshop, '.report')), inside(workshop, 'textarea').value]).to.deep.equal([
      '',
      '',
    ]);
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

  it('is not called downloaded when it was only copied', async () => {
    const workshop = await workshopFor('flap');
    await write(workshop, 'a');
    await fileOf(workshop);
    expect(words(inside(workshop, '.safety'))).to.match(/^Your latest work is not downloaded/);
  });

  it('opens when it is pasted or dropped into the editor, and does not become code', async () => {
    store('flap', 'then');
    const workshop = await workshopFor('flap');
    const { text } = await fileOf(workshop);
    const drop = () => {
      const dataTransfer = { files: [new File([text], 'mine.html')], getData: () => '' };
      inside(workshop, '.cm-content').dispatchEvent(
        Object.assign(new Event('drop', { bubbles: true }), { dataTransfer }),
      );
    };
    for (const act of [() => edit(workshop, /[^]+/, () => text), drop]) {
      library.create();
      await rendered();
      await act();
      await until(() => inside(workshop, '.question'));
      const report = await reportAfter(workshop, () => use(workshop, 'It is my own game'));
      expect(report).to.match(/^Opened/);
      expect(codeIn(workshop)).to.equal('then');
    }
  });

  it('says which steps it has changed, and where the other text is', async () => {
    store('flap', 'then');
    store('fall', 'function fall() { falling() }');
    const workshop = await workshopFor('flap');
    const { text } = await fileOf(workshop);
    store('flap', 'now');
    expect(await openText(workshop, text)).to.match(
      /No step has changed\. This browser had later code for Flap/,
    );
    expect(await openText(workshop, text.replace('falling', 'diving'))).to.match(
      /brought the code for Fall\. What you had in Fall is under “Earlier versions”/,
    );
  });

  it('is reported on even after a page translator has replaced the last report', async () => {
    const workshop = await workshopFor('flap');
    await openText(workshop, '');
    const texts = document.createTreeWalker(inside(workshop, '.report'), NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.trim());
    texts.currentNode.replaceWith(
      Object.assign(document.createElement('font'), { textContent: 'Vacío' }),
    );
    expect(await openText(workshop, 'words')).to.match(/^This is not a game/);
  });

  it('is refused if it is not ours, and nothing changes', async () => {
    store('flap', 'mine');
    const workshop = await workshopFor('flap');
    const before = library.game;
    expect(await openText(workshop, '<script>window.hasRun = true</script>')).to.contain(
      'not a game from this workshop',
    );
    expect([library.game, window.hasRun]).to.deep.equal([before, undefined]);
  });
});
