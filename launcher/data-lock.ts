import { createHash } from "node:crypto";
import { once } from "node:events";
import { accessSync, constants, mkdirSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Two servers on one folder would overwrite each other's rounds. The lock is a local socket, since
 * that stops answering however its process dies.
 */
export async function claimDataFolder(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
  const name = `hangman-${createHash("sha256").update(realpathSync(folder)).digest("hex").slice(0, 16)}`;
  const windows = process.platform === "win32";
  const path = join(windows ? "\\\\?\\pipe" : tmpdir(), name);

  const held = await once(connect(path), "connect").then(
    () => true,
    () => false,
  );
  if (held)
    throw new Error(`Another server is using ${folder}. Stop it, or choose another with --data.`);
  const release = (): void => {
    if (!windows) rmSync(path, { force: true });
  };
  release();
  await once(createServer((socket) => socket.destroy()).listen(path), "listening");
  process.on("exit", release);
}
