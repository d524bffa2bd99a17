import { HEARTBEAT_MS, LIMITS } from "#common/protocol/limits";
import { type Failure, refusal } from "#common/protocol/refusal";
import { CALLS_VERSION } from "./calls";
import { failureOf } from "./faults";

const GATHER_MS = 250;
const FRAMES_PER_SECOND = 30;
const FRAME_BURST = 300;

export const VERSION_HEADER = "Calls-Version";
export const POLICY_VIOLATION = 1008;
const TRY_AGAIN = 1013;

/** What is known of a socket while the object is awake. Hibernation loses it, which does no harm. */
interface Link<View> {
  browser: string;
  /** It asked for every frame to have the whole view. */
  wantsWhole: boolean;
  last?: { view: View; json: string };
}

interface Audience<View> {
  /** Undefined while it is not yet known who that browser is. */
  viewFor(browser: string): View | undefined;
  /** When there are too many sockets, one with the lowest priority is closed. */
  priorityOf(browser: string): number;
  /** A frame that is shorter than the view, for a socket that has had the last one. */
  shorten?(view: View, last: View): object | undefined;
}

/** An object's hibernating sockets, each told when its own view changes. */
export class Sockets<View extends object> {
  private readonly links = new WeakMap<WebSocket, Link<View>>();
  private readonly buckets = new Map<string, { tokens: number; at: number }>();
  private gathering: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly audience: Audience<View>,
  ) {
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  private link(socket: WebSocket): Link<View> {
    let link = this.links.get(socket);
    if (!link) {
      const tags = this.ctx.getTags(socket);
      link = {
        // Every tag but the browser's has a space.
        browser: tags.find((tag) => !tag.includes(" ")) ?? "",
        wantsWhole: tags.includes("frames whole"),
      };
      this.links.set(socket, link);
    }
    return link;
  }

  /** Empty for a watcher with no cookie. */
  browserOf(socket: WebSocket): string {
    return this.link(socket).browser;
  }

  /** Each open socket's browser, and when its next ping is due. One that has never pinged is taken to be alive. */
  listeners(): [browser: string, until: number][] {
    return this.ctx
      .getWebSockets()
      .filter(isOpen)
      .map((socket) => {
        const beatAt = this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime();
        return [this.browserOf(socket), (beatAt ?? Number.POSITIVE_INFINITY) + HEARTBEAT_MS];
      });
  }

  /** Whether this browser has a socket open, or any at its address has. `address` is a hash. */
  reaches(browser: string, address: string): boolean {
    return [browser, `address ${address}`].some(
      (tag) => tag && this.ctx.getWebSockets(tag).length > 0,
    );
  }

  private makeRoomFor(browser: string): void {
    const own = browser ? this.ctx.getWebSockets(browser).filter(isOpen) : [];
    // Newest first. The oldest are the likeliest to be dead.
    own.sort((a, b) => b.deserializeAttachment() - a.deserializeAttachment());
    for (const old of own.slice(LIMITS.socketsPerBrowser - 1)) close(old, POLICY_VIOLATION);

    const open = this.ctx.getWebSockets().filter(isOpen);
    if (open.length < LIMITS.sockets) return;
    const priority = (socket: WebSocket): number =>
      this.audience.priorityOf(this.browserOf(socket));
    const least = open.reduce((a, b) => (priority(b) < priority(a) ? b : a));
    if (priority(least) >= this.audience.priorityOf(browser)) {
      throw refusal("tooManySockets", { limit: LIMITS.sockets });
    }
    close(least, POLICY_VIOLATION);
  }

  /** A socket cannot cross RPC, so it is asked for by a request. The answer has a socket, or a failure. */
  async upgrade(request: Request, assertAdmitted: (browser: string) => unknown): Promise<Response> {
    const headers = { [VERSION_HEADER]: CALLS_VERSION };
    try {
      const browser = request.headers.get("Browser") ?? "";
      await assertAdmitted(browser);
      this.makeRoomFor(browser);
      const { 0: client, 1: server } = new WebSocketPair();
      const tags = [
        `address ${request.headers.get("Address")}`,
        `frames ${request.headers.get("Frames")}`,
      ];
      this.ctx.acceptWebSocket(server, browser ? [browser, ...tags] : tags);
      server.serializeAttachment(Date.now());
      this.update(server);
      return new Response(null, { status: 101, webSocket: client, headers });
    } catch (error) {
      return Response.json(failureOf(error), { headers });
    }
  }

  /** False once a browser sends far faster than anyone types. All its sockets share the allowance. */
  allows(socket: WebSocket): boolean {
    const { browser } = this.link(socket);
    const now = Date.now();
    const bucket = this.buckets.get(browser) ?? { tokens: FRAME_BURST, at: now };
    const earned = ((now - bucket.at) / 1000) * FRAMES_PER_SECOND;
    const tokens = Math.min(FRAME_BURST, bucket.tokens + earned);
    this.buckets.set(browser, { tokens: tokens >= 1 ? tokens - 1 : tokens, at: now });
    return tokens >= 1;
  }

  /** News is sent only if the view has changed. An answer always is. */
  private tell(socket: WebSocket, view: View, isAnswer: boolean, id?: string): void {
    const link = this.link(socket);
    const { last } = link;
    const json = JSON.stringify(view);
    if (!isAnswer && json === last?.json) return;
    // A note or a told word is only in an answer, so its absence from the next view is no change.
    link.last = { view, json: ("note" in view || "told" in view) && last ? last.json : json };
    const short = last && !link.wantsWhole && this.audience.shorten?.(view, last.view);
    const idField = id === undefined ? "" : `"id":${JSON.stringify(id)},`;
    send(socket, short ? JSON.stringify({ id, ...short }) : `{${idField}"view":${json}}`);
  }

  answer(socket: WebSocket, id: string | undefined, view: View): void {
    this.tell(socket, view, true, id);
  }

  refuse(socket: WebSocket, id: string | undefined, error: unknown): void {
    send(socket, JSON.stringify({ id, error: failureOf(error) }));
  }

  private update(socket: WebSocket): void {
    try {
      const view = this.audience.viewFor(this.browserOf(socket));
      if (view) this.tell(socket, view, false);
    } catch (error) {
      this.refuse(socket, undefined, error);
      close(socket, POLICY_VIOLATION);
    }
  }

  /** Closes a browser's sockets. Their pages will connect again. */
  drop(browser: string, error: Failure): void {
    for (const socket of this.ctx.getWebSockets(browser)) {
      send(socket, JSON.stringify({ error }));
      close(socket, TRY_AGAIN);
    }
  }

  updateFor(browser: string): void {
    for (const socket of this.ctx.getWebSockets(browser)) this.update(socket);
  }

  /** Tells every socket whose view has changed, but for one that is `upToDate`. */
  updateNow(upToDate?: WebSocket): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    for (const socket of this.ctx.getWebSockets()) if (socket !== upToDate) this.update(socket);
  }

  /** Batches updates with a one-off timer, since a repeating one would stop the object hibernating. */
  updateSoon(): void {
    this.gathering ??= setTimeout(() => this.updateNow(), GATHER_MS);
  }
}

export function isOpen(socket: WebSocket): boolean {
  return socket.readyState === WebSocket.READY_STATE_OPEN;
}

function send(socket: WebSocket, frame: string): void {
  try {
    socket.send(frame);
  } catch {
    // The list of sockets includes dead ones. Their pages reconnect and get the latest view.
  }
}

export function close(socket: WebSocket, code: number): void {
  try {
    socket.close(code);
  } catch {
    // It is closed already.
  }
}
