const RATE = 11_025;

interface Sound {
  readonly seconds: number;
  /** From −1 to 1, at a time in seconds, before it fades out. */
  wave(time: number): number;
}

/** A tone that starts at `hertz`, and rises by `sweep` hertz each second. */
const tone = (time: number, hertz: number, sweep = 0): number =>
  Math.sin(2 * Math.PI * (hertz + (sweep * time) / 2) * time);
const noise = (time: number): number => (Math.sin(time * 1e6) * 1e4) % 1;

export const SOUNDS: Readonly<Record<string, Sound>> = {
  'flap.wav': { seconds: 0.12, wave: (time) => 0.8 * tone(time, 280, 3200) + 0.2 * noise(time) },
  'point.wav': { seconds: 0.32, wave: (time) => tone(time, time < 0.08 ? 875 : 1300) },
  'crash.wav': { seconds: 0.4, wave: (time) => 0.6 * tone(time, 170, -300) + 0.4 * noise(time) },
};

const littleEndian = (value: number, bytes: number): string =>
  String.fromCharCode(...Array.from({ length: bytes }, (_, index) => (value >> (8 * index)) & 255));

/** The `data:` address of a sound, as a WAV file with one channel of 16 bits. */
export function wavOf(name: string): string {
  const { seconds, wave } = SOUNDS[name] as Sound;
  const length = Math.round(seconds * RATE);
  const samples = Array.from({ length }, (_, index) => {
    // It also fades in over 30 samples, or it would begin with a click.
    const volume = 0.4 * Math.min(index / 30, 1) * (1 - index / length) ** 2;
    return littleEndian(Math.round(32_767 * volume * wave(index / RATE)), 2);
  });
  const chunk = (id: string, body: string): string => id + littleEndian(body.length, 4) + body;
  const [encoding, channels, bytesPerSample, bits] = [1, 1, 2, 16].map((each) =>
    littleEndian(each, 2),
  );
  const format = [
    encoding,
    channels,
    littleEndian(RATE, 4),
    littleEndian(2 * RATE, 4),
    bytesPerSample,
    bits,
  ];
  const file = chunk(
    'RIFF',
    `WAVE${chunk('fmt ', format.join(''))}${chunk('data', samples.join(''))}`,
  );
  return `data:audio/wav;base64,${btoa(file)}`;
}
