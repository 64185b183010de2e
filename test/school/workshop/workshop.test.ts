import { expect } from '@open-wc/testing';
import { STEPS } from '../../../src/entries/workshop.js';
import { rendered } from '../../support/clock.js';
import { useDisplay } from '../../support/display.js';
import { chord, click, press, resize, type } from '../../support/input.js';
import {
  allInside,
  control,
  expectAccessible,
  expectNoSidewaysScroll,
  find,
  inside,
  mount,
  part,
  record,
  use,
  words,
} from '../../support/page.js';
import { ask, codeIn, library, play, store, stored, verdictAfter, write } from './support.js';

useDisplay();

const FLAP = '<gap-flight-workshop step="flap"></gap-flight-workshop>';
const ALL = '<gap-flight-workshop></gap-flight-workshop>';
const ADDS = 'function flap(b) { b.velocity += -180 }';

describe('<gap-flight-workshop>', () => {
  it('names a mistake with its case, and leads on once it is mended', async () => {
    store('draw', STEPS.draw.answer, true);
    store('fall', STEPS.fall.answer, true);
    const workshop = await mount(ALL);
    expect(words(inside(workshop, '#title'))).to.match(/^Step 3 of 9: Flap/);
    await write(workshop, ADDS);
    expect(await ask(workshop, 'Check')).to.match(/^Not yet\. Your flap adds.*-100.*-280.*-180$/);
    await write(workshop, ADDS.replace('+', ''));
    expect(await verdictAfter(workshop, () => chord('Control', 'Enter'))).to.contain(
      'That is right.',
    );
    expect(words(inside(workshop, '.footer'))).to.contain("3 of the game's 9");
    await use(workshop, 'Next step');
    expect([codeIn(workshop), workshop.shadowRoot.activeElement.id]).to.deep.equal([
      STEPS.keys.starter,
      'title',
    ]);
  });

  it('takes back a right verdict when the code changes', async () => {
    store('flap', STEPS.flap.answer);
    const workshop = await mount(FLAP);
    await ask(workshop, 'Check');
    await write(workshop, 'x');
    expect([part(workshop, 'verdict'), stored('flap').status]).to.deep.equal([null, 'started']);
  });

  it('underlines the line of an error, and keeps the draft through an endless loop', async () => {
    const source = 'function flap(bird) {\n  while (true) {}\n}';
    store('flap', source);
    const workshop = await mount(FLAP);
    expect(await ask(workshop, 'Check')).to.match(/^Line 2: This loop ran for too long/);
    expect(
      allInside(workshop, '.underlined')
        .map(({ textContent }) => textContent)
        .join(''),
    ).to.equal('while (true) {}');
    expect([inside(workshop, 'gap-flight'), stored('flap').source]).to.deep.equal([null, source]);
  });

  it('shows console.log as text, within a limit, and runs nothing until asked', async () => {
    store('flap', 'for (let i = 0; i < 999; i++) console.log("<b>" + i);\nfunction flap() {}');
    const workshop = await mount(FLAP);
    expect(inside(workshop, '.console')).to.equal(null);
    await ask(workshop, 'Check');
    expect(inside(workshop, '.console').textContent.trim().split('\n'))
      .to.have.length(100)
      .and.include('<b>0');
    expect(words(inside(workshop, '#console'))).to.contain('first 100 lines');
  });

  it("puts an author's words in place of ours, and names a step that does not exist", async () => {
    const workshop = await mount('<gap-flight-workshop step=" Flap">Jump!</gap-flight-workshop>');
    expect(words(workshop.shadowRoot))
      .to.contain('Your turn: Flap')
      .and.not.contain('Make the bird');
    workshop.innerHTML = '<p slot="fallback">Needs a script.</p>';
    await rendered();
    expect(words(workshop.shadowRoot)).to.contain('Make the bird');
    workshop.step = 'jump';
    await rendered();
    expect(words(part(workshop, 'notice'))).to.match(/jump.*one of draw, fall/);
  });

  it('offers our answer at once, after a failed attempt, or never', async () => {
    const isOffered = (workshop) =>
      allInside(workshop, 'button').some((each) => words(each) === 'Our answer');
    const seen = [];
    for (const answers of ['always', 'after-check', 'never']) {
      library.create();
      const workshop = await mount(FLAP.replace('>', ` answers="${answers}">`));
      await ask(workshop, 'Check');
      const before = isOffered(workshop);
      await write(workshop, ADDS);
      await ask(workshop, 'Check');
      seen.push([before, isOffered(workshop)]);
    }
    expect(seen).to.deep.equal([
      [true, true],
      [false, true],
      [false, false],
    ]);
  });

  it('counts our answers apart, tells the page of each check, and can go without its footer', async () => {
    store('fall', STEPS.fall.answer, true);
    const workshop = await mount(FLAP);
    const checks = record(document, 'gap-flight-check');
    await use(workshop, 'Our answer');
    await use(workshop, 'Use our answer');
    await ask(workshop, 'Check');
    expect(words(inside(workshop, '.footer'))).to.contain(
      "1 of the game's 9 steps yourself, and taken our answer for 1",
    );
    expect(checks.map(({ detail }) => [detail.step, detail.result.verdict])).to.deep.equal([
      ['flap', 'right'],
    ]);
    workshop.setAttribute('footer', 'off');
    await rendered();
    expect(inside(workshop, '.footer')).to.equal(null);
  });

  it('marks the very place of a slip', async () => {
    store('flap', ADDS);
    const workshop = await mount(FLAP);
    await ask(workshop, 'Check');
    expect(allInside(workshop, '.underlined').map(words)).to.deep.equal(['+=']);
  });

  it('shares one program with the others on its page', async () => {
    const workshop = await mount(FLAP + ALL);
    await use(workshop.nextElementSibling, 'Flap');
    await write(workshop, ADDS);
    expect(codeIn(workshop.nextElementSibling)).to.equal(ADDS);
  });

  it('lets Tab out of the editor, and keeps what is typed from the page', async () => {
    const workshop = await mount(FLAP);
    await write(workshop, 'a');
    const heard = record(document, 'keydown');
    await press('s', ' ', 'ArrowLeft', 'Tab');
    expect(heard.map(({ key }) => key)).to.deep.equal(['Tab']);
    expect(workshop.shadowRoot.activeElement).to.equal(control(workshop, 'Check'));
  });

  it('brings a hint, a verdict with its flight, and a whole game into view on a short screen', async () => {
    await resize(900, 600);
    store('flap', ADDS);
    const spacer = '<div style="height: 900px"></div>';
    const workshop = await mount(spacer + FLAP + spacer);
    const isInView = (node) => {
      const { top, bottom } = node.getBoundingClientRect();
      return top > -1 && bottom < innerHeight + 1;
    };
    await use(workshop, 'Hint');
    await rendered();
    const seen = [isInView(inside(workshop, '.aid'))];
    await ask(workshop, 'Check');
    seen.push(isInView(part(workshop, 'verdict')), isInView(inside(workshop, '.see')));
    await play(workshop);
    seen.push(
      ...['field', 'controls'].map((name) => isInView(part(inside(workshop, '.play'), name))),
    );
    await resize(900, 900);
    expect(seen).to.deep.equal([true, true, true, true, true]);
  });

  it('can undo typing after a visit to another step', async () => {
    const workshop = await mount(ALL);
    await click(inside(workshop, '.cm-line:nth-child(3)'));
    await type('mine');
    for (const tab of ['Fall', 'Draw']) await use(workshop, tab);
    await click(inside(workshop, '.cm-line:nth-child(3)'));
    expect(codeIn(workshop)).to.contain('mine');
    await chord('Control', 'z');
    expect(codeIn(workshop)).to.equal(STEPS.draw.starter);
  });

  it('goes on working after it is moved', async () => {
    const workshop = await mount(`${FLAP}<section></section>`);
    await write(workshop, ADDS);
    find('section').append(workshop);
    await rendered();
    expect([allInside(workshop, '.cm-editor').length, codeIn(workshop)]).to.deep.equal([1, ADDS]);
    expect(await ask(workshop, 'Check')).to.contain('adds');
  });

  for (const colors of ['color: #111; background: #fff', 'color: #eee; background: #111']) {
    it(`fits 360 px and passes axe, with ${colors}`, async () => {
      await resize(500, 900);
      store('draw', STEPS.draw.answer.replace('fillText', 'fillRect(0, 0, 0, 0); console.log'));
      const workshop = await mount(`<div style="width: 336px; ${colors}">${ALL}</div>`);
      await use(workshop, 'Our answer');
      await use(workshop, 'More');
      for (const act of [() => ask(workshop, 'Check'), () => play(workshop)]) {
        await act();
        part(workshop, 'verdict')
          ?.getAnimations()
          .forEach((animation) => animation.finish());
        expectNoSidewaysScroll(workshop);
        await expectAccessible(workshop);
      }
      await resize(900, 900);
    });
  }
});
