import type { RoundView } from "../common/protocol";
import type { Round } from "./round";
import type { Settings } from "./state";

/** The only way a round reaches a browser. A field that is not listed here stays secret. */
export function roundView(
  round: Round,
  name: string,
  { maxGuesses }: Settings,
  revealed: boolean = round.status !== "playing",
): RoundView {
  return {
    number: round.number,
    name,
    starWord: round.starWord,
    letters: round.letters,
    misses: round.misses,
    incorrectCount: round.misses.length,
    maxGuesses,
    status: round.status,
    clue: revealed ? round.clue : round.safeClue,
    word: revealed ? round.word : undefined,
  };
}
