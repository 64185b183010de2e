import { expect } from '@open-wc/testing';
import { rendered, until } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { describeGames } from '../../support/games.js';
import { click, hidePage, press } from '../../support/input.js';
import { find, focused, mount, part } from '../../support/page.js';

useDisplay();

const SPACER = '<div style="height: 4000px"></div>';

describeGames('presence', ({ markup, tag, begin, home }) => {
  async function playing(page) {
    const game = await mount(page);
    await click(part(game, begin));
    display.play(0.1);
    return game;
  }

  /** Time passes, and the game neither resumes nor asks for a frame. */
  function expectPaused(game, tick = 10) {
    display.play(0.2);
    expect(game.snapshot).to.include({ state: 'paused', tick });
    expect(display.requests.size).to.equal(0);
  }

  it('pauses when focus leaves, and does not resume when it returns', async () => {
    const game = await playing(`${markup}<input>`);
    await click(find('input'));
    part(game, home).focus();
    expectPaused(game);
  });

  it('pauses when focus moves to its own reading copy', async () => {
    const game = await playing(`<${tag}><p slot="reading"><input></p></${tag}>`);
    await click(find('input'));
    expectPaused(game);
  });

  it('keeps running while focus moves between its controls', async () => {
    const game = await playing(markup);
    await press('Tab');
    expect(game.snapshot.state).to.equal('running');
  });

  it('pauses on window blur, even with no focus of its own', async () => {
    const game = await mount(`${markup}<input><iframe></iframe>`);
    await click(find('input'));
    game.start();
    await click(find('iframe'));
    await rendered();
    expectPaused(game, 0);
    await click(find('input'));
  });

  it('pauses in a really hidden page, and cannot be resumed there', async () => {
    const game = await playing(markup);
    await hidePage(() => {
      expect(document.hidden).to.equal(true);
      expect(game.snapshot.state).to.equal('paused');
      game.resume();
      expect(game.snapshot.state).to.equal('paused');
    });
    await until(() => focused(game) === 'resume');
    expectPaused(game);
  });

  it('pauses on pagehide', async () => {
    const game = await playing(markup);
    window.dispatchEvent(new PageTransitionEvent('pagehide'));
    expectPaused(game);
  });

  it('pauses when only the status is in view, and Space resumes', async () => {
    const game = await playing(markup + SPACER);
    part(game, 'status').scrollIntoView();
    await rendered();
    expectPaused(game);
    await press(' ');
    await rendered();
    expect([game.snapshot.state, focused(game)]).to.deep.equal(['running', home]);
  });

  it('pauses at once when a script starts it out of view, and runs once in view', async () => {
    const game = await mount(SPACER + markup);
    game.start();
    expectPaused(game, 0);
    game.scrollIntoView();
    game.resume();
    await rendered();
    expect(game.snapshot.state).to.equal('running');
  });

  it('pauses when a script starts it inside a box that clips it', async () => {
    const game = await mount(
      `<div style="height: 50px; overflow: auto"><div style="height: 99px"></div>${markup}</div>`,
    );
    game.start();
    await rendered();
    expectPaused(game, 0);
  });

  it('pauses on removal, and cannot run while removed', async () => {
    const game = await playing(markup);
    game.remove();
    expectPaused(game);
    game.resume();
    expectPaused(game);
  });

  it('keeps its run when moved, and each press still acts once', async () => {
    const game = await playing(`${markup}<div></div>`);
    find('div').append(game);
    await rendered();
    expectPaused(game);
    game.focus();
    await press('p');
    display.play(0.1);
    expect(game.snapshot).to.include({ state: 'running', generation: 1, tick: 20 });
  });

  it('is independent of another game on the page', async () => {
    const first = await mount(`<div style="display: flex">${markup}${markup}</div>`);
    const second = first.nextElementSibling;
    await click(part(first, begin));
    second.start();
    display.play(0.1);
    await press('r');
    display.play(0.1);
    expect(first.snapshot).to.include({ state: 'ready', generation: 2 });
    expect(second.snapshot).to.include({ state: 'running', generation: 1, tick: 20 });
  });
});
