import { Hono } from "hono";
import type { GameSummary, LinkedBrowser } from "../../common/protocol";
import { refusal } from "../../common/refusal";
import { RecentSchema } from "../../common/schemas";
import { signOut } from "../../folder/linking";
import { folderAt } from "../../folder/open-folder";
import { unwrap } from "../../storage/outcome";
import { json, smallBody } from "../body";
import { callerOf, folderOf, soleCallerOf } from "../caller";
import type { App } from "../context";
import { publicOrigin } from "../origin";
import { belongingsOf } from "./files";

const GAMES_PER_PAGE = 6;

export const browser = new Hono<App>()
  .get("/origin", (c) => c.json({ origin: publicOrigin(c) }))
  .get("/browser", async (c) => c.json(await belongingsOf(c, await folderOf(c))))
  .delete("/browser", async (c) => {
    const { person, browser } = await soleCallerOf(c);
    if (c.var.hasCookie) await signOut(c.env, person, browser, { keepKey: true });
    c.set("cookieToSet", null);
    return c.json({ forgotten: true });
  })
  .get("/browsers", async (c) => {
    const { person, browser } = await soleCallerOf(c);
    const { members, keyMadeBy } = await unwrap(folderAt(c.env, person).browsers());
    const browsers = members.map(
      ({ sharedBy, ...member }): LinkedBrowser => ({
        ...member,
        sharesSecret: sharedBy !== null,
        madeKey: member.id === keyMadeBy,
        isThis: member.id === browser,
      }),
    );
    return c.json({ browsers });
  })
  .delete("/browsers/:id", async (c) => {
    const { person, browser } = await soleCallerOf(c);
    const id = c.req.param("id");
    const { members } = await unwrap(folderAt(c.env, person).browsers());
    if (!members.some((member) => member.id === id)) throw refusal("noSuchBrowser");
    const ended = await signOut(c.env, person, id, { keepKey: id === browser });
    if (id === browser) c.set("cookieToSet", null);
    const endedKey = ended.some(({ expiresAt }) => expiresAt === null);
    return c.json({ signedOut: id, endedKey, endedLinks: ended.length - Number(endedKey) });
  })
  .post("/recent", smallBody, json(RecentSchema), async (c) => {
    const { sessions, skip } = c.req.valid("json");
    const caller = await callerOf(c);
    const folder = folderAt(c.env, caller.person);
    const known = await unwrap(folder.recentGames());
    const codes = [
      ...new Set([
        ...sessions.slice(0, GAMES_PER_PAGE / 2),
        ...known.map(({ code }) => code),
        ...sessions,
      ]),
    ];
    const summarise = async (code: string): Promise<GameSummary[]> => {
      const answer = await c.env.SESSIONS.getByName(code).summary(caller);
      if ("failure" in answer && answer.failure.key === "noSuchSession")
        await folder.forgetSession(code);
      const title = known.find((game) => game.code === code)?.title ?? undefined;
      return "value" in answer && answer.value
        ? [{ ...answer.value, title: answer.value.title ?? title }]
        : [];
    };
    const games = (
      await Promise.all(codes.slice(skip, skip + GAMES_PER_PAGE).map(summarise))
    ).flat();
    return c.json({
      games,
      next: skip + GAMES_PER_PAGE < codes.length ? skip + GAMES_PER_PAGE : null,
    });
  });
