// The day's word and the quick game, which a person can resume on any of their devices.

import { Hono } from "hono";
import { validator } from "hono/validator";
import { newCode } from "#common/protocol/codes";
import { dayOfDate } from "#common/protocol/dates";
import { parse } from "#common/protocol/fields";
import { quickOptions } from "#common/protocol/quick-game";
import { refusal } from "#common/protocol/refusal";
import { DailySchema, DateSchema, QuickSchema } from "#common/protocol/schemas";
import type { DailyRequest, View } from "#common/protocol/views";
import { openSession } from "../../folder/games";
import { isTodaySomewhere, recordOf } from "../../folder/streak";
import type { DailyGame } from "../../game/daily";
import type { Caller } from "../../identity/caller";
import { unlessRefused } from "../../storage/calls";
import { folderAt, sessionAt } from "../../storage/objects";
import { random } from "../../storage/tokens";
import { dailyWord } from "../../words/daily";
import { json, smallBody } from "../body";
import { callerOf, folderOf, ownFolderOf, warmUp } from "../caller";
import { noteOpened } from "../code-tries";
import type { App, AppContext } from "../context";
import { charge } from "../rate-limit";

/** Admits a request for such a game, and gives the code to try first if a new one is needed. */
async function freshCode(c: AppContext): Promise<string> {
  c.set("isRepeatable", true);
  await charge(c, "new games");
  const code = newCode("session", random);
  warmUp(ownFolderOf(c), sessionAt(c.env, code));
  return code;
}

async function dailyGame(
  env: Env,
  { person, browser }: Caller,
  asked: DailyRequest,
  first: string,
): Promise<{ view: View; isNew: boolean }> {
  const folder = folderAt(env, person);
  const mayBegin = isTodaySomewhere(asked.date, Date.now());
  for (let code = first; ; code = newCode("session", random)) {
    const fresh: DailyGame = { ...asked, code, won: 0, misses: null, finishedAt: null };
    const game = await folder.dailyGame(fresh, mayBegin);
    const [session, isNew] = [sessionAt(env, game.code), game.code === fresh.code];
    const begun = isNew ? undefined : await unlessRefused(session.view(browser), "noSuchSession");
    if (begun) return { view: begun, isNew };
    if (!mayBegin) throw refusal("notToday");
    const view = await session.create(game.code, {
      code: game.code,
      host: person,
      options: { format: "solo", language: asked.language, clues: "late", count: 1 },
      entries: dailyWord(asked),
      date: asked.date,
    });
    if (view) return { view, isNew };
    // The code was another game's.
    await folder.forgetDailyGame(game);
  }
}

export const daily = new Hono<App>()
  .post("/", smallBody, json(DailySchema), async (c) => {
    const code = await freshCode(c);
    const { view, isNew } = await dailyGame(c.env, await callerOf(c), c.req.valid("json"), code);
    noteOpened(c, view.code);
    return c.json(view, isNew ? 201 : 200);
  })
  .get(
    "/",
    validator("query", (query) => parse(DateSchema, query)),
    async (c) => {
      const { date } = c.req.valid("query");
      const folder = await folderOf(c);
      const games = await folder.dailyGames();
      // A word that has just ended may be answered for before its folder has heard.
      const open = games.filter(
        (game) => game.finishedAt === null && Math.abs(dayOfDate(game.date) - dayOfDate(date)) <= 1,
      );
      const results = await Promise.all(
        open.map(({ code }) => sessionAt(c.env, code).dailyResult()),
      );
      const known = games.map((game) => results.find((each) => each?.code === game.code) ?? game);
      return c.json(recordOf(known, date, Date.now()));
    },
  );

/** With a word in play. Undefined if that game is gone, or can go no further. */
function resumed(env: Env, code: string, browser: string): Promise<View | undefined> {
  const view = sessionAt(env, code).command(browser, { type: "play" });
  return unlessRefused(view, "noSuchSession", "othersGame", "ended", "tooManyRounds");
}

export const quick = new Hono<App>().post("/", smallBody, json(QuickSchema), async (c) => {
  const asked = c.req.valid("json");
  const fresh = await freshCode(c);
  const { person, browser } = await callerOf(c);
  const folder = folderAt(c.env, person);
  const { pack, code } = await folder.run(asked);
  const known = code ? await resumed(c.env, code, browser) : undefined;
  const options = { ...quickOptions(pack), format: "solo" as const };
  const view = known ?? (await openSession(c.env, { host: person, options }, fresh));
  await folder.noteRun({ pack, language: asked.language, code: view.code, openedAt: Date.now() });
  noteOpened(c, view.code);
  return c.json(view, known ? 200 : 201);
});
