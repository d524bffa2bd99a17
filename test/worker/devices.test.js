import { expect, test } from "vitest";
import { afterOneRound, browser, drain, failure, folderOf, travel } from "./setup.js";

const offer = async (client) =>
  `/api/device-links/${(await client.ok("POST", "/api/device-links")).code}`;

async function stocked(name) {
  const { client, code } = await afterOneRound(name);
  const { shareUrl } = await client.do(code, "save", { filename: "class.txt" });
  await client.ok("PUT", "/api/lists/Week%201", { words: name });
  return { client, code, shareUrl };
}

test("lists are kept, edited and deleted for one browser", async () => {
  const client = browser();
  await client.ok("PUT", "/api/lists/Week%201", { words: "plum" });
  const edited = { words: "sol, mar", language: "es", reading: { separates: "clue" } };
  await client.ok("PUT", "/api/lists/week%201", edited);
  expect(failure(await client.request("PUT", "/api/lists/week%201", { words: "12" }))).toBe(
    "400 bad_list",
  );
  expect(await client.get("/api/lists/WEEK%201")).toEqual(edited);
  expect(failure(await browser().request("GET", "/api/lists/week%201"))).toBe("404 not_found");
  await client.ok("DELETE", "/api/lists/Week%201");
  expect((await client.get("/api/browser")).lists).toEqual([]);
});

test("a link shares sessions, lists and files once it is confirmed, and works once", async () => {
  const home = await stocked("Home");
  const [link, school] = [await offer(home.client), browser()];
  expect(failure(await home.client.request("POST", link))).toBe("409 not_now");
  expect(await school.get(link)).toEqual({ sessions: 1, lists: 1, files: 1 });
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

  await school.client.ok("POST", await offer(home.client), { sessions: [joined, "BCDF-GHJK"] });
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
