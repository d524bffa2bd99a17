// The real Wrangler, against a stand-in for Cloudflare's API on loopback.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/launcher.js";

async function standIn() {
  const account = { namespaces: [], uploads: [], deleted: [], refusesUploads: true };
  const refuse = (code) => ({ success: false, errors: [{ code, message: "Refused" }] });
  const answer = (method, url, body) => {
    const { pathname: path, searchParams } = new URL(url, "http://127.0.0.1");
    if (method === "DELETE") account.deleted.push(path);
    if (path.endsWith("/kv/namespaces") && method === "GET")
      return { result: searchParams.get("page") > 1 ? [] : account.namespaces };
    if (path.endsWith("/kv/namespaces")) {
      if (account.namespaces.length > 0) return refuse(10014);
      account.namespaces.push({ id: "a".repeat(32), title: JSON.parse(body).title });
      return { result: account.namespaces[0] };
    }
    if (path.endsWith("/assets-upload-session")) return { result: { buckets: [], jwt: "done" } };
    if (path.endsWith("/subdomain")) return { result: { subdomain: "school", enabled: true } };
    if (path.endsWith("/workers/scripts")) return { result: [] };
    if (method !== "PUT") return refuse(10007);
    if (account.refusesUploads) return refuse(10021);
    account.uploads.push(JSON.parse(body.match(/^\{.*"bindings".*\}/m)[0]));
    return { result: { id: "hangman" } };
  };
  const server = createServer(async (request, response) => {
    const given = answer(request.method, request.url, await text(request));
    response.writeHead(given.errors ? 400 : 200, { "Content-Type": "application/json" });
    response.end(JSON.stringify({ success: true, errors: [], messages: [], ...given }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { account, url: `http://127.0.0.1:${server.address().port}` };
}

test("a deploy gets past the namespace that a failed first one left, and logs no requests", async () => {
  const { account, url } = await standIn();
  const { path: cwd, remove } = scratchFolder();
  onTestFinished(remove);
  cpSync("dist", join(cwd, "dist"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
  const env = {
    PATH: process.env.PATH,
    HOME: cwd,
    CLOUDFLARE_API_BASE_URL: url,
    CLOUDFLARE_API_TOKEN: "stand-in",
    CLOUDFLARE_ACCOUNT_ID: "b".repeat(32),
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_HIDE_BANNER: "true",
  };
  const deploy = () =>
    promisify(execFile)(process.execPath, ["dist/launcher/deploy.js"], {
      cwd,
      env,
      timeout: 60_000,
    });

  await expect(deploy()).rejects.toThrow("10021");
  expect(account.namespaces).toMatchObject([{ title: "hangman-results" }]);
  account.refusesUploads = false;
  cpSync("dist/hangman/wrangler.json", join(cwd, "dist/hangman/wrangler.json"));
  expect((await deploy()).stdout).toContain("Deploying again");

  const [{ bindings, observability }] = account.uploads;
  expect(bindings).toContainEqual({
    name: "RESULTS",
    type: "kv_namespace",
    namespace_id: "a".repeat(32),
  });
  expect(observability.logs).toMatchObject({ enabled: true, invocation_logs: false });
  expect(account.deleted).toEqual([]);
});
