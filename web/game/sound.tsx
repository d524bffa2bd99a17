import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RoundView, View } from "#common/protocol/views";
import { t } from "#i18n";
import { useMemory } from "../ui/memory";

/** Each cue's notes, in semitones from A. */
const TUNES = {
  deal: [3, 10],
  hit: [10, 15],
  miss: [-9],
  won: [3, 7, 10, 15],
  lost: [-2, -5, -9],
  fanfare: [3, 3, 7, 10, 7, 10, 15, 19],
};

type Cue = keyof typeof TUNES;

const NOTE_SECONDS = 0.11;
const VOLUME = 0.07;

let audio: AudioContext | undefined;
let isOn = false;

function wake(): void {
  audio ??= new AudioContext();
  audio.resume();
}

export function sound(cue: Cue): void {
  if (!audio || !isOn) return;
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

/** Sounds the cue whenever `key` changes, but not for what the page found on opening. */
export function useCue(cue: Cue | undefined, key: string): void {
  const heard = useRef(key);
  useEffect(() => {
    if (cue && heard.current !== key) sound(cue);
    heard.current = key;
  }, [key]);
}

export function useMoveSounds({ number, moves, status }: RoundView): void {
  const last = moves[moves.length - 1];
  const inPlay = last ? (last.hit ? "hit" : "miss") : "deal";
  useCue(
    status === "playing" ? inPlay : status === "won" ? "won" : "lost",
    `${number} ${moves.length} ${status}`,
  );
}

export interface Sound {
  isOn: boolean;
  set(isOn: boolean): void;
}

/** By default sound is on for the host and off for everyone else. */
export function useSound(view: View | undefined): Sound {
  const [{ sound: chosen }, change] = useMemory();
  isOn = chosen ?? view?.isHost ?? false;
  // Safari starts sound only while a tap or a key is being handled.
  useEffect(() => {
    if (isOn) for (const name of ["click", "keydown"]) addEventListener(name, wake, true);
  }, [isOn]);
  return { isOn, set: (sound) => change({ sound }) };
}

export function Mute({ isOn, set }: Sound): JSX.Element {
  return (
    <button
      type="button"
      class="quiet"
      aria-label={t`Sound`}
      aria-pressed={isOn}
      onClick={() => set(!isOn)}
    >
      {isOn ? "🔊" : "🔇"}
    </button>
  );
}
