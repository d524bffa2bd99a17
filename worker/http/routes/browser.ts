import { Hono } from "hono";
import { Refusal, refusal } from "#common/protocol/refusal";
import { RecentSchema } from "#common/protocol/schemas";
import type { GameSummary, LinkedBrowser } from "#common/protocol/views";
import { signOut } from "../../identity/linking";
import { unlessRefused } from "../../storage/calls";
import { folderAt, sessionAt } from "../../storage/objects";
import { json, smallBody } from "../body";
import { callerOf } from "../caller";
import type { App } from "../context";
import { publicOrigin } from "../origin";
import { belongingsOf } from "./files";

const GAMES_PER_PAGE = 6;

export const browser = new Hono<App>()
  .get("/origin", (c) => c.json({ origin: publicOrigin(c) }))
  .get("/browser", async (c) => c.json(await belongingsOf(c)))
  .delete("/browser", async (c) => {
    const { person, browser } = await callerOf(c);
    if (c.var.hasCookie) await signOut(c.env, person, browser, { keepKey: true });
    c.set("cookieToSet", null);
    return c.json({ forgotten: true });
  })
  .get("/browsers", async (c) => {
    const { person, browser } = await callerOf(c);
    const { listed, keyMadeBy } = await folderAt(c.env, person).browsers();
    const browsers = listed.map(
      ({ sharedBy, ...each }): LinkedBrowser => ({
        ...each,
        sharesSecret: sharedBy !== null,
        madeKey: each.id === keyMadeBy,
        isThis: each.id === browser,
      }),
    );
    return c.json({ browsers });
  })
  .delete("/browsers/:id", async (c) => {
    const { person, browser } = await callerOf(c);
    const id = c.req.param("id");
    const { listed } = await folderAt(c.env, person).browsers();
    if (!listed.some((each) => each.id === id)) throw refusal("noSuchBrowser");
    const ended = await signOut(c.env, person, id, { keepKey: id === browser });
    if (id === browser) c.set("cookieToSet", null);
    const endedKey = ended.some(({ expiresAt }) => expiresAt === null);
    return c.json({ signedOut: id, endedKey, endedLinks: ended.length - Number(endedKey) });
  })
  .post("/recent", smallBody, json(RecentSchema), async (c) => {
    const { sessions, challenges, skip } = c.req.valid("json");
    const caller = await callerOf(c);
    const folder = folderAt(c.env, caller.person);
    const known = await folder.recentGames();
    const gone = new Set<string>();
    // The page's latest few games, then the folder's, then the rest of the page's.
    const listed = (): string[] => [
      ...new Set([
        ...sessions.slice(0, GAMES_PER_PAGE / 2),
        ...known.map(({ code }) => code).filter((code) => !gone.has(code)),
        ...sessions,
      ]),
    ];
    const codes = listed();
    const summarise = async (code: string): Promise<GameSummary[]> => {
      const forgetIfGone = async (error: unknown): Promise<never> => {
        if (error instanceof Refusal && error.failure.key === "noSuchSession")
          await folder.forgetSession(code).then(() => gone.add(code));
        throw error;
      };
      // One game that cannot be opened must not hide the others.
      const summary = await unlessRefused(
        sessionAt(c.env, code).summary(caller).catch(forgetIfGone),
      );
      const title = known.find((game) => game.code === code)?.title ?? undefined;
      return summary ? [{ ...summary, title: summary.title ?? title }] : [];
    };
    // A challenge goes on for weeks, and its news must not be pushed off the first page.
    const made = known.filter(({ format }) => format === "challenge").map(({ code }) => code);
    const watched = skip ? [] : [...new Set([...challenges, ...made])].slice(0, GAMES_PER_PAGE);
    const page = new Set([...codes.slice(skip, skip + GAMES_PER_PAGE), ...watched]);
    const games = (await Promise.all([...page].map(summarise))).flat();
    // Forgetting a game moves those after it up the list.
    const following = codes[skip + GAMES_PER_PAGE];
    return c.json({ games, next: following ? listed().indexOf(following) : null });
  });
