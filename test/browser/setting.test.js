import { expect, test } from "vitest";
import { actAs, answer, button, see } from "../support/chromium.js";
import { school } from "../support/school.js";
import { useGame } from "./setup.js";

const game = useGame(["--no-rate-limit"]);
const PUPILS = ["Owls", "Larks", "Wrens"].map((group, at) => ({ name: `Pupil ${at}`, group }));
const TERM = Array.from(
  { length: 12 },
  (_, at) => `Week ${at + 1}\nOwls:\noak\nLarks:\nelm\nWrens:\nash`,
).join("\n");

/** A teacher on her first class's page, with two lists. Each tap is counted, and a menu's choice is two. */
async function teaching(...others) {
  const made = await school(game.server.client, PUPILS);
  const { teacher } = made;
  const classes = [made];
  for (const name of others)
    classes.push(await school(game.server.client, ["Al"], { teacher, name }));
  await teacher.ok("PUT", "/api/lists/Spring", { words: TERM });
  await teacher.ok("PUT", "/api/lists/French", {
    words: "Unit 1\nchat - cat\nUnit 2\nchien - dog",
    language: "fr",
  });
  const page = await game.visit("/results");
  await actAs(page.context(), teacher, game.server);
  await page.goto(`/c/${made.code}`);
  const taps = { count: 0 };
  const tap = (target) => target.click().then(() => taps.count++);
  const choose = async (label, option) => {
    await page.getByLabel(label, { exact: true }).selectOption({ label: option });
    taps.count += 2;
  };
  const gamesOf = async ({ path }) => (await teacher.get(path)).games;
  await tap(page.getByRole("link", { name: "Set homework" }));
  await see(page, "New list");
  return { made, classes, page, taps, tap, choose, gamesOf };
}

test("this week's words go to three groups in 8 taps, and next week's in 2", async () => {
  const { made, page, taps, tap, choose, gamesOf } = await teaching();
  await choose("Words", "Spring");
  await choose("Heading", "Week 3");
  await tap(page.getByLabel("Guess the letters"));
  await tap(button(page, "Set homework"));
  expect(taps.count).toBeLessThanOrEqual(8);
  await see(page, "0 of 3 done");
  await page.getByRole("link", { name: "Set homework" }).click();
  await button(page, "Set homework").click();
  await button(page, "Change Week 4").waitFor();
  expect(
    (await gamesOf(made)).map(({ title, group, rules }) => `${title} ${group} ${rules}`),
  ).toEqual(
    [3, 4].flatMap((week) =>
      ["Larks", "Owls", "Wrens"].map((group) => `Week ${week} ${group} forgiving`),
    ),
  );
});

test("one unit goes to three classes in 8 taps, and a lost answer sets nothing twice", async () => {
  const { classes, page, taps, tap, choose, gamesOf } = await teaching("5C", "6D");
  await choose("Words", "French");
  await choose("Heading", "Unit 2");
  for (const name of ["5C", "6D"]) await tap(page.getByLabel(name, { exact: true }));
  await page.route("**/set-homework", async (route) => {
    const [toFirst, toSecond] = classes.map(({ path }) => route.request().url().includes(path));
    if (toFirst) return route.continue();
    if (toSecond) await route.fetch();
    return route.abort();
  });
  await see(page, "4B · 5C · 6D");
  await tap(button(page, "Set homework"));
  expect(taps.count).toBeLessThanOrEqual(8);
  await see(page, "4B: ✓ Set.");
  await see(page, "6D: The game cannot be reached");
  await page.unroute("**/set-homework");
  await page.reload();
  await see(page, "5C has this homework already: Unit 2");
  expect(await page.getByLabel("4B", { exact: true }).isChecked()).toBe(false);
  await button(page, "Set homework").click();
  await see(page, "5C: ✓ This homework was set already.");
  for (const each of classes)
    expect(await gamesOf(each)).toMatchObject([{ title: "Unit 2", rules: "spelling" }]);
});

test("a term is set in 12 taps, and a week of it is set again to its groups", async () => {
  const { made, page, taps, tap, choose, gamesOf } = await teaching();
  await choose("Words", "Spring");
  await tap(page.getByLabel("One heading each week"));
  await tap(page.getByRole("button", { name: "Skip this week" }).nth(6));
  await tap(button(page, "Set homework"));
  expect(taps.count).toBeLessThanOrEqual(12);
  await button(page, "Change Week 1").click();
  const weeks = (await gamesOf(made)).filter(({ group }) => group === "Owls");
  expect(
    weeks.map(({ opens }) => (Date.parse(opens) - Date.parse(weeks[0].opens)) / (7 * 86_400_000)),
  ).toEqual([0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12]);

  await page.getByRole("link", { name: "Set again" }).click();
  await page.getByLabel("Title").fill("Again");
  await button(page, "Set homework").click();
  await button(page, "Group by group: Again").click();
  await page.getByRole("link", { name: "Larks" }).click();
  await page.getByRole("heading", { name: "Again" }).waitFor();
  await page.getByText("Words", { exact: true }).click();
  await see(page, "elm");
  expect(await page.locator(".invitation .code").innerText()).toBe(made.code);
});

test("groups are made on the class's page", async () => {
  const { made, page } = await teaching();
  await page.goto(`/c/${made.code}`);
  await button(page, "Groups").click();
  await answer(page, "New group", "Robins");
  for (const name of ["Pupil 0", "Pupil 1"])
    await page.getByLabel(name, { exact: true }).selectOption("Robins");
  await see(page, "Robins (2)");
  expect((await made.teacher.get(made.path)).pupils.map(({ group }) => group)).toEqual([
    "Robins",
    "Robins",
    "Wrens",
  ]);
});

test("a first class ends with a key, which waits for a press and brings the class back", async () => {
  const page = await game.visit("/classes");
  await page.getByLabel("Name of the class").fill("Elm");
  await page.getByLabel("Pupils’ names").fill("Al");
  await button(page, "Create the class").click();
  await button(page, "Make a key").waitFor();
  expect(await page.content()).not.toMatch(/(?:[A-Z]{4}-){3}/);
  await button(page, "Make a key").click();
  const [, key] = (await page.getByLabel("Key link").inputValue()).split("#");
  await page.reload();
  await see(page, "A key cannot be shown twice");
  const other = game.server.client();
  await other.ok("POST", `/api/device-links/${key}`);
  expect((await other.get("/api/browser")).classes).toMatchObject([{ name: "Elm" }]);
});

test("a game is set again as it was done, and is raced with its words hidden", async () => {
  const { made, page, choose } = await teaching();
  await made.host({ format: "homework", rules: "spelling", words: "zebra", title: "Old" });
  await choose("Words", "French");
  await page.getByLabel("Guess the letters").check();
  await button(page, "Set homework").click();
  await button(page, "Change Old").click();
  await page.getByRole("link", { name: "Set again" }).click();
  expect(await page.getByLabel("Spell the words").isChecked()).toBe(true);
  await page.goto(`/c/${made.code}`);
  await button(page, "Change Old").click();
  await page.getByRole("link", { name: "Race these words" }).click();
  expect(await page.getByLabel("Hide the list from the class").isChecked()).toBe(true);
  expect(await page.locator("main").innerText()).not.toContain("zebra");
});

test.each([
  ["one group", "Owls"],
  ["the whole class", undefined],
])("homework for %s is set again for the same pupils", async (_, group) => {
  const { made, page, gamesOf } = await teaching();
  const weeks = [
    { title: "Old", due: "2099-01-01", parts: [{ group, entries: [{ word: "yak" }] }] },
  ];
  await made.change("set-homework", { id: "old", weeks });
  await page.goto(`/c/${made.code}`);
  await button(page, "Change Old").click();
  await page.getByRole("link", { name: "Set again" }).click();
  await button(page, "Set homework").click();
  await page.waitForURL(`**/c/${made.code}`);
  expect((await gamesOf(made)).map((each) => each.group)).toEqual([group, group]);
});

test("words that would go to nobody are pointed out, and one tick gives them to every group", async () => {
  const { made, page, choose, gamesOf } = await teaching();
  const words = "Owls:\noak\nfir\nLarks:\nelm\nyew\nWrens:\nash\nbox\nStatutory words:\nbay";
  await made.teacher.ok("PUT", "/api/lists/Trees", { words });
  await page.reload();
  await choose("Words", "Trees");
  await see(page, "nobody gets them");
  await page.getByLabel("Give every group the words under: Statutory words").check();
  await button(page, "Set homework").click();
  await page.waitForURL(`**/c/${made.code}`);
  expect((await gamesOf(made)).map(({ wordCount }) => wordCount)).toEqual([3, 3, 3]);
});

test("a race of a group's list is not named after the group", async () => {
  const { made, page, gamesOf } = await teaching();
  await made.teacher.ok("PUT", "/api/lists/Owls%20spellings", { words: "oak" });
  await page.goto(`/host?class=${made.code}&list=Owls%20spellings`);
  await page.getByPlaceholder("Spellings", { exact: true }).waitFor();
  await button(page, "Create the game").click();
  await page.waitForURL("**/s/**");
  expect(await gamesOf(made)).toMatchObject([{ format: "race", title: "Spellings" }]);
});
