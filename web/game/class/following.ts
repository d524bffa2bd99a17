import { useEffect, useRef } from "preact/hooks";
import type { LiveRace, PublicClass } from "#common/protocol/class-views";
import type { GameClass } from "#common/protocol/views";
import { recall, remember } from "../../ui/memory";
import { sendOn } from "../who";

type Heard = { liveRace?: LiveRace } | undefined;

const stampOf = (heard: Heard): string | undefined =>
  heard && `${heard.liveRace?.code} ${heard.liveRace?.since}`;

/**
 * Moves the pupil into a race that starts while they are waiting. A race that was already live when
 * the page opened is only offered, or Back could never leave it.
 */
export function useFollowing(
  heard: Heard,
  isWaiting: boolean,
  go = (code: string): void => sendOn(`/s/${code}`),
  firstHeard = heard,
): void {
  const race = heard?.liveRace;
  const latest = stampOf(heard);
  const known = useRef(stampOf(firstHeard));
  useEffect(() => {
    const isNews = known.current !== undefined && known.current !== latest;
    known.current = latest;
    if (race && isNews && isWaiting) go(race.code);
  }, [latest]);
}

const CLASSES_KEPT = 6;

/** Puts a class that a pupil has signed in to on this browser's home page. */
export function useRememberedClass(joined: PublicClass | undefined): void {
  useEffect(() => {
    if (!joined) return;
    const { code, name } = joined;
    const others = recall().classes?.filter((other) => other.code !== code) ?? [];
    remember({ classes: [{ code, name }, ...others].slice(0, CLASSES_KEPT) });
  }, [joined?.code, joined?.name]);
}

/** The page that a pupil, or a child at home, goes back to from a game. */
export function pageOf({ code, isAtHome }: GameClass): string {
  return `${isAtHome ? "/spellings" : "/c"}/${code}`;
}
