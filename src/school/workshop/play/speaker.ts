import { bytesOf } from '../files/decode.js';
import { givenFile } from '../files/given.js';
import type { Sound } from '../sandbox/inside/media.js';
import type { OwnFile } from '../saving/record.js';

/** A program may ask for a sound at every tick. It starts again no more often than this. */
const MIN_SECONDS_APART = 0.1;

let context: AudioContext | undefined;
const audioContext = (): AudioContext => (context ??= new AudioContext());
/** How many sounds are playing on the whole page. */
let sounding = 0;

interface Playing {
  readonly source: AudioBufferSourceNode;
  readonly gain: GainNode;
  readonly since: number;
}

/** Plays a game's sounds by name. */
export class Speaker {
  /** One switch serves all the games of a page. */
  static isOn = true;
  readonly #files: readonly OwnFile[];
  readonly #buffers = new Map<string, Promise<AudioBuffer | null>>();
  readonly #playing = new Map<string, Playing>();
  #loops: readonly Sound[] = [];

  constructor(files: readonly OwnFile[]) {
    this.#files = files;
  }

  async play(sound: Sound): Promise<void> {
    const buffer = await this.#decode(sound.name);
    const last = this.#playing.get(sound.name);
    if (last && audioContext().currentTime - last.since < MIN_SECONDS_APART) return;
    this.#start(sound, { buffer });
  }

  async pause(name: string): Promise<void> {
    // An earlier `play` may still be waiting for this.
    await this.#decode(name);
    this.#stop(name);
  }

  /** Makes these, and only these, the sounds that repeat. */
  setLoops(loops: readonly Sound[]): void {
    for (const { name } of this.#loops)
      if (!loops.some((loop) => loop.name === name)) this.#stop(name);
    this.#loops = loops;
    for (const loop of loops) void this.#keepLooping(loop);
  }

  stop(): void {
    this.#loops = [];
    for (const name of this.#playing.keys()) this.#stop(name);
  }

  async #keepLooping(sound: Sound): Promise<void> {
    const buffer = await this.#decode(sound.name);
    if (!this.#loops.includes(sound)) return;
    const playing = this.#playing.get(sound.name);
    if (playing?.source.loop) playing.gain.gain.value = sound.volume;
    else this.#start(sound, { buffer, loop: true });
  }

  #start({ name, volume }: Sound, options: AudioBufferSourceOptions): void {
    if (!options.buffer) return;
    this.#stop(name);
    const audio = audioContext();
    const source = new AudioBufferSourceNode(audio, options);
    const gain = new GainNode(audio, { gain: volume });
    source.connect(gain).connect(audio.destination);
    source.onended = () => {
      if (this.#playing.get(name)?.source === source) this.#playing.delete(name);
      // A running context uses the processor even in silence.
      if (--sounding === 0) void audio.suspend();
    };
    sounding++;
    void audio.resume();
    source.start();
    this.#playing.set(name, { source, gain, since: audio.currentTime });
  }

  #stop(name: string): void {
    this.#playing.get(name)?.source.stop();
    this.#playing.delete(name);
  }

  /** A sound that is damaged is silent. */
  #decode(name: string): Promise<AudioBuffer | null> {
    const decode = async (): Promise<AudioBuffer> =>
      audioContext().decodeAudioData(
        bytesOf(this.#files.find((file) => file.name === name) ?? givenFile(name)).buffer,
      );
    const buffer = this.#buffers.get(name) ?? decode().catch(() => null);
    this.#buffers.set(name, buffer);
    return buffer;
  }
}
