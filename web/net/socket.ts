import { HEARTBEAT_MS } from "#common/protocol/limits";

const PATIENCE_MS = 5_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 300_000;

interface Listener<Frame> {
  frame(frame: Frame, first: boolean): void;
  /** It has closed, or never opened. */
  lost(): void;
}

/** A WebSocket that notices when it is dead, and comes back. */
export class Socket<Frame> {
  /** It has carried a frame. Some firewalls let a socket open and then pass nothing. */
  private live = false;
  private socket?: WebSocket;
  private timer = 0;
  private awaiting = false;
  private tries = 0;
  private beats = 0;
  private beatAt = 0;

  constructor(
    private readonly path: string,
    private readonly listener: Listener<Frame>,
  ) {}

  private after(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, delay);
  }

  private expectAnswer(): void {
    if (!this.awaiting) this.after(PATIENCE_MS, () => this.drop());
    this.awaiting = true;
  }

  private beat(): void {
    this.beatAt = performance.now();
    this.send("ping");
  }

  private drop(): void {
    this.close();
    const delay = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2.5 ** this.tries++);
    // Jitter keeps a whole class from coming back in the same instant.
    this.after(delay * (0.5 + Math.random() / 2), () => document.hidden || this.connect());
    this.listener.lost();
  }

  /** Connects now, or checks that the socket is still alive. */
  connect(): void {
    if (this.live) this.beat();
    if (this.socket) return;
    try {
      this.socket = new WebSocket(
        `${location.origin.replace("http", "ws")}/api${this.path}/socket`,
      );
    } catch {
      // Some managed browsers forbid sockets outright. The game goes on over HTTP.
      this.listener.lost();
      return;
    }
    this.expectAnswer();
    this.socket.onclose = () => this.drop();
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      const first = !this.live;
      this.live = true;
      this.awaiting = false;
      // Reset the back-off only once the socket has lasted, or a refused page would retry quickly.
      if (data === "pong" && ++this.beats > 1) this.tries = 0;
      if (first) [this.beats, this.beatAt] = [0, -HEARTBEAT_MS];
      // Ping even while news is arriving: a race tells by the pings who is still here.
      this.after(this.beatAt + HEARTBEAT_MS - performance.now(), () => this.beat());
      if (data !== "pong") this.listener.frame(JSON.parse(data), first);
    };
  }

  send(text: string): void {
    this.socket?.send(text);
    this.expectAnswer();
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = undefined;
    this.live = this.awaiting = false;
  }
}
