/** Each cue's notes, in semitones from A. */
const TUNES = {
  deal: [3, 10],
  hit: [10, 15],
  miss: [-9],
  won: [3, 7, 10, 15],
  lost: [-2, -5, -9],
  fanfare: [3, 3, 7, 10, 7, 10, 15, 19],
};

export type Cue = keyof typeof TUNES;

const NOTE_SECONDS = 0.11;
const VOLUME = 0.07;

let audio: AudioContext | undefined;

function wake(): void {
  audio ??= new AudioContext();
  audio.resume();
}

/** Safari starts sound only while a tap or a key is being handled. */
export function prepare(): void {
  addEventListener("click", wake, true);
  addEventListener("keydown", wake, true);
}

export function play(cue: Cue): void {
  if (!audio) return;
  for (const [at, semitones] of TUNES[cue].entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, {
      type: "triangle",
      frequency: 440 * 2 ** (semitones / 12),
    });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain
      .setValueAtTime(VOLUME, start)
      .exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  }
}
