import { once } from "node:events";
import WebSocket from "ws";

export const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function samples(count, measure) {
  const values = [];
  for (let index = 0; index < count; index++) values.push(await measure(index));
  return values;
}

/** The median of each measure. They take turns, after a warm-up, so that noise falls on all alike. */
export async function inTurns(rounds, ...measures) {
  const values = measures.map(() => []);
  for (let round = -1; round < rounds; round++) {
    for (const [at, measure] of measures.entries()) {
      const value = await measure();
      if (round >= 0) values[at].push(value);
    }
  }
  return values.map((each) => median(each.flat()));
}

/** A socket that does as little as it can, so that the server is what is timed. */
export async function leanSocket(url, headers) {
  const raw = new WebSocket(url.replace("http", "ws"), { headers });
  await once(raw, "message");
  const answers = [];
  let [count, onNews] = [0, undefined];
  raw.on("message", (data) => {
    const start = data.toString("latin1", 0, 40);
    if (start.includes('"error"')) throw new Error(`${data}`);
    if (start.startsWith('{"id"')) answers.shift()?.();
    onNews?.();
  });
  raw.on("close", (code) => {
    throw new Error(`The server closed a socket with ${code}`);
  });
  return {
    send: (command) =>
      new Promise((resolve) => {
        answers.push(resolve);
        raw.send(JSON.stringify({ id: `command-${count++}`, ...command }));
      }),
    next: () =>
      new Promise((resolve) => {
        onNews = resolve;
      }),
    close: () => raw.removeAllListeners("close").terminate(),
  };
}

export async function seat(server, code, client = server.client()) {
  await client.view(code);
  return leanSocket(`${server.origin}/api/sessions/${code}/socket`, { Cookie: client.cookie });
}

export const ms = (value) => `${value.toPrecision(value < 100 ? 2 : value < 1000 ? 3 : 4)} ms`;
export const whole = (value) => Math.round(value).toLocaleString("en");
export const ratio = (value, base) => `${(value / base).toFixed(2)}x`;
