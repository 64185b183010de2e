// One steady tone and some short ones, on Web Audio. Nothing is started until the first sound.
let context: AudioContext | undefined;

/** In seconds. A sound that began or ended at once would click. */
const FADE = 0.01;

function voice(type: OscillatorType, hertz: number, volume: number): [OscillatorNode, GainNode] {
  context ??= new AudioContext();
  void context.resume();
  const oscillator = new OscillatorNode(context, { type, frequency: hertz });
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setTargetAtTime(volume, context.currentTime, FADE);
  oscillator.connect(gain).connect(context.destination);
  oscillator.start();
  return [oscillator, gain];
}

function end([oscillator, gain]: [OscillatorNode, GainNode], seconds: number): void {
  const time = gain.context.currentTime + seconds;
  gain.gain.setTargetAtTime(0, time, FADE);
  oscillator.stop(time + 5 * FADE);
}

/** The page's own kind of audio, to go back to. */
let usualSession = 'auto';

/** An iPhone's silent switch mutes Web Audio, unless the page says that it is playback. Only Safari has `audioSession`. */
export function playWhenSilenced(isWanted: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (!audioSession) return;
  if (isWanted) usualSession = audioSession.type;
  audioSession.type = isWanted ? 'playback' : usualSession;
}

export function beep(type: OscillatorType, hertz: number, seconds: number): void {
  end(voice(type, hertz, 0.1), seconds);
}

export class SteadyTone {
  #voice: [OscillatorNode, GainNode] | null = null;

  play(hertz: number): void {
    const [oscillator] = (this.#voice ??= voice('sine', hertz, 0.07));
    oscillator.frequency.setTargetAtTime(hertz, oscillator.context.currentTime, FADE);
  }

  stop(): void {
    if (this.#voice) end(this.#voice, 0);
    this.#voice = null;
  }
}
