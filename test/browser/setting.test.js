import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { createGame, fillHomework, setHomework, unfold, wordsBox } from "../support/forms.js";
import { button, link, mainText, press, see } from "../support/page.js";
import { school } from "../support/school.js";
import { useGame } from "./setup.js";

const game = useGame();
const PUPILS = ["Owls", "Larks", "Wrens"].map((group, at) => ({ name: `Pupil ${at}`, group }));
const TERM = Array.from(
  { length: 12 },
  (_, at) => `Week ${at + 1}\nOwls:\noak\nLarks:\nelm\nWrens:\nash`,
).join("\n");

/** One tap opens the form from the class's page, and one sends it. */
const OPEN_AND_SEND = 2;

/** A teacher with two lists, who has opened Set homework from her first class's page. */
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
  const page = await game.visit(`/c/${made.code}`, { as: teacher });
  const gamesOf = async ({ path }) => (await teacher.get(path)).games;
  await link(page, "Set homework").click();
  await see(page, "Who is it for?");
  return { made, classes, page, gamesOf };
}

test("this week's words go to three groups in 8 taps, and next week's in 2", async () => {
  const { made, page, gamesOf } = await teaching();
  const taps = await fillHomework(page, {
    list: "Spring",
    heading: "Week 3",
    rules: "Guess the letters",
  });
  await setHomework(page);
  expect(taps + OPEN_AND_SEND).toBeLessThanOrEqual(8);
  await see(page, "0 of 3 done");
  await page.getByRole("link", { name: "Set homework" }).click();
  await setHomework(page);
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
  const { classes, page, gamesOf } = await teaching("5C", "6D");
  const taps = await fillHomework(page, {
    list: "French",
    heading: "Unit 2",
    alsoFor: ["5C", "6D"],
  });
  await page.route("**/set-homework", async (route) => {
    const [toFirst, toSecond] = classes.map(({ path }) => route.request().url().includes(path));
    if (toFirst) return route.continue();
    if (toSecond) await route.fetch();
    return route.abort();
  });
  await see(page, "4B · 5C · 6D");
  await setHomework(page);
  expect(taps + OPEN_AND_SEND).toBeLessThanOrEqual(8);
  await see(page, "4B: ✓ Set.");
  await see(page, "6D: The game cannot be reached");
  await page.unroute("**/set-homework");
  await page.reload();
  await see(page, "5C has this homework already: Unit 2");
  expect(await page.getByLabel("4B", { exact: true }).isChecked()).toBe(false);
  await setHomework(page);
  await see(page, "5C: ✓ This homework was set already.");
  for (const each of classes)
    expect(await gamesOf(each)).toMatchObject([{ title: "Unit 2", rules: "spelling" }]);
});

test("a term is set in 12 taps, and a week of it is set again to its groups", async () => {
  const { made, page, gamesOf } = await teaching();
  const taps = await fillHomework(page, { list: "Spring", isWeekly: true, skip: 7 });
  await setHomework(page);
  expect(taps + OPEN_AND_SEND).toBeLessThanOrEqual(12);
  await press(page, "Change Week 1");
  const weeks = (await gamesOf(made)).filter(({ group }) => group === "Owls");
  expect(
    weeks.map(({ opens }) => (Date.parse(opens) - Date.parse(weeks[0].opens)) / (7 * 86_400_000)),
  ).toEqual([0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12]);

  await page.getByRole("link", { name: "Set again" }).click();
  await fillHomework(page, { title: "Again" });
  await setHomework(page);
  await press(page, "Group by group: Again");
  await page.getByRole("link", { name: "Larks" }).click();
  await page.getByRole("heading", { name: "Again" }).waitFor();
  await page.getByText("Words", { exact: true }).click();
  await see(page, "elm");
  expect(await page.locator(".invitation .code").innerText()).toBe(made.code);
});

test("a game is set again as it was done, and is raced with its words hidden", async () => {
  const { made, page } = await teaching();
  await made.host({ format: "homework", rules: "spelling", words: "zebra", title: "Old" });
  await fillHomework(page, { list: "French", rules: "Guess the letters" });
  await setHomework(page);
  await press(page, "Change Old");
  await page.getByRole("link", { name: "Set again" }).click();
  expect(await page.getByLabel("Spell the words").isChecked()).toBe(true);
  await page.goto(`/c/${made.code}`);
  await press(page, "Change Old");
  await page.getByRole("link", { name: "Race these words" }).click();
  expect(await page.getByLabel("Hide the list from the class").isChecked()).toBe(true);
  expect(await mainText(page)).not.toContain("zebra");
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
  await press(page, "Change Old");
  await page.getByRole("link", { name: "Set again" }).click();
  await setHomework(page);
  await page.waitForURL(`**/c/${made.code}`);
  expect((await gamesOf(made)).map((each) => each.group)).toEqual([group, group]);
});

test("a part that is named unlike any group is asked about before anything is set", async () => {
  const { made, page, gamesOf } = await teaching();
  const words = "Owls:\noak\nfir\nLarks:\nelm\nyew\nWrens:\nash\nbox\nStatutory words:\nbay";
  await made.teacher.ok("PUT", "/api/lists/Trees", { words });
  await page.reload();
  await fillHomework(page, { list: "Trees" });
  await setHomework(page);
  await see(page, "Check the questions first");
  expect(await page.getByLabel("“Statutory words”").inputValue()).toBe("all");
  await press(page, "That's right");
  await setHomework(page);
  await page.waitForURL(`**/c/${made.code}`);
  expect((await gamesOf(made)).map(({ wordCount }) => wordCount)).toEqual([3, 3, 3]);
});

test("a race of a group's list is not named after the group", async () => {
  const { made, page, gamesOf } = await teaching();
  await made.teacher.ok("PUT", "/api/lists/Owls%20spellings", { words: "oak" });
  await page.goto(`/host?class=${made.code}&list=Owls%20spellings`);
  await page.getByPlaceholder("Spellings", { exact: true }).waitFor();
  await createGame(page);
  await page.waitForURL("**/s/**");
  expect(await gamesOf(made)).toMatchObject([{ format: "race", title: "Spellings" }]);
});

test("ten words are set on a short form, in a browser with no Intl.Segmenter", async () => {
  const { code, teacher, path } = await school(game.server.client, ["Ann"]);
  const page = await game.newPage({ ...PHONE, as: teacher });
  await page.addInitScript(() => delete Intl.Segmenter);
  await page.goto(`/set?class=${code}`);
  await wordsBox(page).fill(
    "Monday Friday March April May June July Paris Rome oak".replaceAll(" ", "\n"),
  );
  await see(page, "Must it be written?");
  expect((await page.locator(".hosting").boundingBox()).height).toBeLessThanOrEqual(1_300);
  await page.getByLabel("Capitals count: Monday").check();
  await unfold(page, "Title and dates");
  await page.getByLabel("Due date").fill("2020-01-01");
  await setHomework(page);
  await page
    .locator(".create")
    .getByText(/opens/)
    .or(page.locator("#toast").getByText(/open/))
    .waitFor();
  expect((await teacher.get(path)).games).toEqual([]);
  await page.getByLabel("Due date").fill("2099-01-01");
  await setHomework(page);
  await see(page, "0 of 1 done");
  const [set] = (await teacher.get(path)).games;
  expect(await teacher.get(`/api/sessions/${set.code}`)).toMatchObject({
    rules: "spelling",
    capitals: "count",
  });
});

test("with its storage cleared, a browser still has the teacher's place in the term, and the pupil's class", async () => {
  const { made, page } = await teaching();
  await fillHomework(page, { list: "Spring", heading: "Week 3" });
  await setHomework(page);
  await see(page, "0 of 3 done");
  await page.evaluate(() => localStorage.clear());
  await link(page, "Set homework").click();
  await expect
    .poll(() => page.getByLabel("Week or lesson", { exact: true }).inputValue())
    .toBe("Week 4");
  const pupil = await game.visit("/", { as: await made.signIn("Pupil 0") });
  await pupil.locator(`a[href="/c/${made.code}"]`).waitFor();
});

test("the headings of a list from release 3 are asked about when it is first set, and every week's words are shown", async () => {
  const { made, page, gamesOf } = await teaching();
  const rows = ["Week 1", "oak", "Half term", "Week 2", "elm", "ash"].map((text) => ({
    cells: [text],
    leftOut: text.includes(" ") ? "heading" : undefined,
  }));
  await made.teacher.ok("PUT", "/api/lists/Old", { table: { rows, wordColumn: 1, clueColumn: 2 } });
  await page.reload();
  await fillHomework(page, { list: "Old" });
  await see(page, "What is each of these headings?");
  await setHomework(page);
  await see(page, "Check the questions first");
  await press(page, "That's right");
  await fillHomework(page, { isWeekly: true });
  await page.locator(".lines").getByText("elm · ash").waitFor();
  await setHomework(page);
  await page.waitForURL(`**/c/${made.code}`);
  expect((await gamesOf(made)).map(({ title }) => title)).toEqual(["Week 1", "Week 2"]);
  expect((await made.teacher.get("/api/lists/Old")).entries[1]).toEqual({
    word: "elm",
    unit: "Week 2",
  });
});

test("a due date that is on show stays when the opening date is changed", async () => {
  const { page } = await teaching();
  await unfold(page, "Title and dates");
  const due = await page.getByLabel("Due date").inputValue();
  await page.getByLabel("Opens").fill("2099-01-05");
  await see(page, "Homework cannot be due before it opens.");
  expect(await page.getByLabel("Due date").inputValue()).toBe(due);
});
