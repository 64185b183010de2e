/** Where a game gets its time from. It is the browser's, unless a test has put its own in its place. */
export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** `previous` is the time of the frame before, if the clock knows it. */
  request(onFrame: (time: number, previous?: number) => void): number;
  cancel(request: number): void;
}

export const browserClock = (view: Window): Clock => ({
  now: () => performance.now(),
  request: (onFrame) => view.requestAnimationFrame(onFrame),
  cancel: (request) => view.cancelAnimationFrame(request),
});
