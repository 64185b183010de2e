import { expect } from '@open-wc/testing';
import { clock, rendered, until } from '../../support/clock.js';
import { click } from '../../support/input.js';
import {
  allInside,
  factsOf,
  find,
  inside,
  mount,
  part,
  pictureOf,
  use,
  words,
} from '../../support/page.js';

const HARD = 'replay="auto" loop gaps="120 90 140 110"';

describe('what stands beside a picture', () => {
  it('has no notice while a long search goes on, nor after it', async () => {
    const game = await mount(`<gap-flight ${HARD} at="500" gravity="250"></gap-flight>`);
    await until(() => (expect(part(game, 'notice')).to.equal(null), game.snapshot.tick === 500));
    clock.play(1);
    expect(game.snapshot).to.include({ tick: 600, loss: null });
  });

  it('holds a loop still until the flaps for a new gravity are sure', async () => {
    const game = await mount(`<gap-flight ${HARD} at="300"></gap-flight>`);
    await until(() => game.snapshot.tick === 300);
    let holds = 0;
    for (const gravity of [260, 250, 200, 150]) {
      const { tick } = game.snapshot;
      game.tune({ gravity });
      if (game.options.gravity !== gravity) holds++;
      if (game.options.gravity !== gravity) clock.play(1);
      await until(() => game.options.gravity === gravity);
      expect(game.snapshot).to.include({ tick, loss: null });
      clock.play(1);
      await game.updateComplete;
      expect([game.snapshot.tick, game.snapshot.loss, part(game, 'notice')]).to.deep.equal([
        tick + 100,
        null,
        null,
      ]);
    }
    expect(holds).to.be.above(0);
  });

  it("loops from the start, with no notice, if a reader's gravity loses the flight before at", async () => {
    const game = await mount(`<gap-flight ${HARD} at="500"></gap-flight>`);
    await until(() => game.snapshot.tick === 500);
    game.tune({ gravity: 60 });
    await until(() => game.options.gravity === 60);
    clock.play(2);
    await game.updateComplete;
    expect([game.snapshot.loss, part(game, 'notice')]).to.deep.equal([null, null]);
    expect(game.snapshot.tick).to.be.within(90, 110);
  });

  it('stops searching when it is removed, and goes on when it is back', async () => {
    const game = await mount(
      `<gap-flight ${HARD} at="500"></gap-flight><gap-flight ${HARD} at="500"></gap-flight>`,
    );
    const other = game.nextElementSibling;
    for (const each of [game, other]) each.gravity = 250;
    game.remove();
    await until(() => other.snapshot.tick === 500);
    expect(game.flaps).to.deep.equal([]);
    other.before(game);
    await until(() => game.snapshot.tick === 500);
  });

  it('shows a label only in its own ticks, and lets it follow a ghost', async () => {
    const game =
      await mount(`<gap-flight replay="0 20" at="60"><gap-flight-ghost bug="flap-adds"></gap-flight-ghost>
      <gap-flight-label on="ghost" at="50" until="60">Up</gap-flight-label><gap-flight-label>Low</gap-flight-label></gap-flight>`);
    const [up, low] = [...game.querySelectorAll('gap-flight-label')].map((each) =>
      part(each, 'label'),
    );
    await until(() => up.getBoundingClientRect().top < low.getBoundingClientRect().top - 20);
    const shownAt = async (tick) => {
      game.at = tick;
      await rendered();
      return getComputedStyle(up).visibility;
    };
    expect([
      await shownAt(49),
      await shownAt(50),
      await shownAt(60),
      await shownAt(61),
    ]).to.deep.equal(['hidden', 'visible', 'visible', 'hidden']);
  });

  it('gives the numbers of the frame that is drawn', async () => {
    const game = await mount(
      `<gap-flight fps="4" replay="30 120" at="74"><gap-flight-value name="y"></gap-flight-value></gap-flight>`,
    );
    expect(words(inside(find('gap-flight-value'), '.number'))).to.equal('102');
    expect(await factsOf(game)).to.include({ 'y (px)': '102', Time: '0.50 s' });
    expect(game.snapshot.y).to.be.closeTo(89.52, 0.001);
  });

  it('keeps its banner off a bird at the ceiling', async () => {
    const game = await mount(
      `<gap-flight style="width: 328px" view="-176 -20 420 280" bug="flap-adds" replay="0 20" at="200"></gap-flight>`,
    );
    const [field, prompt] = ['field', 'prompt'].map((name) =>
      part(game, name).getBoundingClientRect(),
    );
    expect(game.snapshot.loss.cause).to.equal('ceiling');
    expect(prompt.top).to.be.above(field.top + field.height / 2);
  });

  it('says nothing of passing where there is no scoring', async () => {
    const game = await mount(
      '<gap-flight stages="fall flap pipes" replay="auto" at="500"></gap-flight>',
    );
    const rows = allInside(game, '.progress').map(words).join();
    expect(rows)
      .to.contain('pair 1')
      .and.not.match(/passed/i);
  });

  it('says that a run of cells counts only at its crash', async () => {
    const game = await mount('<gap-flight rules="cells" seed="1"></gap-flight>');
    expect(words(part(game, 'status'))).to.contain('Counts when you crash');
  });

  it('fills the height of its box with a wide picture', async () => {
    const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='90' height='30'><path d='M0 0h90v30H0z' fill='lime'/></svg>`;
    const game = await mount('<gap-flight at="0" data-controls="none"></gap-flight>');
    const before = pictureOf(game);
    game.flyerSrc = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await until(() => pictureOf(game) !== before);
    const canvas = inside(game, 'canvas');
    const greenAt = (y) =>
      canvas
        .getContext('2d')
        .getImageData((72 * canvas.width) / 320, (y * canvas.height) / 240, 1, 1).data[1];
    const { y } = game.snapshot;
    expect([greenAt(y + 1), greenAt(y + 15)]).to.deep.equal([255, 255]);
  });

  it('pauses a flight to copy it, and says so', async () => {
    const game = await mount(
      '<gap-flight replay="30 120" at="9" data-controls="compact"><gap-flight-inspector only="copy"></gap-flight-inspector></gap-flight>',
    );
    const inspector = find('gap-flight-inspector');
    game.resume();
    await use(inspector, 'Copy as a tag');
    clock.play(0.2);
    await until(() => words(inside(inspector, '#copy [role=status]')));
    expect(game.snapshot).to.include({ state: 'paused', tick: 9 });
  });

  it("clears the motion bench's presses, and keeps its numbers", async () => {
    const lab = await mount('<gap-flight-lab only="motion"></gap-flight-lab>');
    const input = inside(lab, '#motion-gravity');
    input.value = '900';
    input.dispatchEvent(new Event('input'));
    await click(inside(lab, '.buttons button'));
    expect(allInside(lab, 'tbody tr')).to.have.length(2);
    await use(lab, 'Clear the presses');
    expect([allInside(lab, 'tbody tr').length, input.value]).to.deep.equal([1, '900']);
  });
});
