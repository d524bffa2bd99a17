import type { Waited } from "#common/protocol/views";
import { ApiError, hasCookie, toApiError } from "./api";
import { Socket } from "./socket";

/** How long a socket has to come up before news is asked for over HTTP. */
const SOCKET_GRACE_MS = 800;
const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 8_000;
const STRAIN_PAUSE_MS = 30_000;
const SILENCE_MS = 3_000;
/** Matches no view's stamp, so the server answers at once instead of waiting for news. */
const NO_STAMP = "none";

type State =
  /** The first view is being fetched. It brings the cookie, which a socket needs. */
  | "opening"
  /** A socket has been asked for, and has a moment to come up. */
  | "connecting"
  | "on socket"
  /** There is no socket. One request waits for news, unless the page is hidden. */
  | "on http"
  /** There is no socket, and a command is being sent over HTTP. */
  | "sending"
  /** A request has failed, and the next follows a pause. */
  | "paused"
  | "closed";

/** What differs between a game and a class. */
interface Owner<Seen, Frame> {
  /** Under `/api`, and without `/socket`. */
  path: string;
  /** For a page that may not have its cookie yet. */
  firstView?(): Promise<Seen>;
  /** Answers once there is a view whose stamp is not this one. */
  waitForNews(stamp: string): Promise<Waited<Seen>>;
  /** With `isFirst`, a new socket has come up. */
  receive(frame: Frame, isFirst: boolean): void;
  /** A request to make while there is no socket. It gives an error if it is to be retried. */
  nextRequest?(): (() => Promise<ApiError | undefined>) | undefined;
  /** Whether news is still worth a request every 40 seconds, this long after the last. */
  isWorthWaiting?(view: Seen, quietFor: number): boolean;
  changed(): void;
}

/** Keeps a page's view up to date: by a socket where there is one, and by HTTP where there is not. */
export class Feed<Seen, Frame> {
  state: State;
  /** The game or class is gone, or this browser is not let in. */
  refused?: ApiError;
  /** Why the server cannot be reached just now. */
  trouble?: ApiError;

  private readonly socket: Socket<Frame>;
  private readonly listening = new AbortController();
  /** The latest request of each kind. The answer to any other is dropped. */
  private waiting?: unknown;
  private sending?: unknown;
  private stamp = NO_STAMP;
  private newsAt = Date.now();
  private timer = 0;
  private silence = 0;
  private failures = 0;
  /** While a socket is connecting, commands go by HTTP, but polling for news does not start. */
  private expectsSocket = true;

  constructor(
    private readonly owner: Owner<Seen, Frame>,
    public view?: Seen,
  ) {
    this.state = !hasCookie() && owner.firstView ? "opening" : "connecting";
    this.socket = new Socket(owner.path, {
      frame: (frame, isFirst) => {
        this.state = "on socket";
        this.stamp = NO_STAMP;
        this.heard();
        owner.receive(frame, isFirst);
      },
      lost: () => {
        this.expectsSocket = false;
        if (this.state === "on socket") this.state = "on http";
        if (!this.trouble?.isStrain) this.useHttp();
      },
    });
    const { signal } = this.listening;
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    for (const name of ["online", "offline"]) addEventListener(name, () => this.wake(), { signal });
    if (this.state === "opening") this.useHttp();
    // After the first paint.
    else this.timer = window.setTimeout(() => this.connect());
  }

  /** Shows a view. A poll that is already under way may bring an older one, which is ignored. */
  show(view: Seen): void {
    this.view = view;
    this.owner.changed();
  }

  /** With no socket the text is dropped, and `nextRequest` supplies the command for HTTP. */
  send(text: string): void {
    if (this.state === "on socket") this.socket.send(text);
    else this.useHttp();
    this.expectAnswer();
  }

  /** A hanging network fails slowly, so a short silence is shown as offline too. */
  expectAnswer(): void {
    this.silence ||= window.setTimeout(() => this.heard(toApiError(undefined)), SILENCE_MS);
  }

  /** Makes the next poll return the current view at once, for a page that may be out of date. */
  forgetNews(): void {
    this.waiting = undefined;
    this.stamp = NO_STAMP;
  }

  /** Closes the feed if the error means that the game or class is gone, or barred. */
  noteError(error: ApiError): void {
    if (!["not_found", "removed", "not_yours"].includes(error.failure.code)) return;
    this.refused = error;
    this.close();
    this.owner.changed();
  }

  close(): void {
    this.state = "closed";
    this.waiting = this.sending = undefined;
    clearTimeout(this.timer);
    clearTimeout(this.silence);
    this.socket.close();
    this.listening.abort();
  }

  private wake(): void {
    if (document.hidden) return;
    this.failures = 0;
    this.newsAt = Date.now();
    // A request that waited while the phone slept may be dead.
    this.forgetNews();
    if (this.state === "opening") this.useHttp();
    else this.connect();
  }

  private connect(): void {
    if (this.state !== "on socket" && this.state !== "sending") this.state = "connecting";
    this.expectsSocket = true;
    this.useHttpAfter(SOCKET_GRACE_MS);
    this.socket.connect();
  }

  private useHttpAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.expectsSocket = false;
      this.useHttp();
    }, delay);
  }

  private heard(trouble?: ApiError): void {
    clearTimeout(this.silence);
    this.silence = 0;
    this.trouble = trouble;
    this.owner.changed();
  }

  /** The owner's requests go one at a time, and beside them one request waits for news. */
  private useHttp(): void {
    const { state, view, owner } = this;
    if (state === "on socket" || state === "sending" || state === "closed") return;
    if (state === "opening") {
      if (!this.waiting) this.waitForNews();
      return;
    }
    const request = owner.nextRequest?.();
    this.state = request ? "sending" : "on http";
    const isWorthIt = view && owner.isWorthWaiting?.(view, Date.now() - this.newsAt);
    if (request) this.make(request);
    else if (!this.waiting && !this.expectsSocket && !document.hidden && isWorthIt !== false)
      this.waitForNews();
  }

  private async make(request: () => Promise<ApiError | undefined>): Promise<void> {
    this.expectAnswer();
    this.sending = request;
    const error = await request();
    if (this.sending !== request || this.state !== "sending") return;
    if (error) this.pause(error);
    else this.goOn();
  }

  private async waitForNews(): Promise<void> {
    const { stamp, view: before } = this;
    if (stamp === NO_STAMP) this.expectAnswer();
    const first = this.state === "opening" && this.owner.firstView?.();
    const asked = first ? first.then((view) => ({ view, stamp })) : this.owner.waitForNews(stamp);
    this.waiting = asked;
    const answer = await asked.catch(toApiError);
    if (this.waiting !== asked) return;
    this.waiting = undefined;
    // A socket has newer news, and a command that is under way is followed by a new poll.
    if (this.state === "on socket" || this.state === "sending") return;
    if (answer instanceof ApiError) {
      this.stamp = NO_STAMP;
      this.noteError(answer);
      if (!this.refused) this.pause(answer);
      return;
    }
    // If a command was answered meanwhile this may be older, so the same news is asked for again.
    if (this.view === before) {
      if (answer.stamp !== stamp) this.newsAt = Date.now();
      this.stamp = answer.stamp;
      this.show(answer.view);
    }
    if (this.state !== "opening") return this.goOn();
    this.heard();
    this.connect();
  }

  private goOn(): void {
    const wasDown = this.trouble !== undefined;
    this.state = "on http";
    this.failures = 0;
    this.heard();
    if (wasDown) this.socket.connect();
    this.useHttp();
  }

  private pause(trouble: ApiError): void {
    if (this.state !== "opening") this.state = "paused";
    this.heard(trouble);
    if (trouble.isStrain) this.socket.close();
    const usual = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 1.5 ** this.failures++);
    this.useHttpAfter(trouble.isStrain ? STRAIN_PAUSE_MS * (1 + Math.random()) : usual);
  }
}
