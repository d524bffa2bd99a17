const pool = new Uint32Array(256);
let used = pool.length;

/** Like `Math.random`, but unguessable. Drawn in batches, as a shuffle asks thousands of times. */
export function random(): number {
  if (used === pool.length) {
    crypto.getRandomValues(pool);
    used = 0;
  }
  return (pool[used++] ?? 0) / 2 ** 32;
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newToken(): string {
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}

/** A hash with the shape of a token. */
export async function hash(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return hex(new Uint8Array(digest, 0, 16));
}
