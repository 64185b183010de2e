import { expect } from '@open-wc/testing';
import { rendered } from '../../support/clock.js';
import { useDisplay } from '../../support/display.js';
import { describeGames } from '../../support/games.js';
import { chord, click, hold, keyDown, keyUp, press } from '../../support/input.js';
import {
  allInside,
  expectAccessible,
  find,
  focused,
  mount,
  openOptions,
  part,
  record,
} from '../../support/page.js';

useDisplay();

describeGames(
  'the focus region',
  ({ markup, tag, begin, home, buttons, options, ownKeys, lose }) => {
    async function playing(page = markup) {
      const game = await mount(page);
      await click(part(game, begin));
      return game;
    }

    it('has native buttons, at least 44 px high and never disabled', async () => {
      const game = await mount(markup);
      await openOptions(game);
      expect(allInside(game, 'button').map(({ name }) => name)).to.deep.equal([
        ...buttons,
        'options',
        ...options,
      ]);
      for (const control of allInside(game, 'button, select')) {
        expect(control.offsetHeight).to.be.at.least(44);
        expect(control.offsetWidth).to.be.at.least(44);
        expect(control.disabled).to.equal(false);
      }
      expect(part(game, 'resume').getAttribute('aria-disabled')).to.equal('true');
      expect(part(game, begin).getAttribute('aria-disabled')).to.equal('false');
    });

    for (const [way, activate] of Object.entries({
      'a click': (button) => click(button),
      Space: (button) => (button.focus(), press(' ')),
      Enter: (button) => (button.focus(), press('Enter')),
      'a held Space': (button) => (button.focus(), hold(' ')),
      'a held Enter': (button) => (button.focus(), hold('Enter')),
    })) {
      it(`${way} works one button alone, and focus goes where the next press belongs`, async () => {
        const game = await mount(markup);
        const flaps = record(game, 'gap-flight-flap');
        const seen = [];
        for (const name of [begin, 'pause', 'resume', 'reset']) {
          await activate(part(game, name));
          seen.push(`${game.snapshot.state} ${focused(game)}`);
        }
        expect(seen).to.deep.equal([
          `running ${home}`,
          'paused resume',
          `running ${home}`,
          `ready ${begin}`,
        ]);
        expect([flaps.length, game.snapshot.generation]).to.deep.equal([0, 2]);
      });
    }

    it('leaves focus alone when a button does not apply, so a double click is harmless', async () => {
      const game = await playing();
      await click(part(game, begin));
      await click(part(game, 'resume'));
      expect([game.snapshot.state, focused(game)]).to.deep.equal(['running', home]);
    });

    it('does what the prompt says at a click anywhere on the field, and never flaps', async () => {
      const game = await mount(markup);
      const flaps = record(game, 'gap-flight-flap');
      for (const name of ['field', 'prompt']) {
        for (const waiting of ['ready', 'paused']) {
          expect(game.snapshot.state).to.equal(waiting);
          await click(part(game, name), name === 'field' ? [0.1, 0.9] : undefined);
          expect([game.snapshot.state, focused(game)]).to.deep.equal(['running', home]);
          await press('p');
        }
        await press('r');
      }
      expect(flaps).to.have.length(0);
    });

    it('pauses and resumes with P, once a press, and resets with R', async () => {
      const game = await playing();
      await hold('p');
      expect(game.snapshot.state).to.equal('paused');
      await press('P');
      expect(game.snapshot.state).to.equal('running');
      await hold('r');
      expect(game.snapshot).to.include({ state: 'ready', generation: 2 });
    });

    it('takes Escape only while Running, so a second press closes a dialog', async () => {
      const game = await playing();
      const heard = record(document, 'keydown', 'keyup');
      await hold('Escape');
      expect([game.snapshot.state, heard.length]).to.deep.equal(['paused', 0]);
      await keyDown('Escape');
      expect(heard.map(({ defaultPrevented }) => defaultPrevented)).to.deep.equal([false]);
      await keyUp('Escape');
    });

    it('keeps its keys from the page in every state, repeats included', async () => {
      const game = await mount(`<div style="padding: 40px 0 4000px">${markup}</div>`);
      window.scrollTo(0, 20);
      const heard = record(document, 'keydown', 'keypress', 'keyup');
      for (const enter of [() => {}, () => game.start(), () => game.step(), () => lose(game)]) {
        for (const key of [...ownKeys, 'p', 'r']) {
          game.reset();
          await click(part(game, 'status'));
          enter();
          await hold(key, 1);
        }
      }
      expect([heard.length, window.scrollY]).to.deep.equal([0, 20]);
    });

    it('leaves other keys, and keys with a modifier, to the page', async () => {
      const game = await playing();
      const heard = record(document, 'keydown');
      await press('x');
      await chord('Alt', 'r');
      await chord('Control', 'ArrowUp');
      const untouched = heard.filter((event) => !event.defaultPrevented).map(({ key }) => key);
      expect(untouched).to.deep.equal(['x', 'Alt', 'r', 'Control', 'ArrowUp']);
      expect(game.snapshot.generation).to.equal(1);
    });

    it('touches nothing typed elsewhere, nor in its own slots', async () => {
      const game = await mount(`<input><${tag}><input slot="reading"></${tag}>`);
      for (const input of [find('input'), find('[slot]')]) {
        input.focus();
        game.start();
        await press('p', ' ', 'r');
        expect(input.value).to.equal('p r');
        expect(game.snapshot).to.include({ state: 'running', generation: 1 });
      }
    });

    it('pauses for the select, leaves it its own keys, and takes them back for play', async () => {
      const game = await playing();
      const flaps = record(game, 'gap-flight-flap');
      await openOptions(game);
      game.resume();
      part(game, 'speed').focus();
      await press('ArrowDown', 'ArrowDown', 'ArrowUp');
      expect([game.playbackRate, game.snapshot.state, flaps.length]).to.deep.equal([
        0.75,
        'paused',
        0,
      ]);
      game.resume();
      await press(ownKeys[1]);
      await press('p', 'p');
      expect([game.playbackRate, game.snapshot.state, focused(game)]).to.deep.equal([
        0.75,
        'running',
        home,
      ]);
    });

    it('has the controls as its tab stops, and never traps Tab', async () => {
      const game = await mount(`<input>${markup}<input id="after">`);
      find('input').focus();
      const stops = [];
      while (stops.length < buttons.length) stops.push((await press('Tab'), focused(game)));
      await press('Tab', 'Tab');
      expect(stops).to.deep.equal(buttons);
      expect(document.activeElement.id).to.equal('after');
    });

    it('keeps Speed and the rest behind Options, which pauses and moves nothing above it', async () => {
      const game = await playing();
      const [opener, speed] = [part(game, 'options'), part(game, 'speed')];
      const place = () => opener.getBoundingClientRect().toJSON();
      const before = place();
      expect([speed.offsetHeight, opener.getAttribute('aria-expanded')]).to.deep.equal([
        0,
        'false',
      ]);
      await click(opener);
      expect([speed.offsetHeight, game.snapshot.state, place()]).to.deep.equal([
        44,
        'paused',
        before,
      ]);
      await expectAccessible(game);
      opener.focus();
      await press(' ');
      expect([speed.offsetHeight, game.snapshot.state]).to.deep.equal([0, 'paused']);
    });

    it('brings Options into view where they would open out of sight', async () => {
      const game = await mount(`<div style="height: 2000px"></div>${markup}`);
      part(game, 'options').scrollIntoView({ block: 'end' });
      await click(part(game, 'options'));
      expect(part(game, 'speed').getBoundingClientRect().bottom).to.be.below(innerHeight);
    });

    for (const isOpen of [false, true])
      it(`sends Shift+Tab into a lost game to Reset, with Options ${isOpen ? 'open' : 'closed'}`, async () => {
        const game = await mount(`${markup}<input>`);
        if (isOpen) await openOptions(game);
        lose(game);
        find('input').focus();
        await chord('Shift', 'Tab');
        expect(focused(game)).to.equal('reset');
      });

    it('takes no focus for a script, or at an ending', async () => {
      const game = await mount(`<input>${markup}`);
      find('input').focus();
      for (const method of ['start', 'pause', 'resume', 'step', 'reset']) game[method]();
      lose(game);
      expect(document.activeElement.localName).to.equal('input');
    });

    it("brings the whole field into view at the reader's Start and Resume, and no further", async () => {
      const spacer = '<div style="height: 2000px"></div>';
      const game = await mount(spacer + markup + spacer);
      for (const name of [begin, 'resume']) {
        part(game, 'controls').scrollIntoView();
        await rendered();
        await click(part(game, name));
        await rendered();
        expect(game.snapshot.state).to.equal('running');
        expect(part(game, 'field').getBoundingClientRect().top).to.be.closeTo(0, 1);
      }
    });

    it('sends focus() to the button that comes next', async () => {
      const game = await mount(markup);
      const next = ['reset', 'start', 'pause'].map((method) => {
        game[method]();
        game.focus();
        return focused(game);
      });
      expect(next).to.deep.equal([begin, home, 'resume']);
    });
  },
);
