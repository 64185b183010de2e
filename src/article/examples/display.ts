// A display shows only some of a game's ticks.

const ticksIn = (stepSeconds: number): number => Math.round(1 / stepSeconds);

const frameAt = (tick: number, fps: number, stepSeconds: number): number =>
  Math.ceil(((tick + 1) * fps) / ticksIn(stepSeconds)) - 1;

/** The latest tick, up to this one, that a display shows. */
export const shownTick = (tick: number, fps: number, stepSeconds: number): number =>
  Math.floor((frameAt(tick, fps, stepSeconds) * ticksIn(stepSeconds)) / fps);

/** The time of the frame that shows it. */
export const shownSeconds = (tick: number, fps: number, stepSeconds: number): number =>
  frameAt(tick, fps, stepSeconds) / fps;
