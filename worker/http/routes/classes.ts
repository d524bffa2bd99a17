import { waitUntil } from "cloudflare:workers";
import { Hono } from "hono";
import { requireEntries } from "#common/lists/table";
import {
  ChangeGameSchema,
  ChildsWordsSchema,
  CLASS_CHANGE_TYPES,
  ClassChangeSchema,
  JoinTeachersSchema,
  LookingSchema,
  NewClassSchema,
  PickSchema,
  RemoveTeacherSchema,
  SetHomeworkSchema,
  SetTestSchema,
  SignInSchema,
} from "#common/protocol/class-schemas";
import type { ClassNews, ClassView, TeachersClass } from "#common/protocol/class-views";
import { newCode, readCode } from "#common/protocol/codes";
import { HardestWordsSchema } from "#common/protocol/schemas";
import type { Founding } from "../../class/record";
import { type Caller, endLeasesOf } from "../../identity/caller";
import { logError } from "../../storage/faults";
import {
  browserAt,
  classAt,
  folderAt,
  type RemoteClass,
  type RemoteFolder,
  sessionAt,
} from "../../storage/objects";
import { hash, random } from "../../storage/tokens";
import { classBody, json, listBody, sendEncoded, typeIn } from "../body";
import { callerOf, ownFolderOf, playerOf, warmUp } from "../caller";
import { admitCode, noteOpened } from "../code-tries";
import type { App, AppContext } from "../context";
import { classNamed, newGame, requestWith } from "../new-game";
import { openSocket, waitForNews } from "../news";
import { publicOrigin } from "../origin";
import { charge, codeIn } from "../rate-limit";
import { attachment } from "./files";

type ViewCall = (theClass: RemoteClass, caller: Caller) => Promise<ClassView>;

function classIn(c: AppContext): RemoteClass {
  return classNamed(c.env, c.req.param("code") ?? "");
}

/** Spares pupils a call to their folder. A teacher's is asked, as it may know them to be signed out. */
async function askForView(c: AppContext, call: ViewCall): Promise<ClassView> {
  const player = await playerOf(c);
  const view = await call(classIn(c), player);
  if ("you" in view && player.joined?.[0] !== view.code)
    waitUntil(
      browserAt(c.env, player.browser).noteClass(player.browser, view.code).catch(logError),
    );
  if (!("pupils" in view) || (await callerOf(c)).browser === player.browser) return view;
  return call(classIn(c), await callerOf(c));
}

/** Before answering, tells the games that this browser has open that its pupil has changed. */
async function changePupil(c: AppContext, call: ViewCall): Promise<ClassView> {
  const view = await askForView(c, call);
  if (c.var.hasCookie) await endLeasesOf(c.env, c.var.browser);
  return view;
}

/** `list` adds the class to the caller's folder, or gives the code of one that is there already. */
async function newClass(
  c: AppContext,
  given: Founding,
  list: (folder: RemoteFolder, fresh: string) => Promise<string>,
): Promise<{ made: TeachersClass; caller: Caller }> {
  const first = newCode("session", random);
  warmUp(ownFolderOf(c), classAt(c.env, first));
  const caller = await callerOf(c);
  const folder = folderAt(c.env, caller.person);
  for (let fresh = first; ; fresh = newCode("session", random)) {
    const code = await list(folder, fresh);
    const made = await classAt(c.env, code).create(code, caller, given);
    noteOpened(c, code);
    if (made) return { made, caller };
    await folder.forgetClass(code);
  }
}

export const classes = new Hono<App>()
  .use((c, next) => (c.req.path.endsWith("/set-homework") ? listBody : classBody)(c, next))
  .post("/", json(NewClassSchema), async (c) => {
    const given = c.req.valid("json");
    await charge(c, "new games");
    const { made } = await newClass(c, given, (folder, code) =>
      folder.addClass({ code, name: given.name, isAtHome: 0 }, given.id),
    );
    return c.json(made, 201);
  })
  .use("/:code/*", admitCode)
  .get("/:code", async (c) =>
    c.json(await askForView(c, (theClass, caller) => theClass.view(caller))),
  )
  .delete("/:code", async (c) => {
    await classIn(c).delete(await callerOf(c));
    return c.json({ deleted: codeIn(c) });
  })
  .get("/:code/socket", (c) => openSocket(c, classIn(c)))
  .get("/:code/news/:stamp", async (c) =>
    c.json(await waitForNews<ClassNews>(c, classIn(c), (view) => ({ urgent: view }))),
  )
  .get("/:code/marks", async (c) => sendEncoded(c, await classIn(c).marks(await callerOf(c))))
  .get("/:code/progress", async (c) =>
    c.json({ homework: await classIn(c).progress(await callerOf(c)) }),
  )
  .get("/:code/child/:week?", async (c) =>
    c.json(await classIn(c).child(await callerOf(c), c.req.param("week"))),
  )
  .get("/:code/last-wrote", async (c) =>
    sendEncoded(c, await classIn(c).lastWrote(await callerOf(c))),
  )
  .get("/:code/marks.csv", async (c) =>
    attachment(c, await classIn(c).marksFile(await callerOf(c))),
  )
  .get("/:code/games/:game/words", async (c) => {
    const game = readCode("session", c.req.param("game")) ?? "";
    return c.json(await classIn(c).wordsOf(await callerOf(c), game));
  })
  .delete("/:code/games/:game", async (c) => {
    const game = readCode("session", c.req.param("game")) ?? "";
    await classIn(c).deleteGame(await callerOf(c), game);
    return c.json({ deleted: game });
  })
  .post("/:code/sign-in", json(SignInSchema), async (c) => {
    const { personalCode } = c.req.valid("json");
    await charge(c, "personal codes", codeIn(c));
    return c.json(
      await changePupil(c, (theClass, caller) => theClass.signIn(caller, personalCode)),
    );
  })
  .post("/:code/pick", json(PickSchema), async (c) => {
    const { pupil } = c.req.valid("json");
    return c.json(await changePupil(c, (theClass, caller) => theClass.pick(caller, pupil)));
  })
  .post("/:code/sign-out", async (c) =>
    c.json(await changePupil(c, (theClass, caller) => theClass.signOut(caller))),
  )
  .post("/:code/looking", json(LookingSchema), async (c) =>
    c.json(await classIn(c).setLooking(await playerOf(c), c.req.valid("json").looksAtWords)),
  )
  .post("/:code/practice", async (c) => {
    await charge(c, "new games");
    const view = await classIn(c).practise(await playerOf(c));
    noteOpened(c, view.code);
    return c.json(view, 201);
  })
  .post("/:code/revise", json(HardestWordsSchema), async (c) => {
    const { id, rules } = c.req.valid("json");
    const race = await classIn(c).hardestWordsGame(await callerOf(c), rules);
    const request = requestWith(c, id, race.options.class);
    return c.json(await newGame(c, race, request), 201);
  })
  .post("/:code/set-homework", json(SetHomeworkSchema), async (c) => {
    await charge(c, "new games");
    const set = await classIn(c).setHomework(await callerOf(c), c.req.valid("json"));
    return c.json(set, 201);
  })
  .post("/:code/set-test", json(SetTestSchema), async (c) => {
    await charge(c, "new games");
    return c.json(await classIn(c).setTest(await callerOf(c), c.req.valid("json")), 201);
  })
  .post("/:code/change-game", json(ChangeGameSchema), async (c) =>
    c.json(await classIn(c).changeGame(await callerOf(c), c.req.valid("json"))),
  )
  .post("/:code/teacher-link", async (c) => {
    await charge(c, "saves");
    const code = newCode("teacher", random);
    await classIn(c).invite(await callerOf(c), await hash(code));
    return c.json({ code, url: `${publicOrigin(c)}/c/${codeIn(c)}/teach#${code}` }, 201);
  })
  .post("/:code/join-teachers", json(JoinTeachersSchema), async (c) => {
    const { code, name } = c.req.valid("json");
    await charge(c, "codes");
    const invitation = await hash(readCode("teacher", code) ?? "");
    return c.json(await classIn(c).joinTeachers(await callerOf(c), invitation, name));
  })
  .post("/:code/remove-teacher", json(RemoveTeacherSchema), async (c) => {
    const { teacher } = c.req.valid("json");
    return c.json(await classIn(c).removeTeacher(await callerOf(c), teacher));
  })
  .post("/:code/:type", json(ClassChangeSchema, typeIn(CLASS_CHANGE_TYPES)), async (c) => {
    const change = c.req.valid("json");
    return c.json(await classIn(c).change(await callerOf(c), change));
  });

/** Gives a child a week's words, and begins the first of them. */
export const children = new Hono<App>().post("/", listBody, json(ChildsWordsSchema), async (c) => {
  const given = c.req.valid("json");
  const { name, timeZone, language } = given;
  // Before anything is made, so that a bad list leaves no child behind.
  const entries = requireEntries(given.entries, language);
  await charge(c, "new games");
  const fresh = newCode("session", random);
  warmUp(sessionAt(c.env, fresh), browserAt(c.env, c.var.browser));
  const { made, caller } = await newClass(
    c,
    { name, timeZone, pupils: [{ name }], isAtHome: true },
    (folder, code) => folder.addChild({ code, name }, given.code),
  );
  const game = await classAt(c.env, made.code).setChildsWords(caller, { ...given, entries }, fresh);
  noteOpened(c, game);
  return c.json(await sessionAt(c.env, game).command(caller.browser, { type: "play" }), 201);
});
