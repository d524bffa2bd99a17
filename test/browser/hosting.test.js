import { expect, test } from "vitest";
import { actAs, button, createClass, see } from "../support/chromium.js";
import { doHomework, school } from "../support/school.js";
import { useGame } from "./setup.js";

const game = useGame(["--no-rate-limit"]);

async function teacherAt(path, { teacher }) {
  const page = await game.newPage({ viewport: { width: 1366, height: 768 } });
  await actAs(page.context(), teacher, game.server);
  await page.goto(path);
  return page;
}

test("homework says when it is for no class, and a lost answer sets it once", async () => {
  const made = await school(game.server.client, ["Ann"]);
  const page = await teacherAt("/host", made);
  await page.getByRole("radio", { name: "Homework" }).check();
  await see(page, "this homework will not be in its marks");
  await page.getByLabel("Who is it for?").selectOption("4B");
  await page.getByText("will not be in its marks").waitFor({ state: "detached" });

  await page.route("**/api/sessions", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, "Create the game").click();
  await see(page, "Check your connection");
  await button(page, "Create the game").click();
  await see(page, "Who has got how far");
  expect((await made.marks()).games).toHaveLength(1);
});

test("marks tell homework that was left unfinished, and a pupil who never joined", async () => {
  const made = await school(game.server.client, ["Ann", "Bo"]);
  await doHomework(
    await made.signIn("Ann"),
    await made.host({ format: "homework", words: "a\nb\nc" }),
    "a",
  );
  const page = await teacherAt(`/c/${made.code}/marks`, made);
  await see(page, "2 not done");
  expect(await page.locator(".marks tbody td").allTextContents()).toEqual([
    "1/3 (33%)",
    "1/32 not done",
    "–",
    "–",
  ]);
});

test("marks keep names whole, fit on paper, keep their place on reload, and say when Refresh fails", async () => {
  const made = await school(game.server.client, ["Олександра Шевченко"]);
  for (let week = 0; week < 9; week++)
    await made.host({ format: "homework", title: "Rechtschreibung" });
  const page = await teacherAt(`/c/${made.code}/marks`, made);
  await page.setViewportSize({ width: 390, height: 844 });
  const linesOfName = await page.locator(".marks tbody th a").evaluate((name) => {
    const range = document.createRange();
    range.selectNodeContents(name);
    return range.getClientRects().length;
  });
  expect(linesOfName).toBeLessThanOrEqual(2);
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: "print" });
  expect(await page.evaluate(() => document.querySelector("table").offsetWidth)).toBeLessThan(700);
  await page.emulateMedia({ media: "screen" });

  await button(page, "Earlier").click();
  await page.reload();
  await see(page, "Games 1 to 1 of 9");

  await page.context().setOffline(true);
  await button(page, "Refresh").click();
  await see(page, "The game cannot be reached");
  await see(page, "Games 1 to 1 of 9");
});

test("a stranger at the marks is shown the way to the class", async () => {
  const { code } = await school(game.server.client, ["Ann"]);
  const page = await game.visit(`/c/${code}/marks`);
  await see(page, "Only the teacher");
  await page.getByRole("link", { name: "Go to the class" }).click();
  await see(page, "Enter your personal code");
});

test("the whiteboard is for no class, and the class is still chosen after a look at it", async () => {
  const made = await school(game.server.client, ["Ann"]);
  const page = await teacherAt(`/host?class=${made.code}`, made);
  const audience = page.getByLabel("Who is it for?");
  await page.getByRole("radio", { name: "Teams" }).check();
  expect(await audience.isDisabled()).toBe(true);
  await page.getByRole("radio", { name: "Race" }).check();
  await expect.poll(() => audience.inputValue()).toBe(made.code);
  await page.getByRole("radio", { name: "Teams" }).check();
  await button(page, "Create the game").click();
  await see(page, "Get into your teams");
  expect((await made.marks()).games).toEqual([]);
});

test("Create stays in view under a long list, and Back from the whiteboard shows no word", async () => {
  const page = await game.visit("/host?format=teams", { viewport: { width: 1366, height: 768 } });
  await page.getByLabel("Paste or type your words").fill("otter\nheron\nbadger\nstoat");
  await see(page, "4 words ready");
  const { y, height } = await button(page, "Create the game").boundingBox();
  expect(y + height).toBeLessThanOrEqual(768);
  await button(page, "Create the game").click();
  await see(page, "Get into your teams");

  await page.goBack();
  await see(page, "4 words ready");
  expect(await page.locator("textarea, .word-table").count()).toBe(0);
  await page.getByLabel("Hide the list from the class").uncheck();
  expect(await page.getByLabel("Paste or type your words").inputValue()).toContain("heron");
});

test("Back after a game of built-in words hides no list, so one can be pasted", async () => {
  const page = await game.visit("/host");
  await button(page, "Create the game").click();
  await see(page, "Waiting for players");
  await page.goBack();
  await page.getByLabel("Words", { exact: true }).selectOption({ label: "My own words…" });
  await page.getByLabel("Paste or type your words").fill("otter");
  await see(page, "1 word ready");
});

test("a class's typed names outlive a reload, until the class is made", async () => {
  const page = await game.visit("/classes");
  await page.getByLabel("Pupils’ names").fill("Ann\nBo");
  await page.reload();
  await see(page, "2 pupils");
  await page.getByLabel("Name of the class").fill("4B");
  await createClass(page);
  await page.getByRole("link", { name: "Sign-in cards" }).click();
  await see(page, "works on this computer only");
  await page.goto("/classes");
  expect(await page.getByLabel("Pupils’ names").inputValue()).toBe("");
});
