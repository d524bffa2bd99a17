import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { school } from "../support/school.js";
import { browser, DAY, inside, letTimePass, travel } from "./setup.js";

const HOUR = DAY / 24;
const HOMEWORK = { format: "homework", words: "ox" };

async function fourB() {
  const made = await school(browser, ["Ann", "Bo"]);
  const [ann, bo] = [await made.signIn("Ann"), await made.signIn("Bo")];
  return { ...made, ann, bo, live: async () => (await ann.get(made.path)).liveRace?.code };
}

test("the live race is the last that was made or dealt in, and no homework changes that", async () => {
  const { teacher, host, live, ann, bo, table } = await fourB();
  const first = await host({ words: "cat\ndog" });
  for (const pupil of [ann, bo]) await pupil.do(first, "play");
  await teacher.do(first, "deal");
  await ann.guesses(first, "cat");
  for (let count = 0; count < 3; count++) await host(HOMEWORK);
  expect([await live(), (await bo.view(first)).race.open]).toEqual([first, true]);

  const second = await host({ words: "emu" });
  expect([await live(), (await bo.view(first)).race.open]).toEqual([second, false]);
  await expect.poll(async () => (await table()).Ann[0]).toBe("1/1");
  expect((await table()).Bo).toEqual(Array(5).fill(null));

  await teacher.do(second, "deal");
  await teacher.do(first, "deal");
  expect([await live(), (await teacher.view(second)).race.open]).toEqual([first, false]);
});

test("a deal that is sent again does not take the class back", async () => {
  const { teacher, host, live } = await fourB();
  const first = await host({});
  await teacher.do(first, "deal", { id: "once" });
  const second = await host({});
  await teacher.do(first, "deal", { id: "once" });
  expect(await live()).toBe(second);
});

test.each([
  ["ended", (teacher, code) => teacher.do(code, "end")],
  ["deleted", (teacher, code) => teacher.ok("DELETE", `/api/sessions/${code}`)],
])("a race that is %s is not live, and nor is the one before it", async (_, stop) => {
  const { teacher, host, live } = await fourB();
  await host({});
  await stop(teacher, await host({}));
  await expect.poll(live).toBeUndefined();
});

test("a race that is left for three hours is live again only once it is dealt in", async () => {
  const { teacher, host, live, ann } = await fourB();
  const code = await host({ words: "cat\ndog" });
  await ann.do(code, "play");
  travel(2 * HOUR);
  await teacher.do(code, "deal");
  travel(3 * HOUR - 1000);
  expect(await live()).toBe(code);
  travel(1000);
  await ann.guesses(code, "cat");
  expect(await live()).toBeUndefined();
  await teacher.do(code, "deal");
  expect(await live()).toBe(code);
});

test("the class's news names the live race to its pupils alone", async () => {
  const { host, ann, path } = await fourB();
  const code = await host({});
  expect((await ann.get(`${path}/news/none`)).view.liveRace.code).toBe(code);
  expect(JSON.stringify(await browser().get(`${path}/news/none`))).not.toContain(code);
});

test("a race that could not be told that it is replaced closes its word later", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { teacher, host, code: classCode } = await fourB();
  const first = await host({});
  await teacher.do(first, "deal");
  await inside(env.SESSIONS.getByName(first), ({ live }) => {
    vi.spyOn(live, "change").mockImplementationOnce(() => {
      throw new Error("The object was reset");
    });
  });
  await host({});
  await letTimePass(env.CLASSES.getByName(classCode), 3000, 1);
  expect((await teacher.view(first)).race.open).toBe(false);
});

test("a race of the hardest words has a finale", async () => {
  const { teacher, host, ann, path, marks } = await fourB();
  const homework = await host(HOMEWORK);
  await ann.do(homework, "play");
  await ann.do(homework, "skip");
  await expect.poll(async () => (await marks()).hardestWords).toHaveLength(1);
  const { code } = await teacher.ok("POST", `${path}/revise`);
  await ann.do(code, "play");
  await teacher.do(code, "deal");
  expect((await ann.guesses(code, "ox")).finale.podium).toMatchObject([{ name: "Ann" }]);
});

test("a word waits for neither pupil of a shared device who cannot play it", async () => {
  const { teacher, host, signIn } = await school(browser, ["Ann", "Bo", "Cy"]);
  const code = await host({ words: "cat\ndog" });
  const [tablet, phone] = [await signIn("Ann"), await signIn("Cy")];
  for (const device of [tablet, phone]) await device.do(code, "play");
  await teacher.do(code, "deal");
  await tablet.guesses(code, "c");
  await signIn("Bo", tablet);
  expect((await tablet.do(code, "play")).race.sitsOut).toBe(true);
  expect((await phone.guesses(code, "cat")).race.open).toBe(false);
  await teacher.do(code, "deal");
  await tablet.guesses(code, "dog");
  expect((await phone.guesses(code, "dog")).race).toMatchObject({ open: false, players: 2 });
});

test("a pupil who leaves one device is waited for only if they have another", async () => {
  const { teacher, host, signIn, ann, bo } = await fourB();
  const [code, tablet] = [await host({ words: "cat" }), await signIn("Ann")];
  for (const device of [ann, tablet, bo]) await device.do(code, "play");
  await teacher.do(code, "deal");
  await bo.guesses(code, "cat");
  await tablet.do(code, "leave");
  expect((await ann.view(code)).round.status).toBe("playing");
  expect((await ann.do(code, "leave")).race.open).toBe(false);
});
