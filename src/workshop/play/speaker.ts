import { bytesOf } from '../files/decode.js';
import { givenFile } from '../files/given.js';
import type { OwnFile } from '../saving/work.js';

/** A program may ask for a sound at every tick. It starts again no more often than this. */
const MIN_SECONDS_APART = 0.1;

let context: AudioContext | undefined;
/** How many sounds are playing on the whole page. */
let sounding = 0;

/** Plays a game's sounds by name. */
export class Speaker {
  /** One switch serves all the games of a page. */
  static isOn = true;
  readonly #files: readonly OwnFile[];
  readonly #buffers = new Map<string, Promise<AudioBuffer | null>>();
  readonly #playing = new Map<string, { source: AudioBufferSourceNode; since: number }>();

  constructor(files: readonly OwnFile[]) {
    this.#files = files;
  }

  async play(name: string): Promise<void> {
    const audio = (context ??= new AudioContext());
    const buffer = await this.#decode(audio, name);
    const last = this.#playing.get(name);
    if (last && audio.currentTime - last.since < MIN_SECONDS_APART) return;
    last?.source.stop();
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.onended = () => {
      if (this.#playing.get(name)?.source === source) this.#playing.delete(name);
      // A running context uses the processor even in silence.
      if (--sounding === 0) void audio.suspend();
    };
    sounding++;
    void audio.resume();
    source.start();
    this.#playing.set(name, { source, since: audio.currentTime });
  }

  stop(): void {
    for (const { source } of this.#playing.values()) source.stop();
    this.#playing.clear();
  }

  /** A sound that is damaged is silent. */
  #decode(audio: AudioContext, name: string): Promise<AudioBuffer | null> {
    const decode = async (): Promise<AudioBuffer> =>
      audio.decodeAudioData(
        bytesOf(this.#files.find((file) => file.name === name) ?? givenFile(name)).buffer,
      );
    const buffer = this.#buffers.get(name) ?? decode().catch(() => null);
    this.#buffers.set(name, buffer);
    return buffer;
  }
}
