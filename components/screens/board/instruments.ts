import type { Score, Sound } from "@/lib/show/score";

/** One voice of a sound. Every sound is made here from oscillators and noise: there are no recordings. */
interface Voice {
  wave: OscillatorType | "noise";
  /** In hertz, at the start and at the end. For noise, the pitch of the band that is let through. */
  pitch: [number, number];
  seconds: number;
  volume: number;
  after?: number;
  /** Seconds until it is at its loudest. */
  swell?: number;
}

/** A bell's overtones are not whole multiples of its note, which is what makes it a bell. */
function bell(note: number, seconds: number, volume: number, after = 0): Voice[] {
  return [1, 2.01, 2.76, 5.4].map((overtone) => ({
    wave: "sine",
    pitch: [note * overtone, note * overtone],
    seconds: seconds / Math.sqrt(overtone),
    volume: volume / overtone,
    after,
  }));
}

const thud = (volume: number, after = 0): Voice => ({ wave: "sine", pitch: [95, 42], seconds: 0.28, volume, after });

const VOICES: Record<Sound, Voice[]> = {
  die: [
    { wave: "noise", pitch: [2600, 1500], seconds: 0.05, volume: 0.5 },
    { wave: "triangle", pitch: [520, 260], seconds: 0.06, volume: 0.2 },
  ],
  saved: [...bell(523, 1.2, 0.12), ...bell(784, 1.4, 0.12, 0.11)],
  failed: [thud(0.4), ...bell(110, 1.6, 0.14), ...bell(116.5, 1.6, 0.1)],
  heart: [thud(0.35), thud(0.22, 0.24)],
  shatter: [
    { wave: "noise", pitch: [6000, 900], seconds: 0.9, volume: 0.35 },
    { wave: "sine", pitch: [120, 30], seconds: 1.8, volume: 0.35 },
    ...[2093, 3136, 2637, 3729].flatMap((note, index) => bell(note, 0.5, 0.03, 0.05 + index * 0.09)),
  ],
  chime: [392, 523, 659].flatMap((note, index) => bell(note, 2.4, 0.07, index * 0.16)),
  warp: [
    { wave: "sawtooth", pitch: [180, 62], seconds: 1.6, volume: 0.07, swell: 0.3 },
    { wave: "sine", pitch: [210, 640], seconds: 1.4, volume: 0.1, swell: 0.3 },
  ],
  knell: bell(82, 3.6, 0.3),
  growl: [
    { wave: "sawtooth", pitch: [46, 58], seconds: 2.4, volume: 0.12, swell: 0.9 },
    { wave: "sawtooth", pitch: [49, 55], seconds: 2.4, volume: 0.12, swell: 0.9 },
    thud(0.45, 0.9),
  ],
};

const SILENT = 0.0001;
let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

export function wakeSound(): void {
  context ??= new AudioContext();
  void context.resume();
}

function sourceOf(audio: AudioContext, { wave }: Voice): [AudioScheduledSourceNode, BiquadFilterNode | OscillatorNode] {
  if (wave !== "noise") {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator];
  }
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  return [source, source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) as BiquadFilterNode];
}

function sound(audio: AudioContext, voice: Voice, at: number): void {
  const { pitch, seconds, volume, after = 0, swell = 0.004 } = voice;
  const start = at + after;
  const [source, tuned] = sourceOf(audio, voice);
  const level = new GainNode(audio, { gain: 0 });
  tuned.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], start + seconds);
  level.gain
    .setValueAtTime(SILENT, start)
    .linearRampToValueAtTime(volume, start + swell)
    .exponentialRampToValueAtTime(SILENT, start + seconds);
  tuned.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** Gives a function that drops what has not started yet. What is already ringing dies away by itself. */
export function play(score: Score): () => void {
  const timers = score.map(([name, ms]) =>
    setTimeout(() => {
      // Sounds given to a suspended context would all play at once when it woke.
      if (context?.state !== "running") return;
      for (const voice of VOICES[name]) sound(context, voice, context.currentTime);
    }, ms),
  );
  return () => timers.forEach(clearTimeout);
}
