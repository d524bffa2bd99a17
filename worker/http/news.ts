// How a page hears of changes: by a socket or, where those are blocked, by a request that waits.

import { type Failure, Refusal, refusal } from "#common/protocol/refusal";
import type { Waited } from "#common/protocol/views";
import { CALLS_VERSION } from "../storage/calls";
import { close, VERSION_HEADER } from "../storage/sockets";
import { hash } from "../storage/tokens";
import { asBrowser } from "./caller";
import { addressTag } from "./code-tries";
import type { AppContext } from "./context";
import { browserOrNobody } from "./cookie";

/** Within the minute that proxies commonly allow. */
const LONGEST_WAIT_MS = 40_000;
const SOON_MS = 2_500;
const STAMP_LENGTH = 12;

type Source = Pick<Fetcher, "fetch">;
/** A change to `urgent` ends a wait at once, and one to `soon` within `SOON_MS`. */
type News = { urgent: unknown; soon?: unknown };

/** A "short" frame may leave out what an earlier one has told. */
async function socketTo(
  c: AppContext,
  object: Source,
  frames: "whole" | "short",
): Promise<WebSocket> {
  const headers = {
    Upgrade: "websocket",
    Browser: browserOrNobody(c),
    Address: await addressTag(c),
    Frames: frames,
  };
  const answer = await object.fetch(c.req.url, { headers });
  if (answer.headers.get(VERSION_HEADER) !== CALLS_VERSION) {
    answer.webSocket?.accept();
    answer.webSocket?.close(1000);
    throw refusal("updating");
  }
  if (!answer.webSocket) throw new Refusal(await answer.json<Failure>());
  return answer.webSocket;
}

export async function openSocket(c: AppContext, object: Source): Promise<Response> {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") throw refusal("notWebSocket");
  return new Response(null, { status: 101, webSocket: await socketTo(c, object, "short") });
}

/**
 * Answers once the news differs from what `stamp` is a hash of, or after a while. It waits in the Worker,
 * where that costs nothing, so the object can hibernate.
 */
async function waitOn<Seen>(
  c: AppContext,
  object: Source,
  stamp: string,
  newsIn: (view: Seen) => News,
): Promise<Waited<Seen>> {
  const [urgentSeen, soonSeen] = stamp.split("-");
  const stampOf = async (news: unknown): Promise<string> =>
    (await hash(JSON.stringify(news ?? null))).slice(0, STAMP_LENGTH);
  const socket = await socketTo(c, object, "whole");
  const started = Date.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest: Promise<Waited<Seen>> | undefined;

  return new Promise<Waited<Seen>>((resolve, reject) => {
    const answerAfter = (wait: number): void => {
      clearTimeout(timer);
      timer = setTimeout(answer, started + wait - Date.now());
    };
    const answer = (): void => (latest ? resolve(latest) : reject(new Error("No view came")));
    const weigh = async (view: Seen): Promise<Waited<Seen>> => {
      const news = newsIn(view);
      const [urgent, soon] = await Promise.all([stampOf(news.urgent), stampOf(news.soon)]);
      if (urgent !== urgentSeen) answer();
      else if (soon !== soonSeen) answerAfter(SOON_MS);
      return { view, stamp: `${urgent}-${soon}` };
    };
    socket.addEventListener("message", ({ data }) => {
      const frame: { view: Seen } | { error: Failure } = JSON.parse(String(data));
      if ("error" in frame) reject(new Refusal(frame.error));
      else latest = weigh(frame.view);
    });
    socket.addEventListener("close", answer);
    socket.addEventListener("error", answer);
    socket.accept();
    answerAfter(LONGEST_WAIT_MS);
  }).finally(() => {
    clearTimeout(timer);
    close(socket, 1000);
  });
}

/** An answer that has waited must set no cookie, since a newer one may have been set meanwhile. */
export function waitForNews<Seen>(
  c: AppContext,
  object: Source,
  newsIn: (view: Seen) => News,
): Promise<Waited<Seen>> {
  const asked = c.var.browser;
  c.set("cookieToSet", undefined);
  // A browser that has been signed out gets a new cookie, and so is answered at once.
  return asBrowser(c, (browser) =>
    waitOn(c, object, (browser === asked && c.req.param("stamp")) || "", newsIn),
  );
}
