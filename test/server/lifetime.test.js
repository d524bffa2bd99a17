import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { launch, scratchFolder } from "../support/launcher.js";

const isUp = (origin) =>
  fetch(origin).then(
    () => true,
    () => false,
  );
const expectDown = (origin) => expect.poll(() => isUp(origin), { timeout: 10_000 }).toBe(false);

test.each(["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])(
  "%s to the launcher alone stops workerd too, and the next server has every round",
  async (signal) => {
    const data = scratchFolder();
    const first = await launch([], { data });
    const client = first.client();
    const code = await client.create({ words: "a" });
    await client.playRound(code, "Ann", "a");
    first.child.kill(signal);
    await expectDown(first.origin);
    const second = await first.restart();
    onTestFinished(second.stop);
    expect(await client.results(code)).toHaveLength(1);
  },
);

test("when workerd dies the launcher says so, and exits", async () => {
  const server = await launch();
  onTestFinished(server.stop);
  const closed = once(server.child, "close");
  process.kill(Number(execFileSync("pgrep", ["-P", `${server.child.pid}`, "workerd"])), "SIGKILL");
  expect(await closed).toEqual([1, null]);
  expect(server.output()).toContain("server stopped (SIGKILL)");
});

test("SIGTERM to npm start stops the server", async () => {
  const data = scratchFolder();
  // With --ignore-scripts npm runs `start` itself, but not the install before it.
  const args = ["start", "--ignore-scripts", "--", "--port", "0", "--data", data.path];
  const npm = spawn("npm", args, { detached: true });
  const closed = once(npm, "close");
  onTestFinished(async () => {
    if (!npm.stdout.closed) process.kill(-npm.pid, "SIGKILL");
    data.remove();
  });
  let output = "";
  npm.stdout.on("data", (chunk) => {
    output += chunk;
  });
  await expect.poll(() => output, { timeout: 60_000 }).toContain("Ctrl+C");
  npm.kill("SIGTERM");
  await expectDown(output.match(/http:\S+/)[0]);
  await closed;
});

test("the server goes on answering while its background thread waits for a collection", {
  timeout: 60_000,
}, async () => {
  const env = { MINIFLARE_WORKERD_V8_FLAGS: "--stress-concurrent-allocation" };
  const server = await launch(["--no-rate-limit"], { env });
  onTestFinished(server.stop);
  for (let game = 0; game < 50; game++) {
    const client = server.client();
    const { round } = await client.playRound(await client.create({ words: "ox" }), "Ann", "ox");
    expect(round.status).toBe("won");
  }
});
