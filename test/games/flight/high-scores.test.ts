import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { syncScores } from '../../../src/games/flight/scores/store.js';
import { clock } from '../../support/clock.js';
import { flyByKey } from '../../support/flying.js';
import { factsOf, mount } from '../../support/page.js';

const KEY = 'gap-flight:cells';
const stored = () => localStorage.getItem(KEY);
const store = (scores) => localStorage.setItem(KEY, JSON.stringify({ version: 1, scores }));
const cells = (attributes = '') =>
  mount(`<gap-flight rules="cells" seed="1" ${attributes}></gap-flight>`);
/** What the scoring flight earns. */
const SCORE = 3;

describe('the high scores of the cells rules', () => {
  const { setItem, getItem } = Storage.prototype;
  beforeEach(() => localStorage.clear());
  afterEach(() => Object.assign(Storage.prototype, { setItem, getItem }));

  it('lists a loss that beats the best, and touches no storage by default', async () => {
    store([50]);
    const game = await cells();
    await flyByKey(game, 'w', []);
    expect(await factsOf(game)).to.include({
      'High scores': 'None yet',
      'This run': 'No new best score',
    });
    for (const standing of ['Counts', 'No new best score']) {
      game.reset();
      await flyByKey(game, 'w');
      expect(await factsOf(game)).to.include({ 'High scores': `${SCORE}`, 'This run': standing });
    }
    expect(JSON.parse(stored()).scores).to.deep.equal([50]);
  });

  it('saves with remember, and opens what was saved whole', async () => {
    await flyByKey(await cells('remember'));
    expect(stored()).to.equal(`{"version":1,"scores":[${SCORE}]}`);
    localStorage.setItem(KEY, '{"version":1,"scores":[30,12,12,9,8,7,6,5,4,3]}');
    expect((await cells('remember')).highScores).to.deep.equal([30, 12, 12, 9, 8, 7, 6, 5, 4, 3]);
  });

  it('merges with what another tab wrote, and keeps the ten greatest', async () => {
    store([1]);
    const game = await cells('remember');
    store([12, 11, 10, 9, 8, 7, 6, 5, 4, 1]);
    await flyByKey(game);
    expect(JSON.parse(stored()).scores).to.deep.equal([12, 11, 10, 9, 8, 7, 6, 5, 4, SCORE]);
  });

  for (const attribute of ['gravity="18.01"', 'start-y="9.01"'])
    it(`does not count a run with ${attribute}, and says so`, async () => {
      const game = await cells(`remember ${attribute}`);
      await flyByKey(game);
      expect([game.snapshot.score, game.highScores, stored()]).to.deep.equal([SCORE, [], null]);
      expect((await factsOf(game))['This run']).to.equal('Tuned, so it does not count');
    });

  const AIDS = {
    replayed: (game) => ((game.replay = [8]), game.start()),
    stepped: (game) => (game.step(1), game.resume()),
    rewound: (game) => (game.start(), game.seek(0), game.resume()),
    slowed: (game) => (
      (game.playbackRate = 0.5),
      game.start(),
      clock.play(0.1),
      (game.playbackRate = 1)
    ),
  };
  for (const [aid, begin] of Object.entries(AIDS)) {
    it(`does not count a run that was ${aid}, and says so`, async () => {
      const game = await cells('remember');
      begin(game);
      game.focus();
      await flyByKey(game);
      expect([game.snapshot.score, game.highScores, stored()]).to.deep.equal([SCORE, [], null]);
      expect((await factsOf(game))['This run']).to.equal(
        `${aid === 'slowed' ? 'Slowed' : 'Replayed'}, so it does not count`,
      );
    });
  }

  it('replaces corrupt data, and leaves a newer version untouched', async () => {
    const newer = '{"version":2,"best":[9]}';
    for (const [before, after] of [
      ['{oops', `{"version":1,"scores":[${SCORE}]}`],
      [newer, newer],
    ]) {
      localStorage.setItem(KEY, before);
      const game = await cells('remember');
      await flyByKey(game);
      expect([game.highScores, stored()]).to.deep.equal([[SCORE], after]);
    }
  });

  for (const method of ['setItem', 'getItem']) {
    it(`plays on when the store refuses ${method}`, async () => {
      Storage.prototype[method] = () => {
        throw new DOMException('Refused');
      };
      const game = await cells('remember');
      await flyByKey(game);
      expect(game.highScores).to.deep.equal([SCORE]);
    });
  }
});

describe('the score store', () => {
  afterEach(() => localStorage.clear());

  it('survives any stored text, and never loses the new score', () => {
    const document = fc.record({
      version: fc.constantFrom(1, 2, '1', null),
      scores: fc.oneof(fc.array(fc.jsonValue()), fc.jsonValue()),
    });
    const property = fc.property(
      fc.oneof(fc.string({ unit: 'binary' }), fc.json(), document.map(JSON.stringify)),
      (text) => {
        localStorage.setItem('gap-flight:cells', text);
        const scores = syncScores('cells', [Number.MAX_SAFE_INTEGER], 10);
        expect(scores[0]).to.equal(Number.MAX_SAFE_INTEGER);
        expect(
          scores.length <= 10 && scores.every((score) => Number.isInteger(score) && score > 0),
        ).to.equal(true);
      },
    );
    fc.assert(property, { seed: 8, numRuns: 500 });
  });

  it('leaves oversized text unread and untouched', () => {
    const text = JSON.stringify({ version: 1, scores: Array(10_000).fill(9) });
    localStorage.setItem('gap-flight:cells', text);
    expect([syncScores('cells', [3], 10), localStorage.getItem('gap-flight:cells')]).to.deep.equal([
      [3],
      text,
    ]);
  });
});
