import { useRef } from "preact/hooks";
import type { DetailedResult, Result, RoundStatus, View } from "#common/protocol/views";
import { t } from "#i18n";
import { answerTo, gameApi } from "../../net/api";
import { type Loaded, useLoad } from "../../ui/use-load";

/** `reader` is the player for whom the rounds were fetched. */
const NOTHING_HELD: { rounds: DetailedResult[]; upTo: number; reader?: number } = {
  rounds: [],
  upTo: 0,
};

/** The finished rounds that this browser may see. A new `key` fetches only the new ones. */
export function useRounds(
  { code, you, players, removed = [] }: View,
  key: unknown,
): Loaded<DetailedResult[]> {
  const held = useRef(NOTHING_HELD);
  const names = players && new Map([...players, ...removed].map(({ id, name }) => [id, name]));
  const load = async (): Promise<DetailedResult[]> => {
    const { rounds, reader } = held.current;
    // A rename, a merge or a change of player makes the rounds that are held out of date.
    const stale = names
      ? rounds.some(({ player, name }) => names.get(player) !== name)
      : reader !== you?.id;
    const before = stale ? NOTHING_HELD : held.current;
    const since = await answerTo(
      gameApi.results.after[":after"].$get({ param: { code, after: `${before.upTo}` } }),
    );
    held.current = {
      rounds: [...before.rounds, ...since.rounds],
      upTo: since.upTo,
      reader: you?.id,
    };
    return held.current.rounds;
  };
  return useLoad(load, JSON.stringify([key, you?.id, names && [...names]]));
}

const STATUSES: Record<RoundStatus, string> = {
  won: t({ message: "won", context: "round" }),
  lost: t({ message: "lost", context: "round" }),
  unfinished: t({ message: "unfinished", context: "round" }),
  playing: "",
};

export function statusOf({ status, spelt }: Pick<Result, "status" | "spelt">): string {
  if (spelt) return t({ message: "spelt", context: "round" });
  return spelt === false && status === "won" ? t`right at a later try` : STATUSES[status];
}

/** A word counts as spelt only on a player's first `go` at it, which is number 1. */
export function inGo(round: DetailedResult, go: number): DetailedResult {
  return go > 1 && round.spelt ? { ...round, spelt: false } : round;
}

export function nameIn({ name, removed }: { name: string; removed?: true }): string {
  return removed ? t`${name} (removed)` : name;
}
