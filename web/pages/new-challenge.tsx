import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { SESSION_DAYS } from "#common/protocol/limits";
import { locale, t } from "#i18n";
import { type SetWordCommand, WordForm } from "../game/set-word/word-form";
import { goToGame } from "../game/start-game";
import { answerTo, api, postCommand } from "../net/api";
import { sendOnce } from "../net/host-calls";
import { recall, remember } from "../ui/memory";
import { SheetPage } from "../ui/sheet-page";

export function NewChallenge(): JSX.Element {
  // If the word is lost on its way, the next press sends it to the same game.
  const made = useRef<string>(undefined);
  const send = async (command: SetWordCommand): Promise<void> => {
    made.current ??= await sendOnce("challenge", async (id) => {
      const json = { id, format: "challenge", language: locale } as const;
      return (await answerTo(api.sessions.$post({ json }))).code;
    });
    remember({ name: command.from });
    goToGame(await postCommand(made.current, command));
  };
  return (
    <SheetPage title={t`Challenge someone`}>
      <p>{t`Type a word, and send its link. They guess it, and send you one back.`}</p>
      <WordForm isChallenge language={locale} name={recall().name} send={send} />
      <p class="small">{t`A game is deleted after ${SESSION_DAYS} days without play.`}</p>
    </SheetPage>
  );
}
