import { useEffect, useRef } from "preact/hooks";
import type { LiveRace } from "../../../worker/common/class-protocol";
import { sendOn } from "../send-on";

/**
 * Moves this page into the class's race as that becomes live, if the pupil `isWaiting` just then. A race
 * that was live when the page first heard is only offered, or Back could never leave it.
 */
export function useFollowing(
  heard: { liveRace?: LiveRace } | undefined,
  isWaiting: boolean,
  go = (code: string): void => sendOn(`/s/${code}`),
): void {
  const race = heard?.liveRace;
  const latest = heard && `${race?.code} ${race?.since}`;
  const known = useRef(latest);
  useEffect(() => {
    const isNews = known.current !== undefined && known.current !== latest;
    known.current = latest;
    if (race && isNews && isWaiting) go(race.code);
  }, [latest]);
}
