import { expect, test } from "vitest";
import { button, see } from "../support/chromium.js";
import { doHomework, school } from "../support/school.js";
import { useGame } from "./setup.js";

const game = useGame(["--no-rate-limit"]);

async function teacherAt(path, { teacher }) {
  const page = await game.newPage({ viewport: { width: 1366, height: 768 } });
  const [name, value] = teacher.cookie.split("=");
  await page.context().addCookies([{ name, value, url: game.server.origin }]);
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
    "1/1 (100%)",
    "1/12 not done",
    "–",
    "–",
  ]);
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
  await button(page, "Create the class").click();
  await page.getByRole("link", { name: "Sign-in cards" }).click();
  await see(page, "works on this computer only");
  await page.goto("/classes");
  expect(await page.getByLabel("Pupils’ names").inputValue()).toBe("");
});
