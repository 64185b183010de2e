import { expect } from '@open-wc/testing';

export async function loadFixture(name) {
  const response = await fetch(`/test/fixtures/${name}.json`);
  return response.json();
}

/** Starts a run and plays a case, comparing each row before its own tick's actions. */
export function playCase(run, { actions, rows }, compare) {
  const ahead = [...actions];
  run.start();
  for (const row of rows) {
    for (let tick = run.snapshot.tick; tick < row[0]; tick++) {
      while (ahead[0]?.[0] === tick) {
        const [, action] = ahead.shift();
        if (typeof action === 'number') run.movePaddle(action);
        else run[action]();
      }
      run.advance(1);
    }
    expect(run.snapshot.tick).to.equal(row[0]);
    compare(run.snapshot, row);
  }
}
