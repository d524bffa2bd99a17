// A race cannot tell a pupil who has gone to another page from one whose phone is slow. So the tab notes
// the race that it is in, and the next page that it opens tells that race not to wait.

import { useEffect } from "preact/hooks";
import { LIVE_RACE_MS } from "#common/protocol/limits";
import { postCommand } from "../../net/api";
import { everyPage } from "../../ui/memory";

declare module "../../ui/memory" {
  interface TabMemory {
    racing?: { path: string; code: string; player: number; at: number };
  }
}

/** `player` is undefined unless this page is a race that the pupil is in. */
export function useRaceNoted(code: string, player: number | undefined): void {
  useEffect(() => {
    everyPage.remember({
      racing: player ? { path: location.pathname, code, player, at: Date.now() } : undefined,
    });
  }, [player]);
}

export function leaveLastRace(): void {
  const { racing } = everyPage.recall();
  if (!racing || racing.path === location.pathname) return;
  everyPage.remember({ racing: undefined });
  if (Date.now() - racing.at > LIVE_RACE_MS) return;

  // If this fails the race is over or gone, or its host can still close the word.
  postCommand(racing.code, { type: "leave", by: racing.player }).catch(() => undefined);
}
