import { useState } from "preact/hooks";
import { t } from "#i18n";
import { starsIn } from "../../../worker/common/places";
import type { Command, RoundView, Slip } from "../../../worker/common/protocol";
import { toApiError } from "../../net/api";
import { toast } from "../../ui/action";
import type { SessionProps } from "../session-props";
import { admitGuess, isMidRound, noteRoundOver } from "./typing";
import { filledIn } from "./word";

export interface Play {
  /** Why the last move changed nothing. */
  note?: string | Slip;
  /** While the player is filling in the blanks: their letters so far. */
  draft?: string[];
  /** A guess, or the next letter of the draft. */
  press(letter: string): void;
  send(command: Command): Promise<void>;
  editDraft(edit?: (letters: string[]) => string[]): void;
  solve(): unknown;
}

/** One board's moves, whichever keys they come from. */
export function usePlay({ view, connection }: SessionProps, round: RoundView): Play {
  const { number, starWord, language } = round;
  const board = round.status === "playing" && `${number} ${view.you?.id}`;
  const [noted, setNoted] = useState<{ board: unknown; note?: Play["note"] }>();
  const [drafted, setDrafted] = useState<{ board: unknown; starWord: string; letters: string[] }>();
  // A guess that was on its way may change the blanks.
  const lettersOf = (of: typeof drafted): string[] =>
    of?.board === board && of.starWord === starWord ? of.letters : [];
  const draft = drafted?.board === board ? lettersOf(drafted) : undefined;
  const blanks = starsIn(starWord);

  const send: Play["send"] = (command) =>
    connection.send({ ...command, round: number, by: view.you?.id }).then(
      ({ round, slip }) => {
        if (round?.status !== "playing") noteRoundOver();
        setNoted({ board, note: slip });
      },
      (error) => {
        const { code, key, message } = toApiError(error).failure;
        if (key.startsWith("hint") || !["moved_on", "not_now", "ended"].includes(code))
          setNoted({ board, note: message });
        // Letters typed past the end of one's own round are no news.
        else if (isMidRound()) toast(t`Too late: the word was over before your letters arrived.`);
      },
    );
  const editDraft: Play["editDraft"] = (edit) =>
    setDrafted(
      (last) => edit && { board, starWord, letters: edit(lettersOf(last)).slice(0, blanks) },
    );

  const press = (typed: string): void => {
    if (!admitGuess(number)) return;
    if (!draft) return void send({ type: "guess", letter: typed });
    const letter = typed.toLocaleLowerCase(language);
    // A letter that is found fills no blank, so a child may type the whole word or only what is missing.
    const isFound =
      starWord.toLocaleLowerCase(language).includes(letter) ||
      (round.letters.includes(letter) && !round.misses.includes(letter));
    if (!isFound && /^\p{L}$/u.test(letter)) editDraft((letters) => [...letters, letter]);
  };
  const solve = (): unknown =>
    draft?.length === blanks &&
    send({ type: "solve", word: filledIn(starWord, draft) }).then(() => editDraft());

  return {
    note: noted?.board === board ? noted.note : undefined,
    draft,
    press,
    send,
    editDraft,
    solve,
  };
}
