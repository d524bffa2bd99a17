import type { JSX } from "preact";
import type { Entry } from "#common/lists/entry";
import type { Options } from "#common/protocol/views";
import { hasCapital } from "#common/text/spelling";
import { t } from "#i18n";
import { Check } from "../../ui/fields";
import { someOf } from "../../ui/wording";

const CAPITALS_NAMED = 4;

interface CapitalsProps extends Pick<Options, "language" | "capitals"> {
  entries: Entry[];
  isChosen: boolean;
  /** The words are kept off the screen. */
  isHidden?: boolean;
  change(capitals: Options["capitals"]): void;
}

/** Names the words that have a capital, and warns if most do but capitals would be ignored. */
export function CapitalsChoice({
  entries,
  language,
  capitals,
  isChosen,
  isHidden,
  change,
}: CapitalsProps): JSX.Element | null {
  const withCapitals = entries.map(({ word }) => word).filter(hasCapital);
  if (withCapitals.length === 0 && language !== "de") return null;
  const isInDoubt = !isChosen && capitals === "ignore" && withCapitals.length * 2 > entries.length;
  const named = isHidden ? "" : someOf(withCapitals, CAPITALS_NAMED);
  return (
    <div>
      {isInDoubt && (
        <p class="warning small">{t`Most of these words start with a capital. Must it be written?`}</p>
      )}
      <Check
        checked={capitals === "count"}
        change={(counts) => change(counts ? "count" : "ignore")}
      >
        <span>{named ? t`Capitals count: ${named}` : t`Capitals count`}</span>
      </Check>
    </div>
  );
}
