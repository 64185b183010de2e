// A pupil whose host is a server, with a network between them.
import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { Computer, draftIn, pass, solve, useClock } from './computer.mjs';
import { statusOf } from './scorm-platform.mjs';
import { Server } from './web-host.mjs';

useClock();

const sourcesIn = ({ drafts }) => [drafts.fall.source, drafts.flap.source].join();

async function begun(server, pupil = 'Ana') {
  const tab = await server.openTab(pupil);
  for (const step of ['fall', 'flap']) tab.editor.type(step, pupil);
  await pass(3);
  return tab;
}

test('a change during a save is saved next, and until then the footer says that it is waiting', async () => {
  const server = new Server();
  const tab = await begun(server);
  tab.line.saveSeconds = 5;
  tab.editor.type('flap', 'one');
  await pass(4);
  tab.editor.type('flap', 'two');
  await pass(4);
  assert.deepEqual([statusOf(tab), sourcesIn(server.workOf('Ana'))], ['waiting', 'Ana,one']);
  await pass(8);
  assert.deepEqual([statusOf(tab), sourcesIn(server.workOf('Ana'))], ['saved', 'Ana,two']);
});

for (const checks of [true, false]) {
  for (const slow of ['loadSeconds', 'saveSeconds']) {
    test(`a page that is hidden during a slow ${slow.slice(0, 4)} saves at once, and that stays, on a server that ${checks ? 'checks' : 'takes anything'}`, async () => {
      const server = new Server({ checks });
      const tab = await begun(server);
      tab.line[slow] = 5;
      tab.editor.type('flap', 'one');
      await pass(4);
      tab.line[slow] = 0;
      tab.editor.type('flap', 'two');
      tab.saveNow();
      await pass();
      assert.equal(sourcesIn(server.workOf('Ana')), 'Ana,two');
      await pass(10);
      assert.deepEqual([statusOf(tab), sourcesIn(server.workOf('Ana'))], ['saved', 'Ana,two']);
    });
  }
}

test('a save that hangs is given up, reported and tried again', async () => {
  const server = new Server();
  const tab = await begun(server);
  tab.line.saveSeconds = Infinity;
  tab.editor.type('flap', 'later');
  await pass(18);
  assert.equal(statusOf(tab), 'host.failed');
  tab.line.saveSeconds = 0;
  await pass(15);
  assert.deepEqual([statusOf(tab), sourcesIn(server.workOf('Ana'))], ['saved', 'Ana,later']);
});

for (const [what, line] of Object.entries({
  fails: { isDown: true },
  hangs: { loadSeconds: Infinity },
})) {
  test(`a load that ${what} is reported and tried again, and the stored work cannot be replaced`, async () => {
    const server = new Server();
    await begun(server);
    const tab = await server.openTab('Ana', line);
    await pass(15);
    const { trouble, replace } = tab.state.question;
    assert.deepEqual([trouble, replace], ['host.unreachable', undefined]);
    Object.assign(tab.line, { isDown: false, loadSeconds: 0 });
    await pass(15);
    assert.deepEqual([tab.state.question, sourcesIn(tab.state.work)], [null, 'Ana,Ana']);
  });
}

test('work that is done without the stored work joins it, once that can be read', async () => {
  const server = new Server({ checks: false });
  await begun(server);
  const tab = await server.openTab('Ana', { isDown: true });
  tab.goOn();
  const { turn } = tab.state;
  tab.editor.type('fall', `${draftIn(tab, 'fall').source} `);
  solve(tab, 'flap', 'meanwhile');
  await pass(3);
  assert.equal(statusOf(tab), 'host.failed');
  tab.line.isDown = false;
  tab.saveNow();
  await pass();
  assert.deepEqual(
    [statusOf(tab), sourcesIn(server.workOf('Ana')), draftIn(tab, 'flap').status, tab.state.turn],
    ['saved', 'Ana,meanwhile', 'right', turn],
  );
});

for (const answer of ['create', 'choose']) {
  test(`it does so at the next visit too, after they ${answer} a game, and only once`, async () => {
    const [server, computer] = [new Server(), new Computer()];
    solve(await server.openTab('Ana', { computer }), 'fall');
    await pass(3);
    const cutOff = await server.openTab('Ana', { computer, isDown: true });
    cutOff.goOn();
    await (answer === 'create' ? cutOff.create() : cutOff.choose(cutOff.state.others[0].id));
    solve(cutOff, 'flap');
    await pass(3);
    await server.openTab('Ana', { computer });
    assert.equal(server.records.get('Ana').score, 22);

    server.records.clear();
    solve(await server.openTab('Ana'), 'keys');
    await pass(3);
    await server.openTab('Ana', { computer });
    assert.equal(server.records.get('Ana').score, 11);
  });
}

test('a save that arrives after it was given up counts, and is not sent for ever', async () => {
  const server = new Server();
  const tab = await begun(server);
  Object.assign(tab.line, { loadSeconds: 8, saveSeconds: 8 });
  tab.editor.type('flap', 'slow');
  await pass(20);
  const { number } = server.records.get('Ana');
  await pass(60);
  assert.deepEqual([statusOf(tab), server.records.get('Ana').number], ['saved', number]);
});

test('two devices that are open at once keep each other’s steps, even if each began a game', async () => {
  const server = new Server();
  const [one, other] = [await server.openTab('Ana'), await server.openTab('Ana')];
  for (const [tab, step] of [
    [one, 'fall'],
    [other, 'flap'],
    [one, 'keys'],
  ]) {
    solve(tab, step);
    await pass(3);
  }
  assert.deepEqual([server.records.get('Ana').score, one.game.id], [33, other.game.id]);
});

for (const [signedIn, trouble] of [
  [null, 'host.off'],
  ['Ben', 'host.other'],
]) {
  test(`with ${signedIn ?? 'nobody'} signed in, Ana's tab says that it is not saved, even if the server takes anything`, async () => {
    const server = new Server({ checks: false });
    await begun(server, 'Ben');
    const tab = await begun(server);
    tab.line.signedIn = signedIn;
    tab.editor.type('flap', 'later');
    await pass(3);
    tab.saveNow();
    await pass();
    assert.deepEqual(
      [statusOf(tab), sourcesIn(tab.state.work), sourcesIn(server.workOf('Ben'))],
      [trouble, 'Ana,later', 'Ben,Ben'],
    );
    tab.line.signedIn = 'Ana';
    await pass(15);
    assert.deepEqual([statusOf(tab), sourcesIn(server.workOf('Ana'))], ['saved', 'Ana,later']);
  });
}

test('a damaged text can be replaced, although the server still knows its number', async () => {
  const server = new Server();
  server.records.set('Ana', { text: 'gapflight2.cut', number: 500 });
  const tab = await server.openTab('Ana');
  tab.state.question.replace();
  solve(tab, 'flap');
  await pass(3);
  assert.deepEqual([statusOf(tab), server.records.get('Ana').score], ['saved', 11]);
});

test('a host that was emptied is filled again, and its pupil is never asked whose turn it is', async () => {
  const server = new Server();
  const tab = await begun(server);
  server.records.clear();
  mock.timers.tick(3600_000);
  tab.editor.type('flap', 'later');
  await pass(3);
  assert.equal(sourcesIn(server.workOf('Ana')), 'Ana,later');
});
