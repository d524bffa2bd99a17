import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";
import { Client } from "./client.js";

export const LAUNCHER = "dist/launcher/main.js";

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "hangman-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) };
}

export function transportTo(origin) {
  const connect = (url, headers) => new WebSocket(url.href.replace("http", "ws"), { headers });
  return { origin, fetch, connect };
}

/** The production build, started as a user starts it. */
export async function launch(flags = [], { data = scratchFolder(), port = 0, env } = {}) {
  const args = [LAUNCHER, "--port", `${port}`, "--data", data.path, ...flags];
  // In a process group of its own, so that workerd can be killed with it.
  const child = spawn(process.execPath, args, { detached: true, env: { ...process.env, ...env } });
  const exited = once(child, "exit");
  let output = "";
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        if (output.includes("Ctrl+C")) resolve();
      });
    }
    exited.then(() => reject(new Error(output)));
  });
  const [origin] = output.match(/http:\S+/);
  const transport = transportTo(origin);
  const kill = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    await exited;
  };
  return {
    origin,
    transport,
    child,
    kill,
    output: () => output,
    client: (headers) => new Client(transport, headers),
    restart: async () => {
      await kill();
      return launch(flags, { data, port: new URL(origin).port });
    },
    stop: async () => {
      await kill();
      data.remove();
    },
  };
}
