import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { LAUNCHER, launch, scratchFolder } from "../support/launcher.js";

const scratch = scratchFolder();
afterAll(scratch.remove);

/** By host, for the tests that need no other flag. */
const servers = {};
beforeAll(async () => {
  for (const host of ["127.0.0.1", "0.0.0.0"]) servers[host] = await launch(["--host", host]);
});
afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())));

const takenPort = () => new URL(servers["127.0.0.1"].origin).port;

function listFile(text) {
  const path = join(scratch.path, "list.txt");
  writeFileSync(path, text);
  return path;
}

function run(...flags) {
  const args = [LAUNCHER, "--data", scratch.path, ...flags];
  return spawnSync(process.execPath, args, { encoding: "utf8", timeout: 30_000 });
}

function expectOneLineReason({ status, stderr }, reason) {
  expect([status, stderr.trimEnd().split("\n")]).toEqual([1, [expect.stringMatching(reason)]]);
}

const manyWords = (count) => Array.from({ length: count }, (_, number) => `w${number}`).join("\n");

test("a busy port, a bad flag or a bad word file gets a one-line reason", async () => {
  expectOneLineReason(run("--port", takenPort()), /Port \d+ is in use/);
  expectOneLineReason(run("--port", "many"), /--port/);
  expectOneLineReason(run("--colour"), /Unknown option/);
  expectOneLineReason(run("--words", "missing.txt"), /Cannot use missing.txt/);
  expectOneLineReason(run("--words", listFile("plum\n12\n34")), /Line 2: There is no letter/);
  expectOneLineReason(run("--words", listFile(manyWords(100_001))), /100,000 entries/);
  expect(run("--help").stdout).toContain("--no-rate-limit");
});

test("--words prints what it leaves out", async () => {
  // The port is taken, so that the launcher stops once it has read the list.
  const { stderr } = run("--words", listFile("Magic words\nplum\nPlum"), "--port", takenPort());
  expect(stderr).toContain('Line 1 was left out: "Magic words"');
  expect(stderr).toContain('Line 3 has a repeat, which was left out: "Plum"');
});

test("a second server on the same data is refused", async () => {
  const first = await launch([], { data: scratch });
  onTestFinished(first.kill);
  expectOneLineReason(run("--port", "0"), /Another server is using/);
});

test("--words takes 100,000 words, saved as Windows saves them", async () => {
  const text = `\ufeffPlum\r\n\r\nniño\r\n${manyWords(99_998)}`;
  const server = await launch(["--words", listFile(text), "--language", "es"]);
  onTestFinished(server.stop);
  const client = server.client();
  const code = await client.create();
  expect(await client.playRound(code, "Ann", "plum")).toMatchObject({
    wordCount: 100_000,
    round: { word: "Plum" },
  });
  expect((await client.playRound(code, "Ann", "n")).round.starWord).toBe("n***");
});

describe.each(["127.0.0.1", "0.0.0.0"])("on %s", (host) => {
  test("the refusal of an oversized body reaches the client", async () => {
    const client = servers[host].client();
    const code = await client.create();
    for (let count = 0; count < 10; count++) {
      expect((await client.try(code, "guess", "x".repeat(900_000))).status).toBe(413);
      expect((await client.view(code)).code).toBe(code);
    }
    expect((await client.request("POST", "/api/sessions", "x".repeat(1_000_001))).status).toBe(413);
  });

  test("only the game answers, and Miniflare's headers are not obeyed", async () => {
    const server = servers[host];
    const client = server.client();
    for (const path of [
      "/cdn-cgi/platform-proxy",
      "/cdn-cgi/handler/scheduled",
      "/cdn-cgi/explorer",
    ]) {
      expect((await client.request("GET", path, undefined, { "MF-Op": "GET" })).status).toBe(404);
    }
    const disguise = {
      Origin: "http://elsewhere.test",
      "MF-Original-URL": "http://elsewhere.test/api/sessions",
    };
    expect((await client.request("POST", "/api/sessions", {}, disguise)).status).toBe(403);

    const code = await client.create();
    const socket = await client.socket(code);
    expect((await socket.send({ type: "play", name: "Ann" })).view.round.starWord).toBe("*****");
    await expect(server.client(disguise).socket(code)).rejects.toThrow("403");
  });
});

test("on a network, links carry the network's address", async () => {
  const server = servers["0.0.0.0"];
  const addresses = Object.values(networkInterfaces()).flat();
  const outside = addresses.filter(({ internal, family }) => !internal && family === "IPv4");
  const expected = (outside.length ? outside : [{ address: "127.0.0.1" }]).map(
    ({ address }) => address,
  );
  const { origin } = await server.client().get("/api/origin");
  expect(expected).toContain(new URL(origin).hostname);
  expect(server.output()).toContain(origin);
});

test("pages have a strict policy and no referrer, and private ones are not indexed", async () => {
  const { origin, client } = servers["127.0.0.1"];
  for (const [path, robots] of [
    ["/", null],
    ["/s/WDJB-MJHT", "noindex"],
    ["/c/WDJB-MJHT", "noindex"],
    ["/results", "noindex"],
    ["/results/gone.txt", "noindex"],
  ]) {
    const { headers } = await client().request("GET", path, undefined, { Accept: "text/html" });
    expect(headers.get("Content-Type")).toContain("text/html");
    expect(headers.get("Content-Security-Policy")).toMatch(
      /^\/[sc]\//.test(path)
        ? new RegExp(
            `^default-src 'self';(?!.*unsafe).*connect-src 'self' ws://${new URL(origin).host} wss://${new URL(origin).host}$`,
          )
        : /^default-src 'self';(?!.*unsafe).*frame-ancestors 'none'$/,
    );
    expect([headers.get("Referrer-Policy"), headers.get("X-Robots-Tag")]).toEqual([
      "no-referrer",
      robots,
    ]);
  }
  const [, image] = (await client().get("/s/WDJB-MJHT")).match(/og:image" content="(.*?)"/);
  expect([image, (await fetch(image)).headers.get("Content-Type")]).toEqual([
    `${origin}/preview.png`,
    "image/png",
  ]);
});

test("the package holds the build, and no path of the computer that built it", () => {
  const listing = execFileSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], {
    encoding: "utf8",
  });
  const paths = JSON.parse(listing)[0].files.map(({ path }) => path);
  expect(paths).toEqual(
    expect.arrayContaining([LAUNCHER, "dist/hangman/index.js", "dist/client/_headers"]),
  );
  expect(paths.filter((path) => readFileSync(path, "utf8").includes(process.cwd()))).toEqual([]);
});
