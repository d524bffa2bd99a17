import { useEffect, useRef } from "preact/hooks";
import type { LiveRace } from "#common/protocol/class-views";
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
