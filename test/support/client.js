/** A real socket that keeps every frame, and matches answers to commands. */
export class TestSocket {
  texts = [];
  view;
  closeCode;
  #answers = new Map();
  #watchers = new Set();
  #sent = 0;
  #name = Math.random().toString(36).slice(2, 9);

  constructor(raw) {
    this.raw = raw;
    raw.addEventListener("message", ({ data }) => {
      this.texts.push(data);
      const frame = data === "pong" ? {} : JSON.parse(data);
      this.view = frame.view ?? this.view;
      this.#answers.get(frame.id)?.(frame);
      this.#answers.delete(frame.id);
      for (const watcher of this.#watchers) watcher();
    });
    raw.addEventListener("error", () => {});
    raw.addEventListener("close", ({ code }) => {
      this.closeCode = code;
      for (const answer of this.#answers.values()) answer({ closed: true });
      for (const watcher of this.#watchers) watcher();
    });
  }

  get frames() {
    return this.texts.filter((text) => text !== "pong").map((text) => JSON.parse(text));
  }

  /** Resolves with the frame that answers the command. */
  send(command) {
    const id = command.id ?? `${this.#name}${this.#sent++}`;
    if (this.closeCode) return Promise.resolve({ closed: true });
    return new Promise((resolve) => {
      this.#answers.set(id, resolve);
      this.raw.send(JSON.stringify({ ...command, id }));
    });
  }

  until(condition) {
    return new Promise((resolve) => {
      const check = () => {
        if (!condition(this)) return;
        this.#watchers.delete(check);
        resolve(this.view);
      };
      this.#watchers.add(check);
      check();
    });
  }

  close() {
    this.raw.close(1000);
  }
}

/** One browser, as the API sees it: a cookie jar. `transport` is `{origin, fetch, connect}`. */
export class Client {
  cookie;
  answers = [];

  constructor(transport, headers = {}) {
    this.transport = transport;
    this.headers = headers;
  }

  #headers(more) {
    return { ...this.headers, ...(this.cookie && { Cookie: this.cookie }), ...more };
  }

  async request(method, path, body, headers) {
    const response = await this.transport.fetch(new URL(path, this.transport.origin), {
      method,
      headers: this.#headers(headers),
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    this.cookie = response.headers.get("Set-Cookie")?.split(";")[0] ?? this.cookie;
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
    this.answers.push(text);
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  /** The body of an answer that must succeed. */
  async ok(method, path, body) {
    const answer = await this.request(method, path, body);
    if (answer.status >= 400) throw new Error(`${method} ${path}: ${answer.status} ${answer.text}`);
    return answer.body;
  }

  get(path) {
    return this.ok("GET", path);
  }

  async create(options = {}) {
    return (await this.ok("POST", "/api/sessions", options)).code;
  }

  view(code) {
    return this.get(`/api/sessions/${code}`);
  }

  do(code, type, body = {}) {
    return this.ok("POST", `/api/sessions/${code}/${type}`, body);
  }

  try(code, type, body = {}) {
    return this.request("POST", `/api/sessions/${code}/${type}`, body);
  }

  async guesses(code, letters) {
    let view;
    for (const letter of letters) view = await this.do(code, "guess", { letter });
    return view;
  }

  async playRound(code, name, letters) {
    await this.do(code, "play", { name });
    return this.guesses(code, letters);
  }

  async results(code) {
    return (await this.get(`/api/sessions/${code}/results`)).rounds;
  }

  /** Like the page, it has its cookie before it opens the socket. */
  async socket(code) {
    if (!this.cookie) await this.view(code);
    const url = new URL(`/api/sessions/${code}/socket`, this.transport.origin);
    const socket = new TestSocket(await this.transport.connect(url, this.#headers()));
    await socket.until(({ view, closeCode }) => view || closeCode);
    if (!socket.view) throw new Error("The socket was refused");
    return socket;
  }
}
