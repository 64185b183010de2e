import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { mark, STEPS } from '../../../src/entries/workshop.js';
import { readGameFile } from '../../../src/school/workshop/game-file/read.js';
import { MAX_REVISIONS } from '../../../src/school/workshop/saving/merge.js';
import { earlierVersions, versionToRestore } from '../../../src/school/workshop/saving/versions.js';
import { workOf } from '../../../src/school/workshop/saving/work.js';
import { Computer, download, draftIn, never, newTab, openCopy, openOwn } from './computer.mjs';
import { pass, photo, replace, solve, textsIn, useClock } from './computer.mjs';

useClock();

const MINUTE = 60_000;
const namesIn = ({ state }) => state.others.map(({ name }) => name).sort();
const offered = (tab, step) => versionToRestore(step, earlierVersions(step, draftIn(tab, step)));

async function starterFile() {
  const teacher = await newTab('Starter');
  solve(teacher, 'flap');
  teacher.editor.restart('flap');
  solve(teacher, 'draw');
  teacher.editor.addFile(photo());
  return download(teacher);
}

test('30 pupils who open their file in each lesson have one game each', async () => {
  const [computer, files] = [new Computer(), []];
  for (const lesson of [1, 2, 3, 4]) {
    for (let pupil = 0; pupil < 30; pupil++) {
      const tab = await computer.openTab();
      if (files[pupil]) await openOwn(tab, files[pupil]);
      else tab.create(`Pupil ${pupil}`);
      if (lesson === 1 && pupil % 3 === 0) tab.editor.addFile(photo());
      tab.editor.type('flap', `${pupil} in lesson ${lesson}`);
      files[pupil] = download(tab);
    }
  }
  await pass();
  const games = [...computer.records.values()].map(workOf);
  assert.deepEqual([games.length, games.flatMap(({ files }) => files).length], [30, 10]);
  assert.deepEqual(
    textsIn(games[7], 'flap'),
    [4, 3, 2, 1].map((lesson) => `7 in lesson ${lesson}`),
  );
});

test('pupils who begin from one starter have a game each, even with one first name', async () => {
  const [computer, starter] = [new Computer(), await starterFile()];
  for (const [index, name] of ['Ana', 'Sam', 'Sam'].entries()) {
    const tab = await computer.openTab();
    await openCopy(tab, starter, name);
    assert.deepEqual(
      [textsIn(tab.state.work, 'flap'), tab.state.work.files.length],
      [[STEPS.flap.starter], 1],
    );
    tab.editor.type('flap', `pupil(${index})`);
  }
  const { others } = (await computer.openTab()).state;
  assert.deepEqual(others.map(({ name, drafts }) => `${name} ${drafts.flap.source}`).sort(), [
    'Ana pupil(0)',
    'Sam pupil(1)',
    'Sam pupil(2)',
  ]);
});

test("a starter's code is not the pupil's own until they change more than a comment", async () => {
  const tab = await newTab();
  await openCopy(tab, await starterFile(), 'Ana');
  const markedAfter = async (source) => {
    solve(tab, 'draw', source);
    return [draftIn(tab, 'draw').status, (await mark(download(tab))).steps.draw.status].join();
  };
  assert.equal(await markedAfter(`${STEPS.draw.answer} // Mine`), 'outside,outside');
  assert.equal(await markedAfter(STEPS.draw.answer.replace('orange', 'teal')), 'right,right');
  assert.equal(await markedAfter(STEPS.draw.answer), 'outside,outside');
});

test('a step that was finished at school stays, when another is edited and it is checked at home on an older copy', async () => {
  const [school, home] = [await newTab(), await newTab()];
  for (const step of ['fall', 'flap']) school.editor.type(step, 'first');
  await openOwn(home, download(school));
  await pass(1);
  solve(school, 'fall');
  school.editor.type('flap', 'school');
  await pass(1);
  for (const step of ['pipes', 'flap']) home.editor.type(step, 'home');
  home.editor.recordCheck('fall', 'first', false);
  await openOwn(school, download(home));
  const { work, others } = school.state;
  assert.deepEqual(
    ['fall', 'flap', 'pipes'].map((step) => textsIn(work, step).join()),
    [`${STEPS.fall.answer},first`, 'home,school,first', 'home'],
  );
  assert.deepEqual([work.drafts.fall.status, others, work.isInFile], ['right', [], false]);
});

test('an old file takes nothing away, not even where it holds our answer, and opening it changes no date', async () => {
  const tab = await newTab();
  tab.editor.useAnswer('flap');
  tab.editor.addFile(photo('me.png', 'OLD'));
  tab.editor.addFile(photo('gone.png'));
  const old = download(tab);
  tab.editor.type('flap', 'mine');
  tab.editor.addFile(photo('me.png', 'NEW'));
  tab.editor.removeFile('gone.png');
  const before = tab.state.work;
  await pass(1);
  await openOwn(tab, old);
  assert.equal(tab.state.work, before);
  assert.deepEqual(
    [before.drafts.flap.source, before.files.map(({ data }) => data)],
    ['mine', [photo('', 'NEW').data]],
  );

  const wiped = await newTab();
  await openOwn(wiped, old);
  assert.ok(wiped.state.work.isInFile);
  assert.deepEqual(readGameFile(download(wiped)), readGameFile(old));
});

test('a change in a text editor is the code, even after a check since the download, and opens only once', async () => {
  const tab = await newTab();
  tab.editor.type('flap', STEPS.flap.answer);
  const file = download(tab).replace('= FLAP_VELOCITY;', '= -99;');
  tab.editor.recordCheck('flap', STEPS.flap.answer, true);
  await openOwn(tab, file);
  assert.match(draftIn(tab, 'flap').source, /-99/);
  await pass(5);
  tab.editor.type('flap', 'later');
  await openOwn(tab, file);
  assert.equal(draftIn(tab, 'flap').source, 'later');
});

test('their own code is theirs again when it is brought back, even if it is just like our answer', async () => {
  const tab = await newTab();
  solve(tab, 'flap');
  tab.editor.useAnswer('flap');
  assert.equal(draftIn(tab, 'flap').status, 'ours');
  tab.editor.bringBack('flap', offered(tab, 'flap'));
  assert.equal(draftIn(tab, 'flap').status, 'right');
  tab.editor.type('flap', `${STEPS.flap.answer} // Mine`);
  assert.equal(draftIn(tab, 'flap').status, 'right');
});

test('our answer is ours if it is pasted after a look at it, and a letter typed and deleted does not change that', async () => {
  const tab = await newTab();
  const statusAfter = (step, source, how) => (
    tab.editor.type(step, source, how),
    draftIn(tab, step).status
  );
  assert.equal(statusAfter('fall', STEPS.fall.answer, { isPasted: true }), 'started');
  tab.editor.showAnswer('flap');
  assert.equal(statusAfter('flap', STEPS.flap.answer, { isPasted: true }), 'ours');
  assert.equal(statusAfter('flap', `${STEPS.flap.answer}x`), 'started');
  assert.equal(statusAfter('flap', STEPS.flap.answer), 'ours');
});

test('a step is right by its last check, through a new comment, and not with a bracket missing', async () => {
  const tab = await newTab();
  const { answer } = STEPS.flap;
  const statusAfter = (source) => (tab.editor.type('flap', source), draftIn(tab, 'flap').status);
  solve(tab, 'flap');
  for (const end of [' /', ' //', ' // M', ' // Me']) statusAfter(answer + end);
  assert.deepEqual(
    [draftIn(tab, 'flap').status, draftIn(tab, 'flap').revisions.length],
    ['right', 2],
  );
  assert.equal(statusAfter(answer.replace(')', '')), 'started');
  assert.equal(statusAfter(answer), 'right');
  tab.editor.recordCheck('flap', answer, false);
  assert.equal(statusAfter(`${answer} // Again`), 'started');
});

test('with storage full, an opened game is whole until the reload, and then is not there at all', async () => {
  const home = await newTab('Ana');
  home.editor.type('flap', 'finished');
  const computer = Object.assign(new Computer(), { failure: 'QuotaExceededError' });
  const tab = await computer.openTab();
  await openOwn(tab, download(home));
  await pass();
  assert.deepEqual([tab.state.trouble, draftIn(tab, 'flap').source], ['store.full', 'finished']);
  const { name, isInFile } = (await computer.openTab(tab)).state.work;
  assert.deepEqual([name, isInFile], ['', false]);
});

test('the next visit is asked: in a new tab, or over three minutes later', async () => {
  const computer = new Computer();
  const tab = await computer.openTab();
  tab.editor.type('flap', 'mine');
  const seen = async (memory) => {
    const { question, work } = (await computer.openTab({ memory })).state;
    return [question?.kind, work.isEmpty];
  };
  assert.deepEqual(await seen({ seat: null }), ['whose', true]);
  mock.timers.tick(3 * MINUTE);
  assert.deepEqual(await seen({ ...tab.memory }), [undefined, false]);
  mock.timers.tick(1);
  assert.deepEqual(await seen({ ...tab.memory }), ['whose', true]);
});

test('an empty game is not listed, and the next pupil gets neither it nor its look at our answer', async () => {
  const computer = new Computer();
  const tab = await computer.openTab();
  tab.editor.rename('Ana');
  tab.editor.showAnswer('flap');
  const { question, others, work } = (await computer.openTab()).state;
  assert.deepEqual(
    [question, others, work.name, work.drafts.flap.hasSeenAnswer],
    [null, [], '', false],
  );
});

test('after ten minutes with no use, the next edit asks whose turn it is, in the last language', async () => {
  const tab = await newTab('Ana');
  tab.pickLanguage('es');
  tab.editor.type('flap', 'by Ana');
  for (const use of [() => tab.keepSeat(), () => tab.editor.type('fall', 'by Ana')]) {
    mock.timers.tick(10 * MINUTE);
    use();
  }
  mock.timers.tick(10 * MINUTE + 1);
  tab.keepSeat();
  tab.editor.type('flap', 'by Ben');
  const { question, work, others, language } = tab.state;
  assert.deepEqual([question.kind, work.name, language], ['whose', '', 'es']);
  await tab.choose(others[0].id);
  assert.deepEqual(textsIn(tab.state.work, 'flap'), ['by Ana']);
});

test('a language that is picked during the question goes to the game that is then opened', async () => {
  const computer = new Computer();
  (await computer.openTab()).editor.type('flap', 'mine');
  const tab = await computer.openTab();
  tab.pickLanguage('ja');
  await tab.choose(tab.state.others[0].id);
  assert.equal(tab.game.labels.language.text, 'ja');
});

test('a load that hangs says so, takes no typing, and is tried again', async () => {
  const computer = new Computer();
  (await computer.openTab()).editor.type('flap', 'mine');
  const { list } = computer.store;
  const tab = await computer.openTab();
  computer.store.list = never;
  void tab.load();
  await pass(14);
  tab.editor.type('flap', 'early');
  assert.deepEqual([tab.state.question.kind, tab.state.work.isEmpty], ['loading', true]);
  await pass(1);
  assert.equal(tab.state.question.trouble, 'store.slow');
  computer.store.list = list;
  await pass(15);
  assert.equal(tab.state.question.kind, 'whose');
});

test('a deleted game is erased after 30 days, or when its room is needed', async () => {
  const computer = new Computer();
  const tab = await computer.openTab();
  for (const name of ['Ana', 'Ben']) {
    tab.create(name);
    tab.editor.type('flap', 'mine');
    tab.setDeleted(tab.game.id, true);
    await pass();
    mock.timers.tick(16 * 24 * 60 * MINUTE);
  }
  const later = await computer.openTab();
  assert.deepEqual([namesIn(later), later.state.question], [['Ben'], null]);
  computer.failure = 'QuotaExceededError';
  later.editor.type('flap', 'mine');
  await pass();
  assert.equal(computer.records.size, 0);
});

test('after two new starts with a letter between them, the version on offer is the finished one', async () => {
  const tab = await newTab();
  solve(tab, 'flap');
  tab.editor.restart('flap');
  tab.editor.type('flap', `${STEPS.flap.starter}x`);
  tab.editor.restart('flap');
  tab.editor.bringBack('flap', offered(tab, 'flap'));
  const draft = draftIn(tab, 'flap');
  assert.deepEqual(
    [draft.source, draft.status, earlierVersions('flap', draft).length],
    [STEPS.flap.answer, 'right', 1],
  );
});

test('the limit on versions drops the oldest, and never the last right one', async () => {
  const tab = await newTab();
  solve(tab, 'flap', 'right');
  for (let count = 0; count < 50; count++) replace(tab, 'flap', `try ${count}`);
  const texts = textsIn(tab.state.work, 'flap');
  assert.deepEqual(
    [texts.length, texts[1], texts.at(-2), texts.at(-1)],
    [MAX_REVISIONS + 1, 'try 48', 'try 19', 'right'],
  );
});

test('a stray space in an older copy does not take the place of finished code', async () => {
  const [school, home] = [await newTab('Ana'), await newTab()];
  school.editor.type('flap', 'half');
  await openOwn(home, download(school));
  await pass(1);
  for (const step of ['fall', 'flap']) solve(school, step);
  await pass(1);
  for (const step of ['fall', 'flap']) home.editor.type(step, `${draftIn(home, step).source} `);
  await openOwn(home, download(school));
  assert.deepEqual(
    [draftIn(home, 'fall').status, draftIn(home, 'flap').status],
    ['right', 'right'],
  );
});

test('each new change to one file in a text editor takes the place of the last', async () => {
  const tab = await newTab();
  tab.editor.type('flap', STEPS.flap.answer);
  const file = download(tab);
  const shownAfter = async (speed) => {
    await openOwn(tab, file.replace('= FLAP_VELOCITY;', `= ${speed};`));
    tab.editor.recordCheck('flap', draftIn(tab, 'flap').source, true);
    return draftIn(tab, 'flap').source.match(/= (\d+)/)[1];
  };
  const shown = [];
  for (const speed of [1, 2, 3, 4, 5, 2]) shown.push(await shownAfter(speed));
  assert.equal(shown.join(''), '123455');
});

test('our answer is ours even if it is pasted under the starter, which is then deleted', async () => {
  const [tab, { starter, answer }] = [await newTab(), STEPS.fall];
  tab.editor.showAnswer('fall');
  tab.editor.type('fall', `${starter}\n${answer}`, { isPasted: true });
  solve(tab, 'fall', `\n${answer}`);
  assert.equal(draftIn(tab, 'fall').status, 'ours');
});

test('their own code stays theirs after an undo of our answer, and when a semicolon makes it our very text', async () => {
  const [tab, mine] = [await newTab(), STEPS.flap.answer.replace(';', '')];
  solve(tab, 'flap', mine);
  tab.editor.useAnswer('flap');
  replace(tab, 'flap', mine);
  assert.equal(draftIn(tab, 'flap').status, 'right');
  tab.editor.type('flap', STEPS.flap.answer);
  assert.equal(draftIn(tab, 'flap').status, 'right');
});

test('a question that was left open for an hour does not let the next pupil in', async () => {
  const tab = await newTab('Ana');
  tab.editor.type('flap', 'by Ana');
  tab.ask({ kind: 'name' });
  mock.timers.tick(60 * MINUTE);
  tab.dismiss();
  tab.editor.type('flap', 'by Ben');
  assert.equal(tab.state.question.kind, 'whose');
});
