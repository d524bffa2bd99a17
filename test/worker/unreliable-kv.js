const LAG_MS = 15 * 60_000;
const MISS_CACHED_MS = 60_000;

/** KV at its worst, which Miniflare never is: it throttles, lags, caches misses and fails. */
export class UnreliableKv {
  values = new Map();
  /** "down" refuses everything; "unsure" stores a value and still reports a failure. */
  state = "up";
  rewrites = 0;
  #writtenAt = new Map();
  #missedAt = new Map();

  #write(key) {
    if (this.state === "down") throw new Error("KV PUT failed: 500");
    if (Date.now() - (this.#writtenAt.get(key) ?? 0) < 1000) throw new Error("KV PUT failed: 429");
    this.#writtenAt.set(key, Date.now());
  }

  async put(key, value) {
    await scheduler.wait(1);
    this.#write(key);
    if (this.values.has(key) && this.values.get(key) !== value) this.rewrites += 1;
    this.values.set(key, value);
    if (this.state === "unsure") throw new Error("KV PUT failed: 504");
  }

  async delete(key) {
    this.#write(key);
    this.values.delete(key);
  }

  #read(key) {
    const now = Date.now();
    if (now - (this.#missedAt.get(key) ?? 0) < MISS_CACHED_MS) return null;
    if (this.values.has(key) && now - this.#writtenAt.get(key) >= LAG_MS)
      return this.values.get(key);
    this.#missedAt.set(key, now);
    return null;
  }

  async get(keys) {
    if (this.state === "down") throw new Error("KV GET failed: 500");
    if (typeof keys === "string") return this.#read(keys);
    if (keys.length > 100) throw new Error("KV GET_BULK failed: 400");
    return new Map(keys.map((key) => [key, this.#read(key)]));
  }
}
