import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { remote } from "../../worker/storage/calls.ts";
import { browserAt } from "../../worker/storage/objects.ts";
import { afterOneRound, browser, DAY, drain, failure, folderOf, inside, travel } from "./setup.js";

const offer = async (client) =>
  `/api/device-links/${(await client.ok("POST", "/api/device-links")).code}`;

async function stocked(name) {
  const { client, code } = await afterOneRound(name);
  const { shareUrl } = await client.do(code, "save", { filename: "class.txt" });
  await client.ok("PUT", "/api/lists/Week%201", { words: name });
  return { client, code, shareUrl };
}

test("a link shares sessions, lists and files once it is confirmed, and works once", async () => {
  const home = await stocked("Home");
  const [link, school] = [await offer(home.client), browser()];
  expect(failure(await home.client.request("POST", link))).toBe("409 not_now");
  expect(await school.get(link)).toEqual({
    children: 0,
    sessions: 1,
    lists: 1,
    files: 1,
    classes: 0,
    days: 0,
    linked: false,
  });
  expect((await school.view(home.code)).isHost).toBe(false);

  await school.ok("POST", link);
  expect((await school.view(home.code)).isHost).toBe(true);
  expect(await school.get("/api/browser")).toMatchObject({ lists: ["Week 1"], browsers: 2 });
  expect(await school.get("/results/class")).toContain("Home");
  expect(failure(await browser().request("POST", link))).toBe("404 not_found");

  await school.ok("DELETE", "/api/browser");
  expect((await school.get("/api/browser")).files).toEqual([]);
  expect(await home.client.get("/api/browser")).toMatchObject({ lists: ["Week 1"], browsers: 1 });
});

test("a resent claim counts once, and a third device must be linked from one of the two", async () => {
  const [home, school, phone] = [browser(), browser(), browser()];
  await school.get("/api/browser");
  const [link, { cookie }] = [await offer(home), school];
  await school.ok("POST", link);
  school.cookie = cookie;
  await school.ok("POST", link);
  expect(failure(await school.request("POST", await offer(phone)))).toBe("409 not_now");
  await phone.ok("POST", await offer(school));
  expect((await home.get("/api/browser")).browsers).toBe(3);
});

test("a link dies after 30 minutes", async () => {
  const link = await offer(browser());
  travel(29 * 60_000);
  await browser().get(link);
  travel(60_000);
  expect(failure(await browser().request("POST", link))).toBe("404 not_found");
});

test("linking strands nothing that the second browser has", async () => {
  const [home, school] = [await stocked("Home"), await stocked("School")];
  // One file is in KV by now, and one is still on its way there.
  await drain(await folderOf(school.client));
  await school.client.do(school.code, "save", { filename: "fresh" });
  const joined = await browser().create({ format: "homework" });
  await school.client.do(joined, "play", { name: "Pupil" });
  const twin = browser();
  twin.cookie = school.client.cookie;

  await school.client.ok("POST", await offer(home.client));
  await drain(await folderOf(twin));
  for (const client of [home.client, school.client, twin]) {
    const { files, lists, sessions } = await client.get("/api/browser");
    expect(files.map(({ filename }) => filename).toSorted()).toEqual([
      "class (2).txt",
      "class.txt",
      "fresh.txt",
    ]);
    expect([lists, sessions.length]).toEqual([["Week 1", "Week 1 (2)"], 2]);
    expect(await client.get("/results/class (2)")).toContain("School");
    expect(await client.get("/results/fresh")).toContain("School");
    expect((await client.view(school.code)).isHost).toBe(true);
    expect((await client.view(joined)).you.name).toBe("Pupil");
  }
  expect((await school.client.do(school.code, "save", { filename: "fresh" })).added).toBe(0);
  expect(await browser().get(school.shareUrl)).toContain("School");
  await home.client.ok("POST", "/api/results/class (2)/revoke");
  expect(failure(await browser().request("GET", school.shareUrl))).toBe("404 not_found");
});

const keyOf = async (client) => `/api/device-links/${(await client.ok("POST", "/api/key")).code}`;
const copyOf = ({ cookie }) => Object.assign(browser(), { cookie });

async function linkedTo(client, other = browser()) {
  await other.ok("POST", await offer(client));
  return other;
}

async function signOut(client, place = 0) {
  const others = (await client.get("/api/browsers")).browsers.filter(({ isThis }) => !isThis);
  return client.ok("DELETE", `/api/browsers/${others[place].id}`);
}

test.each([
  ["Forget", (school) => school.ok("DELETE", "/api/browser")],
  ["a sign-out", (_, home) => signOut(home)],
])("after %s the old cookie, its socket and its link reach nothing", async (_, end) => {
  const { client: school, code } = await stocked("School");
  const home = await linkedTo(school);
  const { code: classCode } = await school.ok("POST", "/api/classes", {
    name: "4B",
    pupils: ["Ann"],
  });
  await school.do(code, "play", { name: "Bo" });
  const [socket, link, old] = [await school.socket(code), await offer(school), copyOf(school)];
  await end(school, home);

  await socket.until(({ closeCode }) => closeCode);
  const refusals = [
    ["GET", "/results/class"],
    ["GET", "/api/lists/Week%201"],
    ["GET", `/api/classes/${classCode}/marks`],
    ["POST", `/api/sessions/${code}/end`],
    ["POST", `/api/sessions/${code}/guess`, { letter: "a" }],
    ["POST", link],
  ].map(async (request) => (await copyOf(old).request(...request)).status);
  expect(await Promise.all(refusals)).toEqual([404, 404, 403, 403, 403, 404]);
  await expect(copyOf(old).socket(code)).rejects.toThrow("401");
  expect(await old.view(code)).toMatchObject({ isHost: false, you: null });
  expect((await old.view(await old.create())).isHost).toBe(true);
  expect(await home.view(code)).toMatchObject({ isHost: true, you: { name: "Bo" } });
  expect(await home.get("/api/browser")).toMatchObject({ browsers: 1, lists: ["Week 1"] });
});

test("a game that could not be told of a sign-out is told later", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { client, code } = await afterOneRound();
  const old = copyOf(client);
  const failing = await inside(env.SESSIONS.getByName(code), ({ live }) =>
    vi.spyOn(live.leases, "end").mockImplementationOnce(() => {
      throw new Error("The object was reset");
    }),
  );
  expect(failure(await client.request("DELETE", "/api/browser"))).toBe("500 internal");
  await expect.poll(() => failing.mock.calls.length, { timeout: 10_000 }).toBe(2);
  expect((await old.view(code)).isHost).toBe(false);
});

test("a guess asks no object but its session", async () => {
  const { client, code } = await afterOneRound();
  await client.do(code, "play", { name: "Bo" });
  const asked = await inside(env.SESSIONS.getByName(code), ({ live }) => {
    // As after hibernation.
    live.leases.known.clear();
    return vi.spyOn(live.leases, "lookUp");
  });
  const inWorker = ["BROWSERS", "FOLDERS"].flatMap((kind) =>
    ["get", "getByName"].map((way) => vi.spyOn(env[kind], way)),
  );
  await client.guesses(code, "zq");
  expect([asked, ...inWorker].flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test("frames that wait on a lookup are answered in order, once the lease has run out", async () => {
  const client = browser();
  const code = await client.create({ words: "tiger" });
  const socket = await client.socket(code);
  await socket.send({ type: "play", name: "Ann" });
  travel(3 * DAY);
  await Promise.all([..."tig"].map((letter) => socket.send({ type: "guess", letter })));
  expect((await client.view(code)).round.letters.toSorted()).toEqual([..."git"]);
});

test("a key links any number of browsers, outlasts Forget, and is ended by the next", async () => {
  const { client, code } = await stocked("Home");
  const key = await keyOf(client);
  await client.ok("DELETE", "/api/browser");
  travel(80 * DAY);
  const browsers = [browser(), browser()];
  for (const each of [...browsers, ...browsers]) await each.ok("POST", key);
  for (const each of browsers) expect((await each.view(code)).isHost).toBe(true);
  const next = await keyOf(browsers[0]);
  expect(failure(await browser().request("POST", key))).toBe("404 not_found");

  expect(await signOut(browsers[1])).toMatchObject({ endedKey: true, endedLinks: 0 });
  expect(failure(await browser().request("POST", next))).toBe("404 not_found");
  expect((await browsers[1].get("/api/browser")).hasKey).toBe(false);
});

test("a key used where another teacher forgot to leave does not mix the two", async () => {
  const [first, second, school] = [await stocked("First"), await stocked("Second"), browser()];
  await school.ok("POST", await keyOf(first.client));
  const socket = await school.socket(first.code);
  await school.ok("POST", await keyOf(second.client));
  await socket.until(({ view }) => !view.isHost);
  expect(await school.get("/results/class")).toContain("Second");
  for (const { client } of [first, second])
    expect((await client.get("/api/browser")).files).toHaveLength(1);
  expect((await second.client.view(first.code)).isHost).toBe(false);
});

test("what is brought along brings its browsers, but not a key that someone left behind", async () => {
  const [home, school] = [await stocked("Home"), await stocked("School")];
  const [phone, planted] = [await linkedTo(school.client), await keyOf(school.client)];
  await school.client.ok("POST", await offer(home.client), { bring: true });
  expect((await phone.view(home.code)).isHost).toBe(true);
  expect(await home.client.get("/api/browser")).toMatchObject({ browsers: 3, hasKey: false });
  expect(failure(await browser().request("POST", planted))).toBe("404 not_found");
});

test("a list that is moved twice arrives once", async () => {
  const home = await stocked("Home");
  const folder = await folderOf(home.client);
  for (let count = 0; count < 2; count++)
    await remote(folder).takeIn({ name: "Week 1", list: { words: "fig", language: "en" } });
  expect((await home.client.get("/api/browser")).lists).toEqual(["Week 1", "Week 1 (2)"]);
});

test("linked browsers are one player in a race, whose word then closes", async () => {
  const [teacher, phone, tablet] = [browser(), browser(), browser()];
  const code = await teacher.create({ format: "race", words: "a\nb" });
  await phone.do(code, "play", { name: "Ann" });
  await tablet.do(code, "play", { name: "Annie" });
  await teacher.do(code, "deal");
  await linkedTo(phone, tablet);
  expect(await tablet.guesses(code, "a")).toMatchObject({
    you: { name: "Ann" },
    race: { open: false },
  });
});

test("a game that is long past the list of recent ones still knows its host after linking", async () => {
  const { client, code } = await afterOneRound();
  await inside(await folderOf(client), ({ store }) => store.games.delete({ code }));
  travel(30 * DAY);
  const home = browser();
  await linkedTo(home, client);
  expect((await home.view(code)).isHost).toBe(true);
});

test("joined games and the place in words.txt reach a linked browser", async () => {
  const [home, school] = [browser(), browser()];
  const joined = await browser().create({ format: "race", title: "Secret" });
  await home.do(joined, "play", { name: "Ann" });
  const own = await home.create({ startAt: 7 });
  await home.do(own, "play", { name: "Gran" });
  const strangers = await browser().create();
  const { code } = await home.ok("POST", "/api/device-links", { sessions: [joined, strangers] });
  await school.ok("POST", `/api/device-links/${code}`);
  const { games } = await school.ok("POST", "/api/recent");
  expect(games.map(({ code, title, names }) => [code, title, names])).toEqual([
    [own, undefined, ["Gran"]],
    [joined, undefined, []],
  ]);
  expect((await school.ok("POST", "/api/sessions", { carryOn: true })).wordIndex).toBe(8);
});

test("the 51st browser signs out the one that was used longest ago", async () => {
  const { client } = await stocked("Home");
  const key = await keyOf(client);
  await inside(await folderOf(client), ({ store }) => {
    for (let count = 0; count < 48; count++)
      store.browsers.put({
        id: `${count}`,
        program: null,
        system: null,
        usedAt: Date.now() + 1,
        sharedBy: null,
      });
  });
  travel(1000);
  await browser().ok("POST", key);
  expect((await client.request("GET", "/results/class")).status).toBe(200);
  await browser().ok("POST", key);
  expect((await client.request("GET", "/results/class")).status).toBe(404);
});

test("no key outlives the sign-out of a browser that was making one", async () => {
  const { client: home } = await stocked("Home");
  const thief = await linkedTo(home);
  const [{ id }] = (await thief.get("/api/browsers")).browsers.filter(({ isThis }) => isThis);
  // The sign-out has ended the cookie and found no key, just before this one is stored.
  await inside(await folderOf(home), ({ live }) => {
    const change = live.change.bind(live);
    vi.spyOn(live, "change")
      .mockImplementationOnce(change)
      .mockImplementationOnce(async (work) => {
        await browserAt(env, id).change(id, { ended: true });
        return change(work);
      });
  });
  expect(failure(await thief.request("POST", "/api/key"))).toBe("401 no_cookie");
  expect(await home.get("/api/browser")).toMatchObject({ hasKey: false, browsers: 1 });
});

test("a claim that is refused leaves the link for another browser", async () => {
  const [{ client: home }, { client: school }] = [await stocked("Home"), await stocked("School")];
  await inside(await folderOf(school), ({ store }) => {
    for (let count = 1; count < 100; count++) store.lists.keep(`${count}`, { words: "a" });
  });
  const link = await offer(home);
  expect(failure(await school.request("POST", link))).toBe("409 limit");
  await browser().ok("POST", link);
});

test("a page of recent games skips none when one before it has gone", async () => {
  const client = browser();
  const made = [];
  for (let count = 0; count < 8; count++) made.push(await client.create());
  await inside(await folderOf(client), ({ store }) =>
    store.games.note({ code: "BBBB-BBBB", openedAt: Date.now() + 1 }),
  );
  const first = await client.ok("POST", "/api/recent");
  const second = await client.ok("POST", "/api/recent", { skip: first.next });
  expect([...first.games, ...second.games].map(({ code }) => code).toSorted()).toEqual(
    made.toSorted(),
  );
});

test("of linked browsers, the one that was used an hour later is listed first", async () => {
  const home = browser();
  const [phone, tablet] = [await linkedTo(home), await linkedTo(home)];
  const idOf = async (client) =>
    (await client.get("/api/browsers")).browsers.find(({ isThis }) => isThis).id;
  const ids = [];
  for (const client of [tablet, phone, home]) {
    travel(DAY / 24);
    ids.unshift(await idOf(client));
  }
  expect((await home.get("/api/browsers")).browsers.map(({ id }) => id)).toEqual(ids);
});
