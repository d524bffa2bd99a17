// Usage: npm run bench [-- part ...]

import { cpus } from "node:os";
import { launch } from "../support/launcher.js";
import { serveWorker } from "../support/platform.js";
import { bulkRows, firstRequestRows } from "./bulk.js";
import { classRows } from "./class.js";
import { dailyRows } from "./daily.js";
import { fullClassRows } from "./full-class.js";
import { levelRows } from "./levels.js";
import { listRows } from "./list-table.js";
import { marksRows } from "./marks.js";
import { blockedRows, nextWordRows, promptRows, weightRows } from "./page.js";
import { firstUseRows, platformRows } from "./platform.js";
import { historyRows, raceRows, spellingRows, teamsRows, turnsRows } from "./play.js";
import { teacherRows } from "./teacher.js";

const PARTS = {
  prompt: promptRows,
  weight: weightRows,
  blocked: blockedRows,
  next: nextWordRows,
  levels: levelRows,
  class: classRows,
  objects: firstUseRows,
  platform: platformRows,
  race: raceRows,
  turns: turnsRows,
  teams: teamsRows,
  spelling: spellingRows,
  daily: dailyRows,
  history: historyRows,
  bulk: bulkRows,
  marks: marksRows,
  full: fullClassRows,
  teacher: teacherRows,
  list: listRows,
  first: firstRequestRows,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

const game = await launch(["--no-rate-limit"]);
// The launcher is in a process group of its own, so it would outlive a crash or Ctrl+C here.
process.on("exit", game.kill);
const baseline = await serveWorker({
  name: "baseline",
  compatibilityDate: "2026-04-26",
  modules: true,
  scriptPath: "test/bench/baseline.js",
  durableObjects: { BARE: { className: "Bare", useSQLite: true } },
});

console.log(`${cpus().length} cores, ${process.arch}, Node ${process.versions.node}\n`);
console.log("| What | Measured | Target | Met |\n| --- | --- | --- | --- |");
for (const part of chosen) {
  for (const [what, measured, target = "", met] of await PARTS[part]({ game, baseline })) {
    console.log(`| ${what} | ${measured} | ${target} | ${target && (met ? "yes" : "no")} |`);
  }
}
await Promise.all([game.stop(), baseline.stop()]);
