import {
  bytesToHost,
  classCosts,
  homeworkCosts,
  rowsOfIdleCommands,
  spellingCosts,
} from "../support/costs.js";
import { serveMetered } from "../support/platform.js";
import { ratio, whole } from "./tools.js";

export async function classRows() {
  const server = await serveMetered();
  const { rowsWritten, rowsRead, requests, kvWrites, hibernated } = await classCosts(server);
  const kept = await classCosts(server, { asClass: true });
  const homework = await homeworkCosts(server);
  const spelling = await spellingCosts(server);
  const idleRows = Math.max(...Object.values(await rowsOfIdleCommands(server)));
  const [few, many] = [await bytesToHost(server, 50), await bytesToHost(server, 500)];
  await server.stop();
  return [
    ["Rows written by a class", whole(rowsWritten), "4,000", rowsWritten <= 4000],
    [
      "The same, made as a class and signed in",
      whole(kept.rowsWritten),
      "4,000",
      kept.rowsWritten <= 4000,
    ],
    ["The same, as homework", whole(homework.rowsWritten), "4,000", homework.rowsWritten <= 4000],
    [
      "The same, as spelling homework",
      whole(spelling.rowsWritten),
      "900",
      spelling.rowsWritten <= 900,
    ],
    ["Rows written by a command that changes nothing", whole(idleRows), "0", idleRows === 0],
    [
      "One update to the host of 500 players",
      `${whole(many)} bytes, ${ratio(many, few)} that of 50`,
      "2x",
      many <= 2 * few,
    ],
    ["Rows read by a class", whole(rowsRead), "50,000", rowsRead <= 50_000],
    ["Worker requests of a class", whole(requests), "500", requests <= 500],
    ["KV writes of its save", whole(kvWrites), "1", kvWrites === 1],
    [
      "A class left idle for 11 s",
      hibernated ? "hibernates" : "stays awake",
      "hibernates",
      hibernated,
    ],
  ];
}
