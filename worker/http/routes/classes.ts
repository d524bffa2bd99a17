import { waitUntil } from "cloudflare:workers";
import { Hono } from "hono";
import {
  ChangeGameSchema,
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
import type { ClassNews, ClassView } from "#common/protocol/class-views";
import { newCode, readCode } from "#common/protocol/codes";
import { HardestWordsSchema } from "#common/protocol/schemas";
import { type Caller, endLeasesOf } from "../../identity/caller";
import { logError } from "../../storage/faults";
import { browserAt, type RemoteClass } from "../../storage/objects";
import { hash, random } from "../../storage/tokens";

import { classBody, json, listBody, sendEncoded, typeIn } from "../body";
import { callerOf, playerOf } from "../caller";
import { limitCodeTries, noteOpened } from "../code-tries";
import type { App, AppContext } from "../context";
import { classNamed, newClass, newGame, requestWith } from "../new-game";
import { publicOrigin } from "../origin";
import { charge } from "../rate-limit";
import { openSocket } from "../socket";
import { waitForNews } from "../waiting";
import { attachment } from "./downloads";

type Call<Value> = (theClass: RemoteClass, caller: Caller) => Promise<Value>;

function classIn(c: AppContext): RemoteClass {
  return classNamed(c.env, c.req.param("code") ?? "");
}

async function ask<Value>(c: AppContext, call: Call<Value>): Promise<Value> {
  return call(classIn(c), await callerOf(c));
}

/** For what anyone may ask. Only a teacher's answer waits for their folder, which may know them to be signed out. */
async function askForView(c: AppContext, call: Call<ClassView>): Promise<ClassView> {
  const player = await playerOf(c);
  const view = await call(classIn(c), player);
  if ("you" in view && player.joined?.[0] !== view.code)
    waitUntil(
      browserAt(c.env, player.browser).noteClass(player.browser, view.code).catch(logError),
    );
  if (!("pupils" in view) || (await callerOf(c)).browser === player.browser) return view;
  return ask(c, call);
}

/** The games that this browser has open hear that it is another pupil's before it is answered. */
async function changePupil(c: AppContext, call: Call<ClassView>): Promise<ClassView> {
  const view = await askForView(c, call);
  if (c.var.hasCookie) await endLeasesOf(c.env, c.var.browser);
  return view;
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
  .use("/:code/*", limitCodeTries)
  .get("/:code", async (c) =>
    c.json(await askForView(c, (theClass, caller) => theClass.view(caller))),
  )
  .delete("/:code", async (c) => {
    await ask(c, (theClass, caller) => theClass.delete(caller));
    return c.json({ deleted: readCode("session", c.req.param("code")) });
  })
  .get("/:code/socket", (c) => openSocket(c, classIn(c)))
  .get("/:code/news/:stamp", async (c) =>
    c.json(await waitForNews<ClassNews>(c, classIn(c), (view) => ({ urgent: view }))),
  )
  .get("/:code/marks", async (c) =>
    sendEncoded(c, await ask(c, (theClass, caller) => theClass.marks(caller))),
  )
  .get("/:code/progress", async (c) =>
    c.json({ homework: await ask(c, (theClass, caller) => theClass.progress(caller)) }),
  )
  .get("/:code/child/:week?", async (c) =>
    c.json(await ask(c, (theClass, caller) => theClass.child(caller, c.req.param("week")))),
  )
  .get("/:code/last-wrote", async (c) =>
    sendEncoded(c, await ask(c, (theClass, caller) => theClass.lastWrote(caller))),
  )
  .get("/:code/marks.csv", async (c) =>
    attachment(c, await ask(c, (theClass, caller) => theClass.marksFile(caller))),
  )
  .get("/:code/games/:game/words", async (c) => {
    const game = readCode("session", c.req.param("game")) ?? "";
    return c.json(await ask(c, (theClass, caller) => theClass.wordsOf(caller, game)));
  })
  .delete("/:code/games/:game", async (c) => {
    const game = readCode("session", c.req.param("game")) ?? "";
    await ask(c, (theClass, caller) => theClass.deleteGame(caller, game));
    return c.json({ deleted: game });
  })
  .post("/:code/sign-in", json(SignInSchema), async (c) => {
    const { personalCode } = c.req.valid("json");
    await charge(c, "personal codes", readCode("session", c.req.param("code")) ?? "");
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
    const race = await ask(c, (theClass, caller) => theClass.hardestWordsGame(caller, rules));
    const request = requestWith(c, id, race.options.class);
    return c.json(await newGame(c, race, request), 201);
  })
  .post("/:code/set-homework", json(SetHomeworkSchema), async (c) => {
    await charge(c, "new games");
    const set = await ask(c, (theClass, caller) =>
      theClass.setHomework(caller, c.req.valid("json")),
    );
    return c.json(set, 201);
  })
  .post("/:code/set-test", json(SetTestSchema), async (c) => {
    await charge(c, "new games");
    return c.json(
      await ask(c, (theClass, caller) => theClass.setTest(caller, c.req.valid("json"))),
      201,
    );
  })
  .post("/:code/change-game", json(ChangeGameSchema), async (c) =>
    c.json(await ask(c, (theClass, caller) => theClass.changeGame(caller, c.req.valid("json")))),
  )
  .post("/:code/teacher-link", async (c) => {
    await charge(c, "saves");
    const code = newCode("teacher", random);
    await ask(c, async (theClass, caller) => theClass.invite(caller, await hash(code)));
    const classCode = readCode("session", c.req.param("code"));
    return c.json({ code, url: `${publicOrigin(c)}/c/${classCode}/teach#${code}` }, 201);
  })
  .post("/:code/join-teachers", json(JoinTeachersSchema), async (c) => {
    const { code, name } = c.req.valid("json");
    await charge(c, "codes");
    const invitation = await hash(readCode("teacher", code) ?? "");
    return c.json(
      await ask(c, (theClass, caller) => theClass.joinTeachers(caller, invitation, name)),
    );
  })
  .post("/:code/remove-teacher", json(RemoveTeacherSchema), async (c) => {
    const { teacher } = c.req.valid("json");
    return c.json(await ask(c, (theClass, caller) => theClass.removeTeacher(caller, teacher)));
  })
  .post("/:code/:type", json(ClassChangeSchema, typeIn(CLASS_CHANGE_TYPES)), async (c) => {
    const change = c.req.valid("json");
    return c.json(await ask(c, (theClass, caller) => theClass.change(caller, change)));
  });
