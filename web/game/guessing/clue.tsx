import type { JSX } from "preact";
import { t } from "#i18n";
import type { RoundView } from "../../../worker/common/protocol";
import { Speak } from "../board/speak";

export function Clue(round: RoundView): JSX.Element | null {
  const { clue, word } = round;
  if (!clue && !word) return null;
  return (
    <p class="clue">
      {clue && t`Clue: ${clue}`} <Speak {...round} />
    </p>
  );
}
