import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RoundView } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { recall } from "../../ui/memory";
import { ranked } from "./voices";

/** A browser may list its voices seconds after the page loads, and never says that none are coming. */
const LISTING_MS = 8_000;
/** A Chromebook's voices are slow to start. */
const STARTING_MS = 4_000;
/** Before Safari 27, speech that is asked for straight after a cancel is lost. */
const AFTER_CANCEL_MS = 200;
export const RATES = { slow: 0.7, usual: 0.9 };

let listedBy: number | undefined;
let cancelledAt = -AFTER_CANCEL_MS;
let timer = 0;

/** The device's voices for a language, best first. Undefined while it may yet list some. */
export function useVoices(language: string): SpeechSynthesisVoice[] | undefined {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>();
  useLayoutEffect(() => {
    const speech: SpeechSynthesis | undefined = window.speechSynthesis;
    listedBy ??= performance.now() + (speech ? LISTING_MS : 0);
    const wait = listedBy - performance.now();
    let hasListed = wait <= 0;
    const look = (): void => {
      const found = ranked(speech?.getVoices() ?? [], language, navigator.languages);
      if (found.length > 0 || hasListed) setVoices(found);
    };
    const listing = setTimeout(() => {
      hasListed = true;
      look();
    }, wait);
    look();
    speech?.addEventListener?.("voiceschanged", look);
    return () => {
      clearTimeout(listing);
      speech?.removeEventListener?.("voiceschanged", look);
    };
  }, [language]);
  const chosen = voices?.find(({ voiceURI }) => voiceURI === recall().voices?.[language]);
  return chosen ? [chosen, ...(voices ?? []).filter((other) => other !== chosen)] : voices;
}

let isUnlocked = false;

/** iOS allows speech only once the page has spoken during a tap, so the first tap says "". */
export function unlockSpeechOnTap(): void {
  if (isUnlocked || !window.speechSynthesis) return;
  isUnlocked = true;
  const listening = new AbortController();
  const unlock = (): void => {
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    listening.abort();
  };
  for (const name of ["click", "submit"])
    addEventListener(name, unlock, { capture: true, signal: listening.signal });
}

export function stopSpeaking(): void {
  clearTimeout(timer);
  if (!speechSynthesis.speaking && !speechSynthesis.pending) return;
  speechSynthesis.cancel();
  cancelledAt = performance.now();
}

/** "silent" is speech that has not started, though it still may. */
export type Speech = "heard" | "silent" | "failed";

/** `voice` is for a text in another language than the rest. */
export type Saying = [text: string, rate: number, voice?: SpeechSynthesisVoice];

/** Says each text in turn, in place of whatever is being said. */
export function say(
  usualVoice: SpeechSynthesisVoice,
  texts: Saying[],
  report?: (speech: Speech) => void,
): void {
  const onstart = (): void => {
    clearTimeout(timer);
    report?.("heard");
  };
  // These errors do not mean that the voice is broken. iOS calls every failure "canceled", so there
  // it ends up as "silent".
  const onerror = ({ error }: SpeechSynthesisErrorEvent): unknown =>
    ["canceled", "interrupted", "not-allowed"].includes(error) || report?.("failed");
  const speak = (): void => {
    timer = window.setTimeout(() => report?.("silent"), STARTING_MS);
    for (const [text, rate, voice = usualVoice] of texts) {
      const lang = voice.lang.replace("_", "-");
      speechSynthesis.speak(
        Object.assign(new SpeechSynthesisUtterance(text), { voice, lang, rate, onstart, onerror }),
      );
    }
  };
  stopSpeaking();
  const wait = cancelledAt + AFTER_CANCEL_MS - performance.now();
  if (wait > 0) timer = window.setTimeout(speak, wait);
  else speak();
}

/** A button that speaks the clue during a round, and the word after it. */
export function Speak({ clue = "", word, language }: RoundView): JSX.Element | null {
  const voice = useVoices(language)?.[0];
  if (!voice) return null;
  return (
    <Action kind="quiet" run={() => say(voice, [[word ?? clue, RATES.usual]])}>
      <span>
        <span aria-hidden="true">🔊</span> {word ? t`Say the word` : t`Say the clue`}
      </span>
    </Action>
  );
}
