// The launcher holds the data folder's lock and workerd does the writing, so neither may outlive the other.
import { ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { basename } from "node:path";

const PARENT_CHECK_MS = 250;

function tieTo(workerd: ChildProcess): void {
  workerd.on("exit", (code, signal) => {
    console.error(`hangman: the game's server stopped (${signal ?? code}). Start it again.`);
    process.exit(1);
  });
  // Windows ends a process's children with it. Elsewhere this shell waits for its input to close,
  // which happens however the launcher dies.
  if (process.platform === "win32") return;
  spawn("/bin/sh", ["-c", 'read -r _; kill -KILL "$0"', `${workerd.pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
  });
}

/** Call it before workerd starts. Miniflare does not show its process, but Node announces it. */
export function liveAndDieWithWorkerd(): void {
  subscribe("child_process", (message) => {
    const child = message instanceof Object && "process" in message && message.process;
    if (!(child instanceof ChildProcess)) return;
    child.once("spawn", () => basename(child.spawnfile).startsWith("workerd") && tieTo(child));
  });
  // Miniflare itself stops workerd when this process exits, is interrupted or is told to stop.
  process.on("SIGHUP", () => process.exit(129));
}

/** npm passes a signal on to its shell, which dies without passing it further. */
export function stopWithNpm(): void {
  if (!["start", "npx"].includes(process.env.npm_lifecycle_event ?? "")) return;
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(143), PARENT_CHECK_MS).unref();
}
