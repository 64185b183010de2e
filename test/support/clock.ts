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

/** Stands in for the display: no frame comes unless a test sends it. */
class Clock {
  now = 1000;
  requests = new Map();
  everRequested = [];

  install() {
    this.requests.clear();
    this.everRequested = [];
    window.requestAnimationFrame = (callback) => {
      const id = this.everRequested.push(callback);
      this.requests.set(id, callback);
      return id;
    };
    performance.now = () => this.now;
    window.cancelAnimationFrame = (id) => this.requests.delete(id);
  }

  frame(milliseconds = 0) {
    this.now += milliseconds;
    for (const [id, callback] of [...this.requests]) {
      if (this.requests.delete(id)) callback(this.now);
    }
  }

  /** A frame that sets the baseline, then frames for this long. */
  play(seconds, hertz = 100) {
    this.frame();
    for (let i = 0; i < Math.round(seconds * hertz); i++) this.frame(1000 / hertz);
  }
}

export const clock = new Clock();

/** Waits for something that the page does in the background. */
export async function until(isSo) {
  for (let frames = 0; !isSo(); frames++) {
    if (frames > 2000) throw new Error(`This never came true: ${isSo}`);
    await new Promise(realRequest);
  }
}
