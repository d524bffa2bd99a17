import type { JSX } from "preact";
import type { RoundView } from "#common/protocol/views";
import { t } from "#i18n";
import { Trans } from "#trans";

interface OutcomeProps {
  round: RoundView;
  /** The board shows the word already, so "The word was…" is for screen readers only. */
  isBrief?: boolean;
  mine?: boolean;
}

export function Outcome({ round, isBrief, mine }: OutcomeProps): JSX.Element {
  const { name, status, word } = round;
  const won = !name
    ? mine
      ? t`Well done!`
      : t`The word is found!`
    : isBrief
      ? t`Congratulations ${name}!`
      : t`Congratulations ${name} you won that round!`;
  return (
    <div class="outcome">
      <h2>{status === "won" ? won : isBrief ? t`Not this time` : t`Game over`}</h2>
      {word && (
        <p class={isBrief ? "unseen" : undefined}>
          <Trans>
            The word was <strong>{word}</strong>
          </Trans>
        </p>
      )}
    </div>
  );
}
