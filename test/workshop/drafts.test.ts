import { expect } from '@open-wc/testing';
import { STEPS } from '../../src/hosts/workshop.js';
import { until } from '../support/clock.js';
import { find, inside, mount, use, words } from '../support/page.js';
import { codeIn, keyOf, store, stored, write } from './support.js';

const workshopFor = (step) =>
  mount(`<gap-flight-workshop step="${step}"></gap-flight-workshop><iframe></iframe>`);

describe("a workshop's drafts", () => {
  it('are saved as they are typed, in version 1 of their format', async () => {
    await write(await workshopFor('flap'), 'mine');
    expect(localStorage.getItem(keyOf('flap'))).to.equal(
      '{"version":1,"source":"mine","isRight":false,"previous":null}',
    );
  });

  it('open whole from version 1', async () => {
    localStorage.setItem(
      keyOf('flap'),
      '{"version":1,"source":"now\\n“é”","isRight":true,"previous":"then"}',
    );
    const workshop = await workshopFor('flap');
    expect([codeIn(workshop), inside(workshop, '.done').hidden]).to.deep.equal(['now\n“é”', false]);
    await use(workshop, 'Bring it back');
    expect(stored('flap')).to.include({ source: 'then', previous: 'now\n“é”' });
  });

  it('survive our answer and a new start, one after the other', async () => {
    store('flap', 'mine');
    let workshop = await workshopFor('flap');
    await use(workshop, 'Our answer');
    expect(codeIn(workshop)).to.equal('mine');
    await use(workshop, 'Use our answer');
    expect(codeIn(workshop)).to.equal(STEPS.flap.answer);
    await use(workshop, 'Start again');
    expect(codeIn(workshop)).to.equal(STEPS.flap.starter);
    workshop = await workshopFor('flap');
    await use(workshop, 'Bring it back');
    expect([codeIn(workshop), stored('flap').previous]).to.deep.equal(['mine', null]);
  });

  it('follow another tab, and overwrite none of its steps', async () => {
    const workshop = await workshopFor('flap');
    const elsewhere = find('iframe').contentWindow.localStorage;
    for (const step of ['flap', 'fall'])
      elsewhere.setItem(keyOf(step), '{"version":1,"source":"theirs"}');
    await until(() => codeIn(workshop) === 'theirs');
    await write(workshop, 'mine');
    expect([stored('flap').source, stored('fall').source]).to.deep.equal(['mine', 'theirs']);
  });

  it('of a newer version are left alone, and it says so', async () => {
    localStorage.setItem(keyOf('score'), '{"version":2}');
    const workshop = await workshopFor('score');
    await write(workshop, 'mine');
    expect([codeIn(workshop), stored('score')]).to.deep.equal(['mine', { version: 2 }]);
    expect(words(inside(workshop, '.result'))).to.contain('newer workshop');
  });

  it('stay in the page while storage is refused, which it says, and are saved once it is not', async () => {
    const workshop = await workshopFor('loop');
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    await write(workshop, 'mine').finally(() => Object.assign(Storage.prototype, { setItem }));
    expect([codeIn(workshop), stored('loop')]).to.deep.equal(['mine', null]);
    expect(words(inside(workshop, '.result'))).to.contain('will not save your draft');
    await write(workshop, 'more');
    expect([stored('loop').source, words(inside(workshop, '.result'))]).to.deep.equal(['more', '']);
  });
});
