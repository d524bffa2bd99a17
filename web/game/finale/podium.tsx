import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Placed } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { longestWord } from "../../ui/fit";
import { useTimeout } from "../../ui/use-events";
import { useKept } from "../../ui/use-kept";
import { someOf } from "../../ui/wording";
import { sound } from "../sound";

const REVEAL_MS = 1_300;
const NAMES_PER_STEP = 6;

function stepsOf(podium: Placed[]): Placed[] {
  return podium.filter(({ rank }, at) => rank !== podium[at - 1]?.rank);
}

/** How many steps are still hidden. They show one by one, from the lowest. */
export function useReveal(podium: Placed[]): number {
  const key = JSON.stringify(podium);
  const [revealed, setRevealed] = useKept("podium", "", "for this visit");
  const [hidden, setHidden] = useState(revealed === key ? 0 : stepsOf(podium).length);
  const revealNext = (): void => {
    sound(hidden === 1 ? "fanfare" : "hit");
    setHidden(hidden - 1);
  };
  useTimeout(hidden > 0 && REVEAL_MS, revealNext, hidden);
  useEffect(() => void (hidden === 0 && setRevealed(key)), [hidden]);
  return hidden;
}

export interface PodiumProps {
  podium: Placed[];
  hidden: number;
  unit?: "word" | "point";
  badge?(name: string): ComponentChildren;
}

/** Those who are level share a step. */
export function Podium({ podium, hidden, unit = "word", badge }: PodiumProps): JSX.Element {
  return (
    <ol class="podium" aria-label={t`Podium`} aria-live="polite">
      {stepsOf(podium).map(({ rank, score, misses = 0 }, at) => {
        const wasSettledByMisses = podium.some(
          (other) => other.score === score && other.rank !== rank,
        );
        const names = podium.filter((placed) => placed.rank === rank).map(({ name }) => name);
        return (
          <li key={rank} class={`place-${rank}`}>
            <p class={at < hidden ? "veiled" : undefined}>
              {badge && <span>{names.map(badge)}</span>}
              <strong style={{ "--longest": longestWord(names) }}>
                {someOf(names, NAMES_PER_STEP)}
              </strong>
              <span>
                {unit === "word"
                  ? plural(score, { one: "# word", other: "# words" })
                  : plural(score, { one: "# point", other: "# points" })}
              </span>
              {wasSettledByMisses && (
                <small>{plural(misses, { one: "# miss", other: "# misses" })}</small>
              )}
            </p>
            <b>{rank}</b>
          </li>
        );
      })}
    </ol>
  );
}
