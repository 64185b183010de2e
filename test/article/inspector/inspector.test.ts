import { expect } from '@open-wc/testing';
import { clock, rendered, until } from '../../support/clock.js';
import { flyByKey } from '../../support/flying.js';
import { click, press } from '../../support/input.js';
import {
  allInside,
  control,
  expectAccessible,
  expectNoSidewaysScroll,
  find,
  focused,
  inside,
  mount,
  part,
  record,
  use,
  words,
} from '../../support/page.js';

const CLIP = 'replay="29 123 217 309 379"';

describe('<gap-flight-inspector>', () => {
  let game;
  let inspector;

  async function inspect(attributes, width = 860) {
    game = await mount(
      `<div style="width: ${width}px"><gap-flight ${attributes}><gap-flight-inspector slot="reading"></gap-flight-inspector></gap-flight></div>`,
    );
    inspector = find('gap-flight-inspector');
  }

  const textOf = (selector) => words(inside(inspector, selector));
  const searched = () => until(() => /last chance|gave up|No flaps/.test(textOf('#loss')));

  async function pressOn(name, ...keys) {
    control(inspector, name).focus();
    await press(...keys);
    await rendered();
  }

  it('finds its game by id, even one that comes later, and says when there is none', async () => {
    inspector = await mount('<gap-flight-inspector for="late"></gap-flight-inspector>');
    expect(words(part(inspector, 'notice'))).to.contain('for="late"');
    inspector.insertAdjacentHTML('afterend', '<gap-flight id="late" at="12"></gap-flight>');
    await rendered();
    expect(control(inspector, 'Timeline').value).to.equal('12');
  });

  it('marks flaps, points and the loss on a timeline that rewinds by keyboard', async () => {
    await inspect('');
    await flyByKey(game);
    const lost = game.snapshot;
    await pressOn('Timeline', 'Home', 'ArrowRight');
    expect(game.snapshot).to.include({ state: 'paused', tick: 1 });
    expect(textOf('.legend')).to.equal(`5 flaps 1 point lost at tick ${lost.tick}`);
    expect(
      allInside(inspector, '.marks path').map(
        (path) => path.getAttribute('d').split('M').length - 1,
      ),
    ).to.deep.equal([5, 1, 1]);
    await pressOn('Timeline', 'End');
    expect(game.snapshot).to.deep.equal(lost);
  });

  it('steps back and forward, and shows the arithmetic of the step', async () => {
    await inspect('replay="0 20" at="20"');
    await pressOn('Step forward', 'Enter');
    expect(textOf('#step'))
      .to.contain('from tick 20 to 21')
      .and.contain('A flap sets the velocity to −180');
    expect(textOf('#step'))
      .to.contain('y = 84 − 1.8 + 0.02 = 82.22')
      .and.contain('v = −180 + 4 = −176');
    await pressOn('Step back', 'Enter', 'Enter');
    expect(game.snapshot.tick).to.equal(19);
  });

  for (const [rules, sum] of [
    ['per-frame', 'v = 0.35 + 0.35 = 0.7'],
    ['fixed-point', 'height = 3061 − 70 = 2991, drawn at 186'],
    ['cells', 'y = 9 + 0.6 × 1/30 = 9.02'],
  ]) {
    it(`shows the ${rules} arithmetic, its own tunings, and no rescue`, async () => {
      await inspect(`rules="${rules}" at="2"`);
      expect(textOf('#step')).to.contain(sum);
      expect(words(inspector.shadowRoot))
        .to.match(/Gravity \(\w+\/(tick|s)²\)/)
        .and.not.match(/Show me|Spawn interval/);
    });
  }

  it('plots the flight against the gaps', async () => {
    await inspect(`${CLIP} at="417"`);
    const [upper, lower] = allInside(inspector, 'svg[role=img] rect').map((rect) => rect.getBBox());
    const ribbon = inside(inspector, 'polygon').getBBox();
    expect(ribbon.y).to.be.closeTo(upper.y + upper.height, 2);
    expect(ribbon.x + ribbon.width).to.be.closeTo(lower.x + lower.width, 1);
  });

  it('takes over from any tick, dropping the flaps ahead, and waits for the first press', async () => {
    await inspect(`${CLIP} at="418"`);
    game.seek(200);
    await use(inspector, 'Take over');
    clock.play(2);
    expect(game.snapshot).to.include({ state: 'paused', tick: 200 });
    await press(' ');
    expect([game.snapshot.state, game.flaps, focused(game)]).to.deep.equal([
      'running',
      [29, 123, 200],
      'flap',
    ]);
  });

  it('puts a loss into words, between two ticks or at one', async () => {
    await inspect(`${CLIP} at="418"`);
    expect(textOf('#loss')).to.contain(
      "by the gap rule: the flyer grazed the upper block of pair 1, with its top 0.01959 px above the gap's edge. It happened between ticks 417 and 418.",
    );
    await inspect('at="75"');
    expect(textOf('#loss')).to.contain(
      "by the border rule: the flyer's bottom went 0.5 px below the floor. The contact shows at tick 75 itself",
    );
  });

  it('measures a hit on the face of a block by the overlap that can be seen', async () => {
    await inspect('replay="9 61 145 232 319" at="500"');
    expect(textOf('#loss')).to.contain(
      'overlaps the upper block of pair 1 by 0.1 px across and 16 px down.',
    );
    expect(game.snapshot.loss.depth).to.be.closeTo(58.1, 0.05);
  });

  it('speaks only of what the reader asked of it', async () => {
    const spoken = () => allInside(inspector, '[role=status], [aria-live]').map(words).join('');
    await inspect('');
    expect(spoken()).to.equal('');
    game.step(100);
    await searched();
    expect(spoken()).to.equal('');
  });

  it('plays the rescue to the point, in view, and can bring the loss back', async () => {
    await inspect(`${CLIP} at="418"`, 360);
    const lost = game.snapshot;
    await searched();
    expect(textOf('#loss')).to.contain('The last chance was tick 379');
    control(inspector, 'Show me').scrollIntoView();
    await pressOn('Show me', 'Enter');
    expect(part(game, 'field').getBoundingClientRect().top).to.be.at.least(-1);
    clock.play(5, 10);
    expect(game.snapshot).to.include({ state: 'paused', score: 1 });
    await rendered();
    expect(textOf('#loss [role=status]')).to.match(/^The rescue got through.*a score of 1\.$/);
    game.seek(400);
    game.resume();
    clock.play(5, 10);
    expect(game.snapshot, 'after a rewind').to.include({ state: 'paused', score: 1 });
    await pressOn('Back to the loss', 'Enter');
    expect([game.snapshot, game.replay]).to.deep.equal([lost, game.flaps]);
  });

  it('takes no Space for a flap in the rescue, and keeps the loss while the reader flies on', async () => {
    await inspect('at="75"');
    await searched();
    const lost = game.snapshot;
    const flaps = record(game, 'gap-flight-flap');
    await use(inspector, 'Show me');
    await press(' ');
    expect(flaps).to.have.length(0);
    await click(part(game, 'field'));
    await rendered();
    expect([game.snapshot.state, textOf('#loss')]).to.satisfy(
      ([state, why]) => state === 'running' && why.includes('Nothing is lost'),
    );
    clock.play(0.2);
    await use(inspector, 'Back to the loss');
    expect([game.snapshot, game.flaps]).to.deep.equal([lost, []]);
  });

  it('goes back to the second loss, once the reader has taken over and lost again', async () => {
    await inspect('at="75"');
    await searched();
    await use(inspector, 'Show me');
    await use(inspector, 'Take over');
    await press(' ');
    clock.play(3);
    await searched();
    const second = [game.snapshot, game.flaps];
    expect(game.flaps).to.have.length(1);
    for (const away of ['Step back', 'Show me']) {
      await use(inspector, away);
      await use(inspector, 'Back to the loss');
      expect([game.snapshot, game.flaps]).to.deep.equal(second);
      await searched();
    }
  });

  it('pauses and resumes a rescue with P, which the page does not hear', async () => {
    await inspect('at="75"');
    await searched();
    await use(inspector, 'Show me');
    const heard = record(document, 'keydown');
    const states = [];
    for (const key of ['p', 'p', 'Escape']) states.push((await press(key), game.snapshot.state));
    expect([states, heard]).to.deep.equal([['paused', 'running', 'paused'], []]);
  });

  it('still shows the rescue after it has been moved', async () => {
    await inspect('at="75"');
    await searched();
    game.append(inspector);
    await inspector.updateComplete;
    await searched();
    await use(inspector, 'Show me');
    expect(game.snapshot.state).to.equal('running');
  });

  it('says so when no rescue exists', async () => {
    await inspect('gap-height="16" at="75"');
    await searched();
    expect(textOf('#loss')).to.contain('No flaps at all');
    expect(control(inspector, 'Show me').getAttribute('aria-disabled')).to.equal('true');
  });

  it("tunes the game with five sliders, and restores the author's values", async () => {
    await inspect('gravity="300"');
    for (const slider of allInside(inspector, '#tuning label'))
      await pressOn(words(slider), 'ArrowRight');
    expect(game.options).to.include({
      gravity: 310,
      flapVelocity: -175,
      pairSpeed: 75,
      gapHeight: 82,
      spawnInterval: 2.5,
    });
    await use(inspector, 'Restore the tuning');
    expect([game.getAttributeNames(), game.gravity]).to.deep.equal([['gravity'], 300]);
  });

  it("gives a figure's reader a flight of their own at each slider", async () => {
    await inspect(`${CLIP} at="417"`);
    await pressOn('Gravity (px/s²)', 'ArrowRight');
    expect([game.snapshot.state, game.flaps, game.gravity]).to.deep.equal(['ready', [], 410]);
  });

  it('shows only the parts that it is asked for', async () => {
    await inspect('at="75"');
    inspector.only = 'timeline loss';
    await inspector.updateComplete;
    const parts = allInside(inspector, '#timeline, svg[role=img], #loss, #step, #tuning, #copy');
    expect(parts.map(({ id }) => id)).to.deep.equal(['timeline', 'loss']);
  });

  it('explains a staged game, rescues one with gaps, and keeps those gaps in the field', async () => {
    await inspect('stages="fall pairs" at="75"');
    expect(textOf('#step')).to.match(
      /y = 221\.52 \+ 2\.48 = 224.*2\. Collide This game leaves that rule out/,
    );
    await inspect('gaps="60 180" at="75"');
    await searched();
    await use(inspector, 'Show me');
    clock.play(6, 10);
    expect(game.snapshot.score).to.equal(1);
    control(inspector, 'Gap height (px)').focus();
    await press('End');
    expect([game.gapHeight, game.gaps]).to.deep.equal([120, [60, 180]]);
  });

  it('copies every attribute of a figure', async () => {
    const attributes =
      'stages="fall flap pairs" gaps="random" seed="7" replay="5" at="9" until="99" data-controls="compact" look="scenic" flyer-src="data:,"';
    await inspect(attributes);
    await use(inspector, 'Copy as a tag');
    await until(() => inside(inspector, 'textarea').value);
    expect(inside(inspector, 'textarea').value).to.equal(`<gap-flight ${attributes}></gap-flight>`);
  });

  it('offers a link only to a known page, whose own query and fragment it keeps', async () => {
    await inspect('replay="29" at="40"');
    expect(textOf('#copy')).not.to.contain('Copy as a link');
    inspector.playUrl = 'https://example.com/play?theme=dark&gravity=1#top';
    await inspector.updateComplete;
    await use(inspector, 'Copy as a link');
    await until(() => inside(inspector, 'textarea').value);
    expect(inside(inspector, 'textarea').value).to.equal(
      'https://example.com/play?theme=dark&replay=29&at=40&inspector=true#top',
    );
    await import('../../../src/locales/es.js');
    game.lang = 'es';
    await rendered();
    allInside(inspector, '#copy button')[1].click();
    await until(() => inside(inspector, 'textarea').value.includes('&lang=es'));
  });

  for (const attributes of [
    'flap-velocity="-175"',
    'rules="per-frame"',
    'rules="fixed-point"',
    'rules="cells"',
  ]) {
    it(`copies a tag that gives the same snapshot: ${attributes}`, async () => {
      await inspect(attributes);
      await flyByKey(game);
      await use(inspector, 'Copy as a tag');
      await until(() => inside(inspector, 'textarea').value);
      const { snapshot } = game;
      expect((await mount(inside(inspector, 'textarea').value)).snapshot).to.deep.equal(snapshot);
    });
  }

  for (const [name, attributes, act] of [
    ['the loss in a loop', `${CLIP} loop`, () => game.step(500)],
    ['a loop that the reader has left', `${CLIP} loop`, () => game.flyOwn()],
    ['a flapped still that the reader has left', 'replay="0" at="0" flapped', () => game.flyOwn()],
  ] as const) {
    it(`copies ${name} as that moment, with no notice`, async () => {
      await inspect(attributes);
      act();
      await rendered();
      await use(inspector, 'Copy as a tag');
      await until(() => inside(inspector, 'textarea').value);
      const { state, tick } = game.snapshot;
      const copy = await mount(inside(inspector, 'textarea').value);
      expect(allInside(copy, '[part=notice]').map(words)).to.deep.equal([]);
      expect(copy.snapshot).to.include({ state, tick });
    });
  }

  it('fits 360 px and passes axe, before and after a loss', async () => {
    await inspect(CLIP, 360);
    await expectAccessible(inspector);
    game.step(500);
    await searched();
    expectNoSidewaysScroll(inspector);
    await expectAccessible(inspector);
  });
});
