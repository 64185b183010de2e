import { expect } from '@open-wc/testing';
import { cells, standard } from '../../../src/entries/core.js';
import { clock, rendered } from '../../support/clock.js';
import { flyByKey } from '../../support/flying.js';
import { SCORING_FLIGHTS } from '../../support/flights.mjs';
import { click, press } from '../../support/input.js';
import { find, inside, mount, part, pictureOf, use, words } from '../../support/page.js';

const flap = (world) => ({ ...world, velocity: world.velocity + world.physics.flapVelocity });

describe('<gap-flight> with a rule set of your own', () => {
  it('plays it through every Reset, until the attribute names another', async () => {
    const game = await mount('<gap-flight rules="standard" gravity="200"></gap-flight>');
    const rules = (game.rules = { ...game.ruleSet, flap });
    await click(part(game, 'reset'));
    await press(' ', ' ');
    clock.play(0.1);
    await press(' ');
    expect(game.snapshot).to.include({ velocity: -340, generation: 3 });
    expect([game.rules, game.getAttributeNames()]).to.deep.equal([rules, ['gravity']]);
    game.setAttribute('rules', 'standard');
    expect([game.ruleSet, game.snapshot.generation]).to.deep.equal([standard, 4]);
  });

  it('does not update for a property that is set to what it was, as a template does', async () => {
    const game = await mount('<gap-flight></gap-flight>');
    const values = { rules: { ...standard, flap }, replay: [3, 9], gravity: 300 };
    await Object.assign(game, values).updateComplete;
    expect(Object.assign(game, values).isUpdatePending).to.equal(false);
  });

  it('takes it in a reset too, and refuses half a rule set', async () => {
    const game = await mount('<gap-flight></gap-flight>');
    game.reset({ rules: { ...standard, flap }, replay: [0, 1] });
    game.step(2);
    expect(game.snapshot.velocity).to.equal(-352);
    expect(() => (game.rules = { flap })).to.throw(RangeError, 'rules');
    expect(game.snapshot.tick).to.equal(2);
  });

  it('starts a world of its own shape, which the rules that it was spread from cannot judge', async () => {
    const game = await mount('<gap-flight></gap-flight>');
    game.rules = {
      ...standard,
      ready: () => ({ tick: 0, score: 0, loss: null }),
      start: (world) => world,
      step: (world) => ({ ...world, tick: world.tick + 1 }),
      measure: ({ tick }) => ({ y: tick, velocity: 1, pairs: [] }),
    };
    game.step(3);
    expect(game.snapshot).to.include({ state: 'paused', y: 3 });
  });

  it('keeps the look that it was spread from, and stores no score under that name', async () => {
    const game = await mount('<gap-flight rules="cells" seed="1" remember></gap-flight>');
    const picture = pictureOf(game);
    game.rules = { ...cells };
    await rendered();
    expect(pictureOf(game)).to.equal(picture);
    await flyByKey(game, ' ', SCORING_FLIGHTS.cells.flaps);
    expect([game.highScores, localStorage.length]).to.deep.equal([[3], 0]);
  });

  it('is explained by what it really did, and is not copied as another', async () => {
    const game = await mount(
      '<gap-flight><gap-flight-inspector></gap-flight-inspector></gap-flight>',
    );
    const inspector = find('gap-flight-inspector');
    game.reset({ rules: { ...standard, flap }, replay: [0, 10] });
    game.step(11);
    await rendered();
    expect(words(inside(inspector, '#step'))).to.contain('A flap sets the velocity to −320');
    expect(words(inspector.shadowRoot)).not.to.contain('Show me');

    const step = (world) => ({ ...standard.step(world), y: world.y + 1_000_000 });
    game.reset({ rules: { ...standard, step } });
    game.step(1);
    await rendered();
    await use(inspector, 'Copy as a tag');
    expect(words(inside(inspector, '#step'))).to.contain('y = 112 + 1 = 113');
    expect(words(inside(inspector, '#copy'))).to.contain('set up by a script');
  });
});
