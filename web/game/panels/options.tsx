import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n";
import { Check } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { recall, remember } from "../../ui/memory";
import { Rules } from "../board/rules";
import type { OptionsProps } from "./host-options";
import { VoiceOptions } from "./voice-options";

const HostOptions = lazy("HostOptions", () => import("./host-options"));

export function Options(session: OptionsProps): JSX.Element {
  const [typingOff, setTypingOff] = useState(recall().typingOff === true);
  const allowTyping = (on: boolean): void => {
    remember({ typingOff: !on });
    setTypingOff(!on);
  };
  return (
    <>
      {session.view.isHost && !session.isAlone && <HostOptions {...session} />}
      <section class="card stack">
        <h2>{t`Playing`}</h2>
        <Rules {...session.view} />
        <VoiceOptions {...session.view} />
        {session.view.rules !== "spelling" && (
          <Check
            checked={!typingOff}
            change={allowTyping}
          >{t`Guess by typing, without going to the field first`}</Check>
        )}
        <Check checked={session.sound.isOn} change={session.sound.set}>{t`Play sounds`}</Check>
      </section>
    </>
  );
}
