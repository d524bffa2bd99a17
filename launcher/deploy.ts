// `npm run deploy`. A first deploy that fails after making the KV namespace leaves it behind, and
// Wrangler would then fail for ever to make it again. So that one is bound, and never deleted.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import * as v from "valibot";

const CONFIG = "dist/hangman/wrangler.json";
const WRANGLER = "node_modules/wrangler/bin/wrangler.js";
const NAMESPACE_EXISTS = /\b10014\b|namespace with the title .* already exists/;

const ConfigSchema = v.looseObject({
  name: v.string(),
  kv_namespaces: v.array(v.looseObject({ binding: v.string(), id: v.optional(v.string()) })),
});
const NamespacesSchema = v.array(v.object({ id: v.string(), title: v.string() }));

async function deploy(): Promise<{ status: number; errors: string }> {
  const command = [WRANGLER, "deploy", "--config", CONFIG, ...process.argv.slice(2)];
  const wrangler = spawn(process.execPath, command, { stdio: ["inherit", "inherit", "pipe"] });
  let errors = "";
  wrangler.stderr.on("data", (text) => {
    errors += text;
    process.stderr.write(text);
  });
  await once(wrangler, "close");
  return { status: wrangler.exitCode ?? 1, errors };
}

function bindExistingNamespaces(): void {
  const config = v.parse(ConfigSchema, JSON.parse(readFileSync(CONFIG, "utf8")));
  const command = [WRANGLER, "kv", "namespace", "list", "--config", CONFIG];
  const listed = execFileSync(process.execPath, command, { encoding: "utf8" });
  const existing = v.parse(NamespacesSchema, JSON.parse(listed.slice(listed.search(/^\[/m))));
  for (const namespace of config.kv_namespaces) {
    const title = `${config.name}-${namespace.binding.toLowerCase()}`;
    namespace.id ??= existing.find((each) => each.title === title)?.id;
  }
  writeFileSync(CONFIG, JSON.stringify(config));
}

let outcome = await deploy();
if (outcome.status !== 0 && NAMESPACE_EXISTS.test(outcome.errors)) {
  console.log("An earlier deploy made the KV namespace. Deploying again with that one.");
  bindExistingNamespaces();
  outcome = await deploy();
}
process.exitCode = outcome.status;
