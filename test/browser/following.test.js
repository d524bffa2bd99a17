import { expect, test } from "vitest";
import { answer, button, mainText, press, see } from "../support/page.js";
import { spell, type } from "../support/play.js";
import { doHomework, school, spellHomework } from "../support/school.js";
import { useGame } from "./setup.js";

const game = useGame();
const HOMEWORK = { format: "homework", words: "ox" };

async function fourB({ isBlocked } = {}) {
  const made = await school(game.server.client, ["Ann"]);
  const ann = await made.signIn("Ann");
  const page = await game.newPage({ as: ann, isBlocked, voices: null });
  /** Resolves once the page that `go` opens has heard from the class. */
  const listening = (go) => {
    const heard = isBlocked
      ? page.waitForRequest(/classes.*news\/\w+-/)
      : page
          .waitForEvent("websocket", (socket) => socket.url().includes("classes"))
          .then((socket) => socket.waitForEvent("framereceived"));
    return Promise.all([heard, go()]);
  };
  const open = (path) =>
    listening(() => page.goto(path).then(() => button(page, "I’m Ann").click()));
  return { ...made, ann, page, open, listening, at: (path) => page.waitForURL(`**${path}`) };
}

test.each([false, true])(
  "a waiting phone follows races and never homework (sockets blocked: %s)",
  async (isBlocked) => {
    const { code, teacher, host, page, open, at, table } = await fourB({ isBlocked });
    await open(`/c/${code}`);
    await host({ ...HOMEWORK, title: "Spellings" });
    await see(page, "Spellings");
    // She is taken in with no page load, so the class's feed goes on.
    const first = await host({ words: "cat" });
    await at(`/s/${first}`);
    await teacher.do(first, "deal");
    await type(page, "c");
    await see(page, "Yes, c!");
    for (let count = 0; count < 3; count++) await host(HOMEWORK);
    const second = await host({ words: "dog" });
    await at(`/s/${second}`);
    await see(page, "You’re in, Ann!");
    await teacher.ok("DELETE", `/api/sessions/${second}`);
    await at(`/c/${code}`);
    await see(page, "Hello, Ann");
    expect(await table()).toEqual({ Ann: [null, "0/1", null, null, null] });
  },
);

test("a page moves once: Back stays, and is offered the race", async () => {
  const { code, host, page, open, at } = await fourB();
  await open(`/c/${code}`);
  await at(`/s/${await host({})}`);
  await see(page, "You’re in, Ann!");
  await page.goBack();
  await press(page, "I’m Ann");
  await button(page, "Join the race").waitFor();
  expect(page.url()).toContain(`/c/${code}`);
});

test("a race waits for a pupil who reloads, and not for one who has gone to another page", async () => {
  const { code, teacher, host, page, open } = await fourB();
  await open(`/c/${code}`);
  const race = await host({ words: "cat" });
  await see(page, "You’re in, Ann!");
  await teacher.do(race, "deal");
  await type(page, "c");
  await see(page, "Yes, c!");
  const waitedFor = async () => (await teacher.view(race)).race.players;
  await page.reload();
  await see(page, "Yes, c!");
  expect(await waitedFor()).toBe(1);
  await press(page, "Back to 4B");
  await expect.poll(waitedFor).toBe(0);
  await press(page, "Join the race");
  await see(page, "Yes, c!");
  expect(await waitedFor()).toBe(1);
});

test("homework and practice are offered a race, and never taken into it", async () => {
  const { host, ann, path, page, open, at } = await fourB();
  await doHomework(ann, await host(HOMEWORK), "");
  await expect.poll(async () => (await ann.get(path)).you.wordsToLearn).toBe(1);
  let race;
  const spellIt = async () => {
    await press(page, "Cover it, and write it");
    await spell(page, "ox");
  };
  for (const [code, play, score] of [
    [await host(HOMEWORK), () => type(page, "ox"), "You won 1 of 1"],
    [(await ann.ok("POST", `${path}/practice`)).code, spellIt, "You spelt 1 of 1"],
  ]) {
    await open(`/s/${code}`);
    race = await host({});
    await button(page, "Join the race").waitFor();
    await play();
    await press(page, "See my score");
    await see(page, score);
    expect(page.url()).toContain(code);
  }
  await press(page, "Join the race");
  await at(`/s/${race}`);
});

test("a newcomer with an old code is led to where the others are by now", async () => {
  const host = game.server.client();
  const codes = [await host.create({ format: "race", count: 1 })];
  for (let count = 0; count < 2; count++) {
    await host.do(codes.at(-1), "end");
    codes.push((await host.do(codes.at(-1), "replay")).code);
  }
  const page = await game.visit(`/s/${codes[0]}`);
  await press(page, "Go on to the next game");
  await page.getByLabel("Enter your first name").waitFor();
  expect(page.url()).toContain(codes[2]);
});

test("a class that is deleted leaves a pupil's home page", async () => {
  const { code, path, teacher, page, open } = await fourB();
  await open(`/c/${code}`);
  await page.goto("/");
  await see(page, "Go to your class");
  await teacher.ok("DELETE", path);
  await page.reload();
  await button(page, "Play").waitFor();
  await page.getByText("Go to your class").waitFor({ state: "detached" });
});

test("Back from a game that was entered with no page load asks who is here, and Forward does too", async () => {
  const { code, host, page, open, at } = await fourB();
  const homework = await host({ ...HOMEWORK, title: "Spellings" });
  await open(`/c/${code}`);
  await press(page, "Open Spellings");
  await see(page, "Ann · word 1");
  await page.reload();
  await see(page, "Ann · word 1");
  for (const [go, path] of [
    ["back", `/c/${code}`],
    ["forward", `/s/${homework}`],
  ]) {
    await page.evaluate((way) => history[way](), go);
    await at(path);
    await button(page, "I’m Ann").waitFor();
  }
});

test("a class's page that is left open asks who is here once another tab signs someone else in", async () => {
  const { code, page, open, teacher, path } = await fourB();
  const { pupils } = await teacher.ok("POST", `${path}/add-pupils`, { pupils: ["Zed"] });
  await open(`/c/${code}`);
  await see(page, "Hello, Ann");
  await page.request.post(`${path}/sign-in`, { data: pupils.at(-1) });
  await button(page, "I’m Zed").waitFor();
});

/** Keeps back the answer to the next such request. */
async function holdAnswer(page, url) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const answered = new Promise((resolve) => {
    const hold = async (route) => {
      const response = await route.fetch();
      resolve();
      await released;
      await route.fulfill({ response });
    };
    page.route(url, hold, { times: 1 });
  });
  return {
    answered,
    release: async () => {
      await Promise.all([page.waitForEvent("requestfinished"), release()]);
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
    },
  };
}

test("a slow practice does not take over the page of a race that began meanwhile", async () => {
  const { code, host, ann, page, open } = await fourB();
  await doHomework(ann, await host(HOMEWORK), "");
  await open(`/c/${code}`);
  const practice = await holdAnswer(page, "**/practice");
  await press(page, "Practise my words");
  await practice.answered;
  const race = await host({});
  await see(page, "You’re in, Ann!");
  await practice.release();
  expect(page.url()).toContain(race);
});

test("a slow read of the last pupil's page does not undo the next one's sign-in", async () => {
  const { code, change, page, listening } = await fourB();
  const { pupils } = await change("add-pupils", { pupils: ["Zed"] });
  await listening(() => page.goto(`/c/${code}`));
  const read = await holdAnswer(page, `**/api/classes/${code}`);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await read.answered;
  await answer(page, "Enter your personal code", pupils[1].personalCode);
  await see(page, "Hello, Zed");
  await read.release();
  expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("Hello, Zed");
});

test("a pupil who says that she is back sees the work that she did elsewhere meanwhile", async () => {
  const { code, host, ann, page, listening } = await fourB();
  const homework = await host(HOMEWORK);
  await listening(() => page.goto(`/c/${code}`));
  await doHomework(ann, homework, "");
  await press(page, "I’m Ann");
  await see(page, "You have 1 word to learn");
});

test("signing in at an older race offers the live one, and does not move", async () => {
  const { host, pupil } = await fourB();
  const [older] = [await host({}), await host({})];
  const page = await game.newPage();
  const heard = page
    .waitForEvent("websocket", (socket) => socket.url().includes("classes"))
    .then((socket) => socket.waitForEvent("framereceived"));
  await Promise.all([heard, page.goto(`/s/${older}`)]);
  await answer(page, "Enter your personal code", pupil("Ann").personalCode);
  await see(page, "You’re in, Ann!");
  await button(page, "Join the race").waitFor();
  expect(page.url()).toContain(older);
});

test("during a race the class's page shows no words, and any screen mid-word shows the way in", async () => {
  const { code, host, page, open } = await fourB();
  await page.setViewportSize({ width: 360, height: 640 });
  await host({ ...HOMEWORK, words: "zebra", title: "Zoo", showWords: true });
  await open(`/c/${code}`);
  await see(page, "zebra");
  await press(page, "Open Zoo");
  await button(page, "z").waitFor();
  const keyAt = await button(page, "z").boundingBox();
  await host({});
  expect((await button(page, "Join the race").boundingBox()).y).toBeLessThan(40);
  expect(await button(page, "z").boundingBox()).toEqual(keyAt);
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 1366, height: 768 },
  ]) {
    await page.setViewportSize(viewport);
    expect((await button(page, "Join the race").boundingBox()).y).toBeLessThan(40);
  }
  await press(page, "Back to 4B");
  await see(page, "Hello, Ann");
  expect(await mainText(page)).not.toContain("zebra");
});

test("whoever signs in at the last pupil's practice goes on to their own page", async () => {
  const { code, host, change, ann, page, open } = await fourB();
  const { pupils } = await change("add-pupils", { pupils: ["Zed"] });
  await doHomework(ann, await host(HOMEWORK), "");
  await open(`/c/${code}`);
  await press(page, "Practise my words");
  await page.waitForURL("**/s/**");
  await page.locator(".board").waitFor();
  await press(page, "Not Ann?");
  const signIn = await holdAnswer(page, "**/sign-in");
  await answer(page, "Enter your personal code", pupils[1].personalCode);
  await see(page, "Sign in first");
  await signIn.release().catch(() => "The page has gone on.");
  await see(page, "Hello, Zed");
});

test("during a race the class's page offers no practice", async () => {
  const { code, teacher, host, signIn } = await school(game.server.client, ["Ann"]);
  const ann = await signIn("Ann");
  await spellHomework(
    ann,
    await host({ format: "homework", rules: "spelling", words: "ox" }),
    "oks,ox",
  );
  const race = await host({ words: "ox" });
  const page = await game.visit(`/c/${code}`, { as: ann });
  await press(page, "I’m Ann");
  await button(page, "Join the race").waitFor();
  expect(await page.locator("main").innerText()).not.toMatch(/Practise my words|\box\b/);
  await teacher.do(race, "end");
  await button(page, "Practise my words").waitFor();
});
