import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "#i18n";
import type { RoundView } from "../../../worker/common/protocol";
import { Action } from "../../ui/action";

/** Only a voice on the device, since any other sends the words to its maker. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis
    ?.getVoices()
    .filter(
      ({ lang, localService }) =>
        localService && lang.replace(/^nb/, "no").split(/[-_]/)[0] === language,
    );
  return voices?.find((voice) => voice.default) ?? voices?.[0];
}

/** A button that speaks the clue, or the word once that is over. */
export function Speak({ clue, word, language }: RoundView): JSX.Element | null {
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  useEffect(() => {
    const look = (): void => setVoice(voiceFor(language));
    look();
    window.speechSynthesis?.addEventListener?.("voiceschanged", look);
    return () => window.speechSynthesis?.removeEventListener?.("voiceschanged", look);
  }, [language]);
  const text = word ?? clue;
  const speak = (): void => {
    speechSynthesis.cancel();
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice?.lang, rate: 0.9 }),
    );
  };
  if (!voice) return null;
  return (
    <Action kind="quiet" run={speak}>
      {word ? t`Say the word` : t`Say the clue`}
    </Action>
  );
}
