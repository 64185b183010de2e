import { expect } from '@open-wc/testing';
import { render } from 'lit';
import { rulesWithBug } from '../../../src/article/examples/bugs.js';
import { CHECKS } from '../../../src/article/lab/checks.js';
import { matrixTable } from '../../../src/article/lab/matrix.js';
import { press, typeInto } from '../../support/input.js';
import { dragBy } from '../../support/handles.js';
import {
  allInside,
  control,
  expectAccessible,
  expectNoSidewaysScroll,
  inside,
  mount,
  use,
  words,
} from '../../support/page.js';

describe('<gap-flight-lab>', () => {
  let lab;
  beforeEach(async () => (lab = await mount('<div><gap-flight-lab></gap-flight-lab></div>')));

  const verdictOf = (bench) => words(inside(lab, `#${bench} [role=status]`));
  const rowsOf = (bench) =>
    allInside(lab, `#${bench} tbody tr`).map((row) => [...row.cells].map(words));
  const messageOf = (name) =>
    words(inside(lab, `#${control(lab, name).getAttribute('aria-describedby')}`));
  const [FLAP, ADVANCE] = ['Apply lab flap', 'Advance lab 0.10 s'];

  async function enter(name, text) {
    await typeInto(control(lab, name), '');
    // A driver has no key for "−", so the text goes in as it does when pasted.
    if (text) document.execCommand('insertText', false, text);
    await lab.updateComplete;
  }

  describe('the motion bench', () => {
    it('reads 96/−140, 84/−100 and −180 for flap, advance, advance, flap', async () => {
      for (const name of [FLAP, ADVANCE, ADVANCE, FLAP]) await use(lab, name);
      expect(
        rowsOf('motion')
          .slice(2)
          .map((row) => row.slice(1, 4)),
      ).to.deep.equal([
        ['0.10 s', '96', '−140'],
        ['0.20 s', '84', '−100'],
        ['0.20 s', '84', '−180'],
      ]);
      expect(rowsOf('motion')[2][4]).to.contain('y = 112 − 18 + 2 = 96');
      expect(inside(lab, '#motion svg').querySelectorAll('circle')).to.have.length(5);
    });

    it("plays the same presses with the learner's own numbers", async () => {
      for (const name of [FLAP, ADVANCE]) await use(lab, name);
      await enter('Gravity (px/s²)', '1000');
      await enter('Flap velocity (px/s)', '−300');
      await enter('Starting y (px)', '100,5');
      expect(rowsOf('motion')[2][4]).to.contain('y = 100.5 − 30 + 5 = 75.5');
      await enter('Gravity (px/s²)', '400.2575');
      expect(messageOf('Gravity (px/s²)')).to.match(
        /^This has too many decimals\. .* at most 2 decimals/,
      );
      expect([verdictOf('motion'), rowsOf('motion')]).to.deep.equal(['', []]);
    });

    it('stops at the floor, and says so', async () => {
      for (let i = 0; i < 9; i++) await use(lab, ADVANCE);
      expect(rowsOf('motion')).to.have.length(9);
      expect(verdictOf('motion')).to.contain('At 0.75 s: y 224.5').and.contain('hit the floor');
    });
  });

  describe('the gap bench', () => {
    it('gives each preset the verdict that its name promises', async () => {
      const names = allInside(lab, '.presets button').map(words);
      expect(names).to.have.length(10);
      for (const name of names) {
        await use(lab, name);
        const hit = name.replace('1 px into', 'hit').replace("pair's face", 'upper block');
        expect(verdictOf('gap')).to.contain(name.startsWith('Touch') ? 'Safe.' : `Lost: ${hit}.`);
      }
    });

    it('gives the overlap on each axis, and the depth', async () => {
      await enter('Flyer y', ' 145,5 ');
      await enter('Pair x', '77');
      expect(verdictOf('gap')).to.equal(
        'Lost: hit the lower block. The two overlap by 3 px on x and 1.5 px on y, so the flyer is 1.5 px deep in it.',
      );
      await enter('Pair x', '200');
      await enter('Flyer y', '−1');
      expect(verdictOf('gap')).to.contain('hit the ceiling');
    });

    it("measures 1 px into the pair's face as 1 px", async () => {
      await use(lab, "1 px into the pair's face");
      expect(verdictOf('gap')).to.contain('1 px on x and 16 px on y, so the flyer is 1 px deep');
    });

    for (const [text, cause] of [
      ['', 'is empty'],
      ['high', 'cannot be read'],
      ['999', 'out of range'],
    ]) {
      it(`answers "${text}" at its field, and leaves no stale verdict`, async () => {
        await enter('Flyer y', text);
        expect(messageOf('Flyer y')).to.contain(cause).and.contain('from −100 to 340');
        expect([verdictOf('gap'), messageOf('Pair x')]).to.deep.equal(['', '']);
      });
    }

    it('moves the flyer and the pair by dragging, and as far by the arrow keys', async () => {
      const game = inside(lab, '#gap gap-flight');
      game.scrollIntoView({ block: 'center' });
      await dragBy(game, 'flyer', 0, -44);
      await dragBy(game, 'pair', 36, 0);
      expect(Number(control(lab, 'Flyer y').value)).to.be.closeTo(68, 1);
      expect(Number(control(lab, 'Pair x').value)).to.be.closeTo(96, 1);
      await enter('Pair x', '81');
      await press('ArrowDown', 'ArrowDown');
      expect(control(lab, 'Pair x').value).to.equal('79');
      expect(verdictOf('gap')).to.contain('hit the upper block');
      expect([game.startPairX, game.snapshot.loss.cause]).to.deep.equal([79, 'upper']);
    });
  });

  describe('the point bench', () => {
    async function update(name, text) {
      await enter(name, text);
      expect(verdictOf('point')).to.equal('');
      await use(lab, 'Update this pair');
      return verdictOf('point');
    }

    it('scores an ID once, and the next ID again', async () => {
      expect(await update('Pair x (px)', '28')).to.match(/^No point.*Score: 0/);
      expect(await update('Pair x (px)', '27,9')).to.match(/^One point.*63\.9.*Score: 1/);
      expect(await update('Pair x (px)', '20')).to.match(/^No new point.*Score: 1/);
      await use(lab, 'Next pair');
      expect(await update('Pair x (px)', '20')).to.match(/^One point.*Score: 2/);
      expect(words(inside(lab, '.score-state'))).to.contain('generation 1/pair 2: Passed');
    });

    it('does not move the pair by showing its age', async () => {
      await enter('Pair x (px)', '27.9');
      await use(lab, 'Place by age');
      await use(lab, 'Update this pair');
      expect([control(lab, 'Pair age (s)').value, verdictOf('point')]).to.satisfy(
        ([age, verdict]) => age === '4.1729' && /^One point.*63\.9/.test(verdict),
      );
      await use(lab, 'Place by x');
      expect(control(lab, 'Pair x (px)').value).to.equal('27.9');
    });

    it('places the pair by age, and gives no point to a run that collides', async () => {
      await use(lab, 'Place by age');
      expect(await update('Pair age (s)', '4.17')).to.match(/^No point.*64\.1/);
      await use(lab, 'The run collides on this update');
      expect(await update('Pair age (s)', '4.18')).to.match(/^Lost.*Score: 0/);
      expect(await update('Pair age (s)', 'soon')).to.equal('');
    });
  });

  describe('the test matrix', () => {
    const observed = () => Object.fromEntries(rowsOf('matrix').map((row) => [row[0], row[3]]));

    it('starts blank, and fills only the rows that code can decide', async () => {
      expect(new Set(Object.values(observed()))).to.deep.equal(new Set(['']));
      await use(lab, 'Run checks');
      expect(verdictOf('matrix')).to.equal('13 passed, 0 failed. The other 7 need a person.');
      expect(observed()).to.include({
        'Hidden page': '',
        'One point per ID':
          'Pass. The score is 0 while the pair is level with the flyer, 1 once it is past, and 1 at the next test.',
      });
    });

    it('fails a row when its rule is broken', async () => {
      const results = CHECKS.map((check) => check.run?.(rulesWithBug('flap-adds')));
      render(matrixTable(results), inside(lab, '.matrix').appendChild(document.createElement('p')));
      expect(observed()['Set, not add']).to.match(/^Fail\./);
      expect(observed()['Airborne flap']).to.equal(
        'Fail. The flyer is at y 162, with velocity 20.',
      );
      expect(observed()['Gap borders']).to.match(/^Pass\./);
    });
  });

  it("draws its diagrams in the theme's colors", async () => {
    lab = await mount(
      '<gap-flight-lab only="motion" style="--gap-flight-flyer: #f00"></gap-flight-lab>',
    );
    expect(getComputedStyle(inside(lab, '.stroke-flyer')).stroke).to.equal('rgb(255, 0, 0)');
  });

  it('shows only the benches that it is asked for, as headings of their own', async () => {
    lab = await mount('<gap-flight-lab only="Gap, bugs" heading-level="3"></gap-flight-lab>');
    expect(
      allInside(lab, 'h2, h3, h4').map((node) => `${node.localName} ${words(node)}`),
    ).to.deep.equal(['h3 Gap', 'h3 Break a rule']);
  });

  it('gives each bench its own way back, and Reset lab touches no other', async () => {
    const state = () => [
      words(lab.shadowRoot),
      allInside(lab, 'input, select').map(({ value, checked }) => [value, checked]),
    ];
    const fresh = state();
    for (const name of [
      FLAP,
      'Place by age',
      'The run collides on this update',
      'Next pair',
      'Run checks',
    ]) {
      await use(lab, name);
    }
    await enter('Flyer y', 'x');
    await use(lab, 'Reset lab');
    expect([rowsOf('motion').length, control(lab, 'Flyer y').value]).to.deep.equal([1, 'x']);
    for (const name of ['Reset this gap', 'Reset this score', 'Clear the results'])
      await use(lab, name);
    expect(state()).to.deep.equal(fresh);
  });

  it('fits 360 px and passes axe, with results and messages showing', async () => {
    lab.parentElement.style.width = '360px';
    for (const name of [FLAP, ADVANCE, 'Update this pair', 'Run checks']) await use(lab, name);
    await enter('Flyer y', 'x');
    expectNoSidewaysScroll(lab);
    await expectAccessible(lab);
  });
});
