import type { JSX } from "preact";
import type { View } from "../../../worker/common/protocol";

export function Rules({
  rules,
  maxGuesses,
  picture,
}: Pick<View, "rules" | "maxGuesses" | "picture">): JSX.Element {
  return (
    <ol class="rules" aria-label="Rules">
      <li>Guess the hidden word, one letter at a time.</li>
      <li>
        Each miss {picture === "gallows" ? "draws a body part" : "pops a balloon"}, and{" "}
        {maxGuesses > 1 ? `${maxGuesses} misses lose` : "one miss loses"} the round.
      </li>
      <li>
        {rules === "classic"
          ? "Use small letters: a capital, a digit or a repeated miss counts against you."
          : "Know the whole word? Press “I know it!”"}
      </li>
    </ol>
  );
}
