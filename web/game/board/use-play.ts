import { useState } from "preact/hooks";
import { LIMITS } from "#common/protocol/limits";
import { SLIPS } from "#common/protocol/refusals/slips";
import type { Slip } from "#common/protocol/views";
import { t } from "#i18n";
import { toApiError } from "../../net/api";
import { toast } from "../../ui/toast";
import { useKept } from "../../ui/use-kept";
import type { Play, RoundProps } from "../session-props";
import { admitGuess, isMidRound, noteRoundOver } from "./typing";

export function noteOf(note: string | Slip): string {
  return typeof note === "string" ? note : SLIPS[note.key](note.letter);
}

/** Sends a board's moves, from the keys on the screen or the physical ones. */
export function usePlay({ view, connection, round }: RoundProps): Play {
  const { number } = round;
  const board = round.status === "playing" && `${number} ${view.you?.id}`;
  const [noted, setNoted] = useState<{ board: unknown; note?: Play["note"] }>();
  const [drafted, setDrafted] = useKept<{ board: unknown; text: string } | null>(
    "whole word",
    null,
    "for this tab",
  );
  const draft = drafted?.board === board ? drafted.text : undefined;

  const send: Play["send"] = (command) =>
    connection.send({ ...command, round: number, by: view.you?.id }).then(
      ({ round, slip }) => {
        if (round?.status !== "playing") noteRoundOver();
        setNoted({ board, note: slip });
        return !slip;
      },
      (error) => {
        const { code, key, message } = toApiError(error).failure;
        if (/^hint|^nothingToUndo/.test(key) || !["moved_on", "not_now", "ended"].includes(code))
          setNoted({ board, note: message });
        // Warn only if something other than the player's own last guess ended the round.
        else if (isMidRound()) toast(t`Too late: the word was over before your letters arrived.`);
        return false;
      },
    );
  const editDraft: Play["editDraft"] = (edit) => {
    setNoted(undefined);
    setDrafted((last) =>
      edit ? { board, text: edit(last?.board === board ? last.text : "") } : null,
    );
  };

  const press = (typed: string): void => {
    if (!admitGuess(number)) return;
    if (draft === undefined) send({ type: "guess", letter: typed });
    else editDraft((text) => (text + typed).slice(0, LIMITS.wordLength));
  };
  const solve = async (): Promise<void> => {
    // Keep a refused word in the field, so that it can be corrected.
    if (draft?.trim() && (await send({ type: "solve", word: draft }))) setDrafted(null);
  };

  const note = noted?.board === board ? noted.note : undefined;
  return { note, draft, press, send, editDraft, solve };
}
