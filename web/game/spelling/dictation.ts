import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "#common/lists/entry";
import { isDealtByHost } from "#common/protocol/rules";
import { locale, t } from "#i18n";
import { useTimeout } from "../../ui/use-events";
import { type Loaded, useLoad } from "../../ui/use-load";
import { RATES, type Saying, type Speech, say, stopSpeaking, useVoices } from "../board/speech";
import type { RoundProps, SessionProps } from "../session-props";

/** How long a voice is waited for before the player is offered another way. */
const PATIENCE_MS = 1_500;

export const TRY_AGAIN = t({ message: "Try again", context: "said to a child" });

/** The clue with the word filled in, to be read aloud. Undefined if it is not such a sentence. */
function sentenceOf({ word, clue = "" }: Entry, masked: string = ""): string | undefined {
  const sentence = clue.replace(/_{2,}/g, () => word);
  const hasWord = sentence !== clue || masked !== clue;
  return hasWord && sentence.split(" ").length > word.split(" ").length ? sentence : undefined;
}

export interface Dictation {
  told: Loaded<Entry | undefined>;
  /** False if the device has no voice for the word, or it has failed. Undefined until that is known. */
  hasVoice: boolean | undefined;
  /** Nothing has been heard, though something should have been by now. */
  isSilent: boolean;
  speak(): void;
}

/**
 * Fetches the word and, if `isSpoken`, says it at once and after each try. It fetches only once, so
 * key the component by round.
 */
export function useDictation(
  { view, connection, round }: RoundProps,
  isSpoken: boolean,
): Dictation {
  const told = useLoad(
    async () =>
      (await connection.send({ type: "tell", round: round.number, by: view.you?.id })).told,
  );
  const voices = useVoices(round.language);
  const pagesVoice = useVoices(locale)?.[0];
  const [speech, setSpeech] = useState<Speech>();
  const [hasWaited, setWaited] = useState(false);
  useTimeout(PATIENCE_MS, () => setWaited(true));
  const [voice, entry] = [speech === "failed" ? undefined : voices?.[0], told.value];
  const speak = (...first: Saying[]): void => {
    if (!voice || !entry) return;
    const sentence = sentenceOf(entry, round.clue);
    const between: Saying[] = sentence ? [[sentence, RATES.usual]] : [];
    say(voice, [...first, [entry.word, RATES.slow], ...between, [entry.word, RATES.usual]], (now) =>
      setSpeech((last) => (last === "failed" ? last : now)),
    );
  };
  const isReady = isSpoken && voice !== undefined && entry !== undefined;
  useEffect(() => {
    if (!isReady) return;
    const isOwnRetry = round.moves.length > 0 && !isDealtByHost(view.format);
    if (isOwnRetry && pagesVoice) speak([TRY_AGAIN, RATES.usual, pagesVoice]);
    else speak();
    return stopSpeaking;
  }, [isReady, round.moves.length]);
  const isSilent = speech === "silent" || (hasWaited && !voices);
  return { told, hasVoice: voices && voice !== undefined, isSilent, speak };
}

/**
 * Tells a child who cannot read how they have done, whenever `text` changes. It is for those whose own device
 * says the words: in a race it would tell the whole room.
 */
export function useSpoken(
  { view }: SessionProps,
  text: string | undefined,
  key: unknown = text,
): void {
  const voice = useVoices(locale)?.[0];
  const lastKey = useRef(key);
  useEffect(() => {
    const isByEar = view.prompt === "hear" && !isDealtByHost(view.format);
    if (text && voice && isByEar && lastKey.current !== key) say(voice, [[text, RATES.usual]]);
    lastKey.current = key;
  }, [key]);
}
