import { manualClock } from '../../src/entries/testing.js';

const realRequest = window.requestAnimationFrame.bind(window);

/** Waits until the browser has rendered, and its observers have reported. */
export async function rendered() {
  await new Promise(realRequest);
  // These report in a task, which a busy browser puts off for many frames. Ours comes after the game's.
  await new Promise((done) => {
    const observer = new IntersectionObserver(() => done(observer.disconnect()));
    observer.observe(document.documentElement);
  });
  await new Promise(realRequest);
}

let clocks = [];

/** Time for every game that a test has mounted, each through the kit. No frame comes unless the test sends it. */
export const clock = {
  hold: (games) => (clocks = games.map(manualClock)),
  tick: (ticks) => Promise.all(clocks.map((each) => each.tick(ticks))),
  frame: (milliseconds = 0) => Promise.all(clocks.map((each) => each.frame(milliseconds))),
  play(seconds, hertz = 100) {
    for (let i = 0; i < Math.round(seconds * hertz); i++) this.frame(1000 / hertz);
  },
};

/** Waits for something that the page does in the background. */
export async function until(isSo) {
  for (let frames = 0; !isSo(); frames++) {
    if (frames > 2000) throw new Error(`This never came true: ${isSo}`);
    await new Promise(realRequest);
  }
}
