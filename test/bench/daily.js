import { scratchFolder } from "../support/launcher.js";
import { serveMetered } from "../support/platform.js";
import { serveStopped } from "../upgrade/serve.js";
import { inTurns, median, ms, ratio, samples, timed, whole } from "./tools.js";

const DAY = 86_400_000;
const dateOf = (time) => new Date(time).toISOString().slice(0, 10);

/** Eleven guesses at the most, as a class's word has. */
async function rowsOfWord(server, client, language) {
  const before = await server.counts();
  let view = await client.ok("POST", "/api/daily", { date: dateOf(Date.now()), language });
  for (const letter of "eaiotnrslcu")
    if (view.round.status === "playing") view = await client.do(view.code, "guess", { letter });
  if (view.round.status === "playing") await client.do(view.code, "skip");
  await client.get(`/api/daily?date=${dateOf(Date.now())}`);
  return (await server.counts()).rowsWritten - before.rowsWritten;
}

export async function dailyRows() {
  const metered = await serveMetered();
  const player = metered.client();
  const [first, later] = [
    await rowsOfWord(metered, player, "en"),
    await rowsOfWord(metered, player, "it"),
  ];
  await metered.stop();

  const data = scratchFolder();
  const start = Date.now();
  const server = await serveStopped(".", data.path, start);
  const [regular, newcomer] = [server.client(), server.client()];
  const playOn = async (client, day) => {
    const at = start + day * DAY;
    const began = performance.now();
    const { body } = await server.ask(client, at, "POST", "/api/daily", { date: dateOf(at) });
    const wait = performance.now() - began;
    await client.do(body.code, "skip");
    return wait;
  };
  const waits = await samples(1000, (day) => playOn(regular, day));
  await playOn(newcomer, 999);
  const recordOf = (client) => () =>
    timed(() => client.get(`/api/daily?date=${dateOf(start + 999 * DAY)}`));
  const [short, long] = await inTurns(30, recordOf(newcomer), recordOf(regular));
  await server.stop();
  data.remove();
  const [early, late] = [median(waits.slice(10, 60)), median(waits.slice(-50))];
  return [
    [
      "Rows written by today's word",
      `${whole(later)}; ${whole(first)} for a new browser`,
      "40",
      later <= 40,
    ],
    [
      "Beginning today's word after 1,000 days, over HTTP",
      `${ms(late)}, ${ratio(late, early)} that after a month`,
    ],
    ["The streak after 1,000 days, over HTTP", `${ms(long)}, ${ratio(long, short)} that after one`],
  ];
}
