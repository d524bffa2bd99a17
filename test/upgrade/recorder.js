// Usage: node test/upgrade/version-N/freeze.js BUILT_CHECKOUT OUT_FOLDER
// Has a released build write a data folder, and packs it. Then it plays on with that same build, and
// records the answers that every later build must give.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/launcher.js";
import { serveStopped } from "./serve.js";

const [checkout, out] = process.argv.slice(2);
const data = scratchFolder();
let now = Date.UTC(2026, 8, 14, 9);
let server = await serveStopped(checkout, data.path, now);
let recorded;

/** Each browser's cookie, by the name that the script gives it. */
export const cookies = {};

export function pass(milliseconds) {
  now += milliseconds;
}

export async function call(who, method, path, body) {
  const client = server.client(cookies[who]);
  now += 1000;
  const answer = await server.ask(client, now, method, path, body);
  cookies[who] = client.cookie;
  if (!recorded && answer.status >= 400) console.warn(who, path, answer.body);
  recorded?.push({ who, at: now, method, path, body, answer });
  return answer.body;
}
export const get = (who, path) => call(who, "GET", path);
export const post = (who, path, body = {}) => call(who, "POST", path, body);

export function gameOf({ code }) {
  const path = `/api/sessions/${code}`;
  const send = (who, type, body) => post(who, `${path}/${type}`, body);
  return {
    code,
    send,
    play: (who, name = who) => send(who, "play", { name }),
    async guess(who, letters) {
      for (const letter of letters) await send(who, "guess", { letter });
    },
    async look(...viewers) {
      for (const who of viewers) for (const part of ["", "/results"]) await get(who, path + part);
    },
  };
}

export const newGame = async (host, options) => gameOf(await post(host, "/api/sessions", options));

export async function fileOf(who, filename) {
  const game = await newGame(who, { words: "a" });
  await game.play(who);
  await game.guess(who, "za");
  return game.send(who, "save", { filename });
}

export const folderIn = ({ shareUrl }) => shareUrl.split("/")[2];

export const linkFrom = async (who) =>
  `/api/device-links/${(await post(who, "/api/device-links")).code}`;

/** Packs the data folder as it is now. Every answer from here on is recorded. */
export async function freeze() {
  await server.stop();
  const archive = join(out, "data.tar.gz");
  execFileSync("tar", ["-czf", archive, "--owner=0", "--group=0", "-C", data.path, "."]);
  recorded = [{ at: now, cookies: { ...cookies } }];
  server = await serveStopped(checkout, data.path, now);
}

export async function finish() {
  await server.stop();
  data.remove();
  const lines = recorded.map((line) => `${JSON.stringify(line)}\n`);
  writeFileSync(join(out, "answers.jsonl"), lines.join(""));
}
