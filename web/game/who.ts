// Who is at this device. School computers are shared, so the cookie is not enough: each visit asks.

import type { View } from "#common/protocol/views";
import type { Connection } from "../net/connection";
import { tab, tabAt, wasReloaded } from "../ui/memory";

const SENT_ON_MS = 30_000;

const { player, sentAt = 0 } = tab.recall();

/** This page was just opened by `sendOn`. */
export const wasSentOn = Date.now() - sentAt < SENT_ON_MS;

/** A pupil's id in a class, and a player's id elsewhere. It survives only a reload or `sendOn`. */
let who: number | undefined;

export function whoIsHere(): number | undefined {
  return who;
}

export function setWho(id: number | undefined): void {
  who = id;
  tab.remember({ player: id, sentAt: 0 });
}

setWho(wasReloaded || wasSentOn ? player : undefined);

function idIn(view: View | undefined): number | undefined {
  return (view?.class?.pupil ?? view?.you)?.id;
}

export function hasSaidWho(view: View): boolean {
  // At home each child has a game of their own, so there is nobody else to be.
  return view.class?.isAtHome ?? (who !== undefined && who === idIn(view));
}

/** Records that the view's player is at the device, or with no view that nobody is, and redraws. */
export function sayWho(connection: Connection, view?: View): void {
  setWho(idIn(view));
  const { feed } = connection;
  if (feed.view) feed.show(feed.view);
}

/** Opens another page and tells it who is at the device, so that it need not ask again. */
export function sendOn(path: string, how: "assign" | "replace" = "assign"): void {
  tabAt(path).remember({ player: whoIsHere(), sentAt: Date.now() });
  location[how](path);
}
