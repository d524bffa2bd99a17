import type { JSX } from "preact";
import type { View } from "#common/protocol/views";
import { languageName } from "#common/text/language-name";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { Check, Select } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { useMemory } from "../../ui/memory";
import { RATES, say, useVoices } from "../board/speech";
import { HowToPlay } from "../board/welcome";
import type { SessionProps } from "../session-props";

const HostOptions = lazy("HostOptions", () => import("./host-options"));

/** Linux lists each language in a hundred variants. */
const VOICES_OFFERED = 20;

function VoiceChoice({ language }: View): JSX.Element | null {
  const [memory, change] = useMemory();
  const voices = useVoices(language) ?? [];
  const [voice] = voices;
  if (!voice) return null;
  // The language's own name for itself is a sample that any voice can say, and that gives no word away.
  const sample = (chosen: SpeechSynthesisVoice = voice): void =>
    say(chosen, [[languageName(language, language), RATES.usual]]);
  const choose = (uri: string): void => {
    change({ voices: { ...memory.voices, [language]: uri } });
    sample(voices.find(({ voiceURI }) => voiceURI === uri));
  };
  return (
    <>
      <Select
        label={t`Voice`}
        value={voice.voiceURI}
        options={voices
          .slice(0, VOICES_OFFERED)
          .map(({ voiceURI, name, lang }) => [voiceURI, `${name} (${lang})`])}
        change={choose}
      />
      <Action run={() => sample()}>{t`Hear this voice`}</Action>
      <p class="small">{t`If it sounds like another language, install this one in the device’s speech settings.`}</p>
    </>
  );
}

export function OptionsPanel(session: SessionProps): JSX.Element {
  const { view, parts, sound } = session;
  return (
    <>
      {view.isHost && !session.format.isAlone && <HostOptions {...session} />}
      <section class="card stack">
        <h2>{t`Playing`}</h2>
        <HowToPlay {...session} />
        <parts.OwnOptions {...session} />
        <VoiceChoice {...view} />
        <Check checked={sound.isOn} change={sound.set}>{t`Play sounds`}</Check>
      </section>
    </>
  );
}
