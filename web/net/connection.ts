import type { Command, Frame, View, ViewFrame } from "../../worker/common/protocol";
import { ApiError, api, errorOf, newId, noteCookieGiven, toApiError } from "./api";
import { Socket } from "./socket";

/** How long a socket has to come up before news is asked for over HTTP. */
const SOCKET_GRACE_MS = 800;
const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 8_000;
const STRAIN_PAUSE_MS = 30_000;
/** The host of a game that has ended may yet take its players on to another. */
const WAITS_AFTER_END = 8;
const SERVER_ERROR_TRIES = 4;
const SILENCE_MS = 3_000;
/** No view has it, so a request with it is answered at once. */
const NO_STAMP = "none";

interface Pending {
  command: Command;
  serverErrors: number;
  resolve?(view: View): void;
  reject?(error: ApiError): void;
}

/**
 * The page's one line to its session: the socket where there is one, and HTTP where there is not.
 * A command stays in the outbox until it is answered, and is resent in order under the same id.
 */
export class Connection {
  /** The session is gone, or this browser is not let in. */
  refused?: ApiError;
  /** Why the server cannot be had just now. */
  trouble?: ApiError;
  outbox: Pending[];

  private readonly socket: Socket<Frame>;
  private posting = false;
  /** The request that waits for news. */
  private waiting?: unknown;
  /** Counts the views that have come, so that one that was overtaken can be told. */
  private shown = 0;
  private stamp = NO_STAMP;
  private timer = 0;
  private silence = 0;
  private failures = 0;
  private waitsAfterEnd = 0;

  /** `unanswered` is what was in the outbox before a reload, and `view` may have come with the page. */
  constructor(
    private readonly code: string,
    private readonly changed: () => void,
    unanswered: Command[],
    public view?: View,
  ) {
    if (view) noteCookieGiven();
    this.outbox = unanswered.map((command) => ({ command, serverErrors: 0 }));
    this.socket = new Socket(`/sessions/${code}`, {
      frame: (frame, first) => this.receive(frame, first),
      lost: () => this.trouble?.isStrain || this.overHttp(),
    });
    const wake = (): void => {
      if (document.hidden || this.refused) return;
      this.failures = this.waitsAfterEnd = 0;
      // A request that waited while the phone slept may be dead.
      this.forgetNews();
      this.connect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    // After the first paint. Without a view there may be no cookie yet, which a socket needs.
    if (this.view) window.setTimeout(() => this.connect());
    else this.overHttp();
  }

  send(unsent: Command): Promise<View> {
    return new Promise((resolve, reject) => {
      const command = { ...unsent, id: newId() };
      this.outbox.push({ command, serverErrors: 0, resolve, reject });
      if (this.socket.live) this.socket.send(JSON.stringify(command));
      else this.overHttp();
      this.expectAnswer();
      this.changed();
    });
  }

  show(view: View): void {
    const isFirst = !this.view;
    this.view = view;
    if (isFirst) this.connect();
    this.shown += 1;
    this.changed();
  }

  private forgetNews(): void {
    this.waiting = undefined;
    this.stamp = NO_STAMP;
  }

  private connect(): void {
    this.later(SOCKET_GRACE_MS);
    if (this.view) this.socket.connect();
  }

  private later(delay: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.overHttp(), delay);
  }

  /** A hanging network fails slowly, so a short silence is shown as offline too. */
  private expectAnswer(): void {
    this.silence ||= window.setTimeout(() => this.heard(toApiError(undefined)), SILENCE_MS);
  }

  private heard(trouble?: ApiError): void {
    clearTimeout(this.silence);
    this.silence = 0;
    this.trouble = trouble;
    this.changed();
  }

  private settle(id: string | undefined, answer: View | ApiError): void {
    const pending = this.outbox.find(({ command }) => command.id === id);
    if (answer instanceof ApiError) {
      const { code } = answer.failure;
      if (code === "too_fast") return;
      if (pending) pending.reject?.(answer);
      else if (["not_found", "removed", "not_yours"].includes(code)) this.refused = answer;
      if (this.refused) this.socket.close();
    } else {
      this.show(answer);
      pending?.resolve?.(answer);
    }
    this.outbox = this.outbox.filter((other) => other !== pending);
    if (this.outbox.length > 0) this.expectAnswer();
    this.changed();
  }

  private whole({ view, roster }: ViewFrame): View {
    if (!roster) return view;
    const players = new Map(
      [...(this.view?.players ?? []), ...roster.changed].map((each) => [each.id, each]),
    );
    for (const id of roster.gone) players.delete(id);
    return { ...view, players: [...players.values()].sort((a, b) => a.id - b.id) };
  }

  private async receive(frame: Frame, first: boolean): Promise<void> {
    this.heard();
    this.stamp = NO_STAMP;
    if (first) for (const { command } of this.outbox) this.socket.send(JSON.stringify(command));
    this.settle(frame.id, "view" in frame ? this.whole(frame) : await errorOf(frame.error));
  }

  /** Commands go one at a time, and beside them one request waits for news. */
  private overHttp(): void {
    if (this.socket.live || this.refused || this.posting) return;
    const [pending] = this.outbox;
    if (pending) this.post(pending);
    else if (
      !this.waiting &&
      !(this.view && document.hidden) &&
      this.waitsAfterEnd < WAITS_AFTER_END
    )
      this.wait();
  }

  private async post(pending: Pending): Promise<void> {
    const { command } = pending;
    const param = { code: this.code, type: command.type };
    this.posting = true;
    this.expectAnswer();
    const answer = await api("post", "/sessions/:code/:type", { param, json: command }).catch(
      toApiError,
    );
    this.posting = false;
    // A socket that came up meanwhile has newer news, and has been sent the outbox.
    if (this.socket.live) return;
    if (answer instanceof ApiError && answer.passing) {
      const isLost = ["offline", "too_fast"].includes(answer.failure.code);
      if (isLost || ++pending.serverErrors < SERVER_ERROR_TRIES) return this.retry(answer);
    }
    // A refusal often means that this page is behind.
    if (answer instanceof ApiError && !answer.isStrain) this.forgetNews();
    this.settle(command.id, answer);
    this.goOn();
  }

  private async wait(): Promise<void> {
    const { code, stamp, shown } = this;

    if (stamp === NO_STAMP) this.expectAnswer();
    const asked: Promise<{ view: View; stamp?: string }> = this.view
      ? api("get", "/sessions/:code/news/:stamp", { param: { code, stamp } })
      : api("get", "/sessions/:code", { param: { code } }).then((view) => ({ view }));
    this.waiting = asked;
    const answer = await asked.catch(toApiError);
    if (this.waiting !== asked) return;
    this.waiting = undefined;
    // A socket has newer news, and a command that is under way will ask again when it is done.
    if (this.socket.live || this.posting) return;
    if (answer instanceof ApiError) {
      this.stamp = NO_STAMP;
      this.settle(undefined, answer);
      return this.retry(answer);
    }
    const isFirst = !this.view;
    if (answer.view.ended) this.waitsAfterEnd += 1;
    // It may be older than a command's answer. Then its news is asked for again.
    if (this.shown === shown) {
      this.stamp = answer.stamp ?? NO_STAMP;
      this.show(answer.view);
    }
    // At first the socket has its chance.
    if (isFirst) this.heard();
    else this.goOn();
  }

  private goOn(): void {
    if (this.trouble && !this.refused) this.socket.connect();
    this.failures = 0;
    this.heard();
    this.overHttp();
  }

  private retry(trouble: ApiError): void {
    this.heard(trouble);
    if (trouble.isStrain) this.socket.close();
    const usual = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 1.5 ** this.failures++);
    this.later(trouble.isStrain ? STRAIN_PAUSE_MS * (1 + Math.random()) : usual);
  }
}
