import type { ReactiveElement } from 'lit';
import type { FlightRun } from '../../../core/flight-run.js';
import { clamp } from '../../../core/limits.js';
import { whileConnected } from '../../../ui/element/while-connected.js';
import { beep, playWhenSilenced, SteadyTone } from './tones.js';

/** In real seconds: how long a listener takes to answer a sound, and how long before the call for a flap is repeated. */
const [REACTION, REPEAT] = [0.25, 0.4];
/** A flap is due this far above the bottom of the gap, as a share of its height. The standard arc is then centered. */
const CLEARANCE = 0.15;
/** The steady tone's pitch at the middle of the gap. It is an octave higher for each gap's height above that. */
const MIDDLE_HERTZ = 330;

/** A reader who needs the cues needs them in every game, so all the page's games have one switch. */
let isOn = false;
const switches = new EventTarget();

/** Makes a flight playable by ear. It reads only the snapshot, so it serves any rules. */
export class SoundCues {
  readonly #run: FlightRun;
  readonly #tone = new SteadyTone();
  #isSounding = false;
  #calledAt = -Infinity;
  #nearPair: number | null = null;

  constructor(run: FlightRun, element: ReactiveElement) {
    this.#run = run;
    whileConnected(element, (signal) => {
      const show = (): void => element.requestUpdate();
      switches.addEventListener('change', show, { signal });
      // It may have been switched while this game was out of the page.
      if (element.hasUpdated) show();
    });
    run.watch(({ type, snapshot }) => {
      if (!this.#isSounding) return;
      if (type === 'score' && snapshot.state === 'running') beep('sine', 1320, 0.15);
      if (type === 'state' && snapshot.state === 'lost') beep('sawtooth', 90, 0.5);
      if (type === 'state') this.#stop();
    });
  }

  get isOn(): boolean {
    return isOn;
  }

  toggle(): void {
    isOn = !isOn;
    switches.dispatchEvent(new Event('change'));
    playWhenSilenced(isOn);
    this.#stop();
    // Safari starts audio only during a press. It is also an example of the call.
    if (this.isOn) beep('square', 660, 0.07);
  }

  /** Call it at each frame. `isLive` is whether they are to sound, and `rate` is the playback rate. */
  follow(isLive: boolean, rate: number): void {
    if (!isLive) return this.#stop();
    this.#isSounding = true;
    const { snapshot, ruleSet } = this.#run;
    const { hitbox, pairWidth, field, timing, units } = ruleSet;
    const flyer = hitbox(snapshot.y);
    const pair = snapshot.pairs.find(({ x }) => x + pairWidth > flyer.x);
    const { gapTop = field.height / 3, gapBottom = (field.height * 2) / 3 } = pair ?? {};
    const gap = gapBottom - gapTop;
    const octaves = ((gapTop + gapBottom) / 2 - (flyer.y + flyer.height / 2)) / gap;
    this.#tone.play(MIDDLE_HERTZ * 2 ** clamp(octaves || 0, -1.5, 1.5));

    const speed = snapshot.velocity / (units.velocity === 'px/tick' ? timing.stepSeconds : 1);
    const bottomSoon = flyer.y + flyer.height + speed * REACTION * rate;
    const now = (snapshot.tick * timing.stepSeconds) / rate;
    if (bottomSoon > gapBottom - CLEARANCE * gap && now - this.#calledAt > REPEAT) {
      this.#calledAt = now;
      beep('square', 660, 0.07);
    }
    if (pair && pair.index !== this.#nearPair && pair.x < flyer.x + flyer.width + pairWidth) {
      this.#nearPair = pair.index;
      beep('triangle', 160, 0.12);
    }
  }

  #stop(): void {
    this.#tone.stop();
    this.#isSounding = false;
    this.#calledAt = -Infinity;
    this.#nearPair = null;
  }
}
