// The testing kit serves most tests. This is for those that it cannot: of the scheduler's own requests,
// of pausing when the reader leaves, and of games inside other elements.

/** Stands in for the display: no frame comes unless a test sends it. */
class Display {
  isInUse = false;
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

export const display = new Display();

/** Call this at the top of a test file, in place of the kit. */
export function useDisplay() {
  display.isInUse = true;
  beforeEach(() => display.install());
}
