import type { Refuse } from '../words.js';
import type { Surroundings } from './surroundings.js';

/** The files that a program may use, by name. A picture has a size in pixels, and a sound a length. */
export type FileSizes = Readonly<
  Record<string, { readonly width?: number; readonly height?: number; readonly seconds?: number }>
>;

export interface Sound {
  readonly name: string;
  /** From 0 to 1. */
  readonly volume: number;
}

export type SoundCommand = { readonly play: Sound } | { readonly pause: string };

export interface Media {
  /** What has been done with sounds that do not repeat. */
  readonly sounds: SoundCommand[];
  /** The sounds that are repeating now. */
  loops(): Sound[];
  /** Tells each new picture that it has loaded, as a browser would after the script has run. */
  finishLoading(): void;
}

/** Gives the sandbox `Image` and `Audio`, which name files and never fetch anything. */
export function installMedia(files: FileSizes, clock: Surroundings, refuse: Refuse): Media {
  const MAX_SOUNDS = 8;
  const sounds: SoundCommand[] = [];
  const looping = new Set<Audio>();
  const loading: LoadedFile[] = [];

  class LoadedFile {
    /** Empty until `src` is set. */
    $file = '';
    onload: ((event: object) => void) | null = null;
    $listeners: ((event: object) => void)[] = [];

    get src(): string {
      return this.$file;
    }

    /** A folder or capitals make no difference, as in the downloaded game. */
    set src(address: string) {
      const name = String(address).replace(/.*\//, '').toLowerCase();
      if (!Object.hasOwn(files, name)) throw refuse('refused.missing-file', { value: address });
      const isPicture = files[name]?.seconds === undefined;
      if (isPicture !== this instanceof Image)
        throw refuse(`refused.missing-file.${isPicture ? 'sound' : 'picture'}`, { value: name });
      this.$file = name;
      loading.push(this);
    }

    addEventListener(type: string, listener: (event: object) => void): void {
      if (/^(load|canplay)/.test(type)) this.$listeners.push(listener);
    }
  }

  class Image extends LoadedFile {
    complete = true;
    $size: { width?: number; height?: number };

    constructor(width?: number, height?: number) {
      super();
      this.$size = { width, height };
    }

    get naturalWidth(): number {
      return files[this.$file]?.width ?? 0;
    }
    get naturalHeight(): number {
      return files[this.$file]?.height ?? 0;
    }
    get width(): number {
      return this.$size.width ?? this.naturalWidth;
    }
    set width(width: number) {
      this.$size.width = width;
    }
    get height(): number {
      return this.$size.height ?? this.naturalHeight;
    }
    set height(height: number) {
      this.$size.height = height;
    }

    decode(): Promise<void> {
      return Promise.resolve();
    }
  }

  class Audio extends LoadedFile {
    $volume = 1;
    $loop = false;
    /** The time at which it would have begun, if it had never been paused. Null while it is paused. */
    $startedAt: number | null = null;
    $pausedAt = 0;
    muted = false;

    constructor(address?: string) {
      super();
      if (address !== undefined) this.src = address;
    }

    get volume(): number {
      return this.$volume;
    }
    /** A browser throws for any other value too. */
    set volume(volume: number) {
      if (!(volume >= 0 && volume <= 1))
        throw refuse('refused.bad-volume', { value: String(volume) });
      this.$volume = Number(volume);
    }

    get loop(): boolean {
      return this.$loop;
    }
    set loop(loop: boolean) {
      this.$loop = Boolean(loop);
      this.$updateLooping();
    }

    get duration(): number {
      return files[this.$file]?.seconds ?? NaN;
    }
    get currentTime(): number {
      if (this.$startedAt === null) return this.$pausedAt;
      const seconds = (clock.now - this.$startedAt) / 1000;
      return this.$loop ? seconds % this.duration : Math.min(seconds, this.duration);
    }
    set currentTime(seconds: number) {
      const wasPaused = this.paused;
      [this.$startedAt, this.$pausedAt] = [null, Number(seconds)];
      if (!wasPaused) void this.play();
    }
    get ended(): boolean {
      return this.currentTime >= this.duration;
    }
    get paused(): boolean {
      return this.$startedAt === null || this.ended;
    }

    get $sound(): Sound {
      return { name: this.$file, volume: this.muted ? 0 : this.$volume };
    }

    $updateLooping(): void {
      if (!this.$loop || this.paused) looping.delete(this);
      else if (looping.size < MAX_SOUNDS) looping.add(this);
    }

    $command(command: SoundCommand): void {
      this.$updateLooping();
      if (!this.$loop && sounds.length < MAX_SOUNDS) sounds.push(command);
    }

    play(): Promise<void> {
      if (this.$file && this.paused) {
        this.$startedAt = clock.now - (this.ended ? 0 : this.$pausedAt * 1000);
        this.$command({ play: this.$sound });
      }
      return Promise.resolve();
    }
    pause(): void {
      if (this.paused) return;
      [this.$pausedAt, this.$startedAt] = [this.currentTime, null];
      this.$command({ pause: this.$file });
    }
    load(): void {}
    cloneNode(): Audio {
      return new Audio(this.$file);
    }
  }

  Object.assign(globalThis, { Image, Audio });
  return {
    sounds,
    loops: () => [...looping].map((audio) => audio.$sound),
    finishLoading() {
      for (const file of loading.splice(0)) {
        for (const listener of [file.onload, ...file.$listeners])
          listener?.call(file, { target: file });
      }
    },
  };
}
