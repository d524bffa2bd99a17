import type { JSX } from "preact";
import { Action } from "../ui/action";
import { RATES, say, useVoices } from "./board/speech";

/** A word that says itself at a tap, where the device has a voice for it. */
export function WordToHear({ word, language }: { word: string; language: string }): JSX.Element {
  const voice = useVoices(language)?.[0];
  const shown = (
    <span lang={language} translate={false}>
      {word} {voice && <span aria-hidden="true">🔊</span>}
    </span>
  );
  return voice ? (
    <Action repeats run={() => say(voice, [[word, RATES.usual]])}>
      {shown}
    </Action>
  ) : (
    shown
  );
}
