import type { Command, Frame, View } from "../../worker/common/protocol";
import { ApiError, api, errorOf, newId, toApiError } from "./api";
import { Socket } from "./socket";

const FIRST_POLL_MS = 2_000;
const SLOW_POLL_MS = 8_000;
const IDLE_POLL_MS = 30_000;
const POLLS_UNTIL_IDLE = 40;
const SERVER_ERROR_TRIES = 4;
const SILENCE_MS = 3_000;

interface Pending {
  command: Command;
  serverErrors: number;
  resolve?(view: View): void;
  reject?(error: ApiError): void;
}

interface Page {
  /** What a viewer is waiting to see change. */
  newsIn(view: View): string;
  changed(): void;
}

/**
 * The page's one line to its session: the socket where there is one, and HTTP where there is not.
 * A command stays in the outbox until it is answered, and is resent in order under the same id.
 */
export class Connection {
  view?: View;
  /** The session is gone, or this browser is not let in. */
  refused?: ApiError;
  offline = false;
  outbox: Pending[];

  private readonly socket: Socket<Frame>;
  private requesting = false;
  private timer = 0;
  private silence = 0;
  private polls = 0;

  /** `unanswered` is what was in the outbox before a reload. */
  constructor(
    private readonly code: string,
    private readonly page: Page,
    unanswered: Command[],
  ) {
    this.outbox = unanswered.map((command) => ({ command, serverErrors: 0 }));
    this.socket = new Socket(`/sessions/${code}`, {
      frame: (frame, first) => this.receive(frame, first),
      lost: () => this.request(),
    });
    const wake = (): void => {
      if (document.hidden || this.refused) return;
      if (this.view) this.socket.connect();
      this.polls = 0;
      this.request();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    this.request();
  }

  send(unsent: Command): Promise<View> {
    return new Promise((resolve, reject) => {
      const command = { ...unsent, id: newId() };
      this.outbox.push({ command, serverErrors: 0, resolve, reject });
      if (this.socket.live) this.socket.send(JSON.stringify(command));
      else this.request();
      this.expectAnswer();
      this.page.changed();
    });
  }

  /** A hanging network fails slowly, so a short silence is shown as offline too. */
  private expectAnswer(): void {
    this.silence ||= window.setTimeout(() => {
      this.offline = true;
      this.page.changed();
    }, SILENCE_MS);
  }

  private heard(offline: boolean): void {
    clearTimeout(this.silence);
    this.silence = 0;
    this.offline = offline;
  }

  show(view: View): void {
    if (this.view && this.page.newsIn(view) !== this.page.newsIn(this.view)) this.polls = 0;
    this.view = view;
    this.page.changed();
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
  }

  private async receive(frame: Frame, first: boolean): Promise<void> {
    this.heard(false);
    if (first) for (const { command } of this.outbox) this.socket.send(JSON.stringify(command));
    this.settle(frame.id, "view" in frame ? frame.view : await errorOf(frame.error));
    this.page.changed();
  }

  private overHttp(command: Command | undefined): Promise<View> {
    const { code } = this;
    return command
      ? api("post", "/sessions/:code/:type", { param: { code, type: command.type }, json: command })
      : api("get", "/sessions/:code", { param: { code } });
  }

  /** One request at a time: the oldest command, or else a fresh view. */
  private async request(): Promise<void> {
    if (this.requesting || this.socket.live || this.refused) return;
    clearTimeout(this.timer);
    this.requesting = true;
    this.expectAnswer();
    const [pending] = this.outbox;
    const command = pending?.command;
    const answer = await this.overHttp(command).catch(toApiError);
    this.requesting = false;
    // A socket that came up meanwhile has newer news, and has been sent the outbox.
    if (this.socket.live) return;

    const code = answer instanceof ApiError ? answer.failure.code : undefined;
    const serverError = code === "internal" || code === "unavailable";
    const tryAgain =
      code === "offline" ||
      code === "too_fast" ||
      (serverError && (!pending || ++pending.serverErrors < SERVER_ERROR_TRIES));
    const cameBack = !code && (this.offline || !this.view);
    this.heard(tryAgain);
    if (!tryAgain) this.settle(command?.id, answer);
    if (cameBack) this.socket.connect();
    this.page.changed();

    // A refusal often means that this page is behind.
    if (!tryAgain && (this.outbox.length > 0 || (code && command))) this.request();
    else if (tryAgain || this.expectsNews()) this.pollLater();
  }

  /** The host of a game that has ended may yet take its players on to another. */
  private expectsNews(): boolean {
    return !this.refused && (!this.view?.ended || this.polls < POLLS_UNTIL_IDLE);
  }

  private pollLater(): void {
    const slowest = this.polls < POLLS_UNTIL_IDLE ? SLOW_POLL_MS : IDLE_POLL_MS;
    const delay = Math.min(slowest, FIRST_POLL_MS * 1.5 ** this.polls++);
    this.timer = window.setTimeout(() => document.hidden || this.request(), delay);
  }
}
