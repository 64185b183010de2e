/** The files that a program may use, by name. A picture has a size in pixels, and a sound has none. */
export type FileSizes = Readonly<Record<string, { width: number; height: number } | null>>;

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
export function installMedia(files: FileSizes): Media {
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
      if (!Object.hasOwn(files, name))
        throw Object.assign(new Error(String(address)), { name: 'MissingFile' });
      if (Boolean(files[name]) !== this instanceof Image)
        throw Object.assign(new Error(name), { name: files[name] ? 'NotASound' : 'NotAPicture' });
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
  }

  class Audio extends LoadedFile {
    $volume = 1;
    $loop = false;
    $isPlaying = false;
    muted = false;
    currentTime = 0;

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
        throw Object.assign(new Error(String(volume)), { name: 'BadVolume' });
      this.$volume = Number(volume);
    }

    get loop(): boolean {
      return this.$loop;
    }
    set loop(loop: boolean) {
      this.$loop = Boolean(loop);
      this.$updateLooping();
    }

    get $sound(): Sound {
      return { name: this.$file, volume: this.muted ? 0 : this.$volume };
    }

    $updateLooping(): void {
      if (!this.$loop || !this.$isPlaying) looping.delete(this);
      else if (looping.size < MAX_SOUNDS) looping.add(this);
    }

    $command(command: SoundCommand): void {
      this.$isPlaying = Boolean(this.$file) && 'play' in command;
      this.$updateLooping();
      if (this.$file && !this.$loop && sounds.length < MAX_SOUNDS) sounds.push(command);
    }

    play(): Promise<void> {
      this.$command({ play: this.$sound });
      return Promise.resolve();
    }
    pause(): void {
      if (this.$isPlaying) this.$command({ pause: this.$file });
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
