// Runs before the build, so it is plain JavaScript. It acts only in `npm install --global git+URL`.
//
// To build a git package npm runs itself in a temporary clone, and wrongly passes --global on. That
// run installs no build tools. It also moves the half-made global folder aside, for a link to the clone.

import { execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

const { npm_config_global, npm_config_global_prefix = "", _PACOTE_NO_PREPARE_ } = process.env;

if (npm_config_global === "true" && _PACOTE_NO_PREPARE_) {
  const root = join(
    npm_config_global_prefix,
    process.platform === "win32" ? "" : "lib",
    "node_modules",
  );
  const installed = join(root, "hangman");
  const movedAside = readdirSync(root).find((name) => name.startsWith(".hangman-"));
  if (movedAside && realpathSync(installed) === realpathSync(".")) {
    rmSync(installed);
    renameSync(join(root, movedAside), installed);
    // The first npm goes on unpacking meanwhile, and some of that may have followed the link.
    if (existsSync("node_modules"))
      cpSync("node_modules", join(installed, "node_modules"), { recursive: true });
  }
  execSync("npm ci --global=false --prefix . --ignore-scripts --include=dev", { stdio: "inherit" });
}
