import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { FlightRun } from '../../../src/entries/core.js';
import { rendered } from '../../support/clock.js';
import { display, useDisplay } from '../../support/display.js';
import { steadyFlaps } from '../../support/flights.mjs';
import { describeGames } from '../../support/games.js';
import { click, hidePage, hold } from '../../support/input.js';
import { Model } from '../../support/model.js';
import { find, mount, part, record } from '../../support/page.js';

useDisplay();

const STEADY = steadyFlaps(40).join(' ');

describeGames('random sequences of everything', ({ tag, begin, ownKeys }) => {
  const isFlight = tag === 'gap-flight';
  const command = (name, run, weight = 1) => ({
    weight,
    arbitrary: fc.constant({ run, toString: () => name }),
  });
  const commandWith = (name, values, run, weight = 1) => ({
    weight,
    arbitrary: values.map((value) => ({
      run: (...given) => run(value, ...given),
      toString: () => `${name}(${value})`,
    })),
  });

  /** Time passing is the one thing that may end a run, or a life, without the model's say. */
  function acceptEnding(game, model) {
    const { state, lives } = game.snapshot;
    const hasMissed = state === 'ready' && lives < 3;
    if (state === 'lost' || state === 'won' || hasMissed) model.state = state;
  }

  const key = (name, effect) =>
    command(`key ${name}`, async (game, model) => {
      if (!game.matches(':focus-within')) await click(part(game, 'status'));
      await hold(name, 1);
      effect(model);
    });

  const COMMANDS = [
    ...['start', 'pause', 'resume', 'reset'].map((name) =>
      command(
        name,
        (game, model) => (game[name](), model[name]()),
        name === 'start' || name === 'resume' ? 5 : 1,
      ),
    ),
    ...[begin, 'pause', 'resume', 'reset'].map((name) =>
      command(`click ${name}`, async (game, model) => {
        await click(part(game, name));
        model[name === begin ? 'start' : name]();
      }),
    ),
    ...(isFlight ? ['flap'] : ['left', 'right']).flatMap((name) => [
      command(name, (game) => game[name]()),
      command(`click ${name}`, (game) => click(part(game, name))),
    ]),
    key('p', (model) => model.toggle()),
    key('r', (model) => model.reset()),
    key('Escape', (model) => model.pause()),
    key(ownKeys[1], () => {}),
    command('click the field', async (game, model) => {
      // Any late press has died down, so the field does what its prompt says.
      display.now += 500;
      await click(part(game, 'field'), [0.1, 0.9]);
      model[{ ready: 'start', paused: 'resume', lost: 'reset', won: 'reset' }[model.state]]?.();
    }),
    command('focus elsewhere', async (game, model) => {
      if (game.matches(':focus-within')) model.pause();
      await click(find('input'));
    }),
    command('hide', async (game, model) => (await hidePage(() => {}), model.pause())),
    command('scroll away and back', async (game, model) => {
      for (const top of [3000, 0]) await (window.scrollTo(0, top), rendered());
      model.pause();
    }),
    command(
      'move',
      async (game, model) => (find('input').after(game), model.pause(), await rendered()),
    ),
    commandWith('rate', fc.constantFrom('1', '0.5', 'fast'), (rate, game) =>
      game.setAttribute('playback-rate', rate),
    ),
    commandWith('gap', fc.constantFrom('90', '200', 'wide'), (gap, game, model) => {
      if (isFlight && game.gapHeight !== (Number(gap) || 80)) model.reset();
      game.setAttribute('gap-height', gap);
    }),
    commandWith(
      'step',
      fc.nat(400),
      (ticks, game, model) => (game.step(ticks), model.step(), acceptEnding(game, model)),
    ),
    commandWith(
      'frames',
      fc.tuple(fc.constantFrom(0, 7, 16.7, 100, 60_000), fc.nat(70)),
      ([delay, count], game, model) => {
        const before = game.snapshot;
        for (let i = 0; i < count; i++) display.frame(delay);
        if (model.state === 'running') acceptEnding(game, model);
        else expect(game.snapshot, 'no time passes').to.deep.equal(before);
      },
      10,
    ),
  ];
  if (isFlight) {
    const rewind = (tick, game, model) => (
      game.seek(Math.min(tick, game.reached)),
      model.seek(),
      acceptEnding(game, model)
    );
    COMMANDS.push(commandWith('seek', fc.nat(600), rewind));
  }

  function expectSoundScore(game) {
    const { score, bricks, tick, y, state } = game.snapshot;
    if (!isFlight) return void expect(score + bricks.length).to.equal(12);
    // Pairs can be passed only at tick 418 and every 240 after it, so this is once for each.
    const alive = state === 'lost' ? tick - 1 : tick;
    expect(score).to.equal(Math.max(Math.floor((alive - 418) / 240) + 1, 0));
    const again = new FlightRun({ ...game.options, replay: game.flaps });
    again.step(tick);
    expect(again.snapshot, 'its replay').to.include({ tick, y, score });
  }

  it('follow the model, with one frame request at most, and no error', async () => {
    const errors = record(window, 'error', 'unhandledrejection');
    const { error } = console;
    console.error = (...words) => errors.push(words);
    let bestScore = 0;

    const sequences = fc.array(fc.oneof(...COMMANDS), { minLength: 30, maxLength: 30 });
    const property = fc.asyncProperty(sequences, async (commands) => {
      const game = await mount(
        `<input><${tag} ${isFlight ? `replay="${STEADY}"` : ''}></${tag}><div style="height: 4000px"></div>`,
      );
      const model = new Model();
      for (const { run } of commands) {
        await run(game, model);
        await game.updateComplete;
        expect(game.snapshot).to.include({ state: model.state, generation: model.generation });
        expect(display.requests.size).to.equal(model.state === 'running' ? 1 : 0);
        expectSoundScore(game);
        bestScore = Math.max(bestScore, game.snapshot.score);
      }
    });
    await fc
      .assert(property, { seed: 8, numRuns: 8, endOnFailure: true })
      .finally(() => (console.error = error));
    expect(errors).to.deep.equal([]);
    expect(bestScore, 'some sequence got far enough to score').to.be.above(0);
  });
});
