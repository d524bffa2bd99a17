import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { createGame, fillGame, ownWords, unfoldList } from "../support/forms.js";
import { answer, button, open, press, see } from "../support/page.js";
import { enterName, type } from "../support/play.js";
import { downloadOf, useGame } from "./setup.js";

const game = useGame();

test("a list is prepared at home, and set, reported and revised at school", async () => {
  const home = await game.visit("/host");
  await ownWords(home);
  const buffer = Buffer.from("\ufeffWord;Clue\r\nniño;boy\r\nsol;sun\r\n");
  await home
    .getByLabel("Or open a file")
    .setInputFiles({ name: "week.csv", mimeType: "text/csv", buffer });
  await unfoldList(home);
  await home.getByLabel("Language of the words").selectOption("es");
  await press(home, "That's right");
  await answer(home, "Name the list", "Semana 1");
  await see(home, "is kept");
  await home.goto("/device");
  await press(home, "Make a link");

  const school = await game.visit(await home.getByLabel("Device link").inputValue());
  await press(school, "Link this browser");
  await school.getByRole("link", { name: "See your games" }).click();
  await school.getByRole("link", { name: "Host a game" }).click();
  await fillGame(school, { format: "Homework", list: "Semana 1", rules: "Guess the letters" });
  await see(school, "2 words · Spanish");
  await createGame(school);
  const link = await school.getByLabel("Link to this game").inputValue();

  const tablet = await game.visit(link, PHONE);
  await enterName(tablet, "=Zoë");
  for (const key of "niño") await button(tablet, key).tap();
  await button(tablet, "Next word").tap();
  await type(tablet, "s");
  await see(tablet, "Yes, s!");
  const personalCode = await tablet.getByText(/^\w{3}-\w{3}$/).textContent();
  await button(tablet, "Not =Zoë?").tap();
  await enterName(tablet, "Bo");
  await see(tablet, "Bo · word 1 of 2");

  const laptop = await game.visit(link);
  await laptop.getByText("I started on another device").click();
  await answer(laptop, "Enter your personal code", personalCode);
  await type(laptop, "abcdef");
  await press(laptop, "See my score");
  await expect
    .poll(() => laptop.locator(".word-cards li").allInnerTexts())
    .toEqual([expect.stringContaining("sol"), expect.stringContaining("niño")]);

  await see(school, "2 of 2");
  await open(school, "Class report", "missed 1 of 1");
  await press(school, "Save as a file");
  const { name, text } = await downloadOf(school, () => button(school, "Save").click());
  expect(name).toMatch(/\.csv$/);
  expect(text).toMatch(/^\ufeffname,word.*\r\n"'=Zoë",niño,won,0,niño,/);
  await press(school, "Class report", "New game from the missed words");
  await see(school, "Homework: 1 word");

  await school.goto("/device");
  await press(school, "Forget this browser", "Forget it");
  await school.waitForURL("/");
  await home.goto("/results");
  await see(home, name);
  await home.goto("/device");
  await open(
    home,
    "Forget this browser",
    "This browser is the only way to its 2 games, 1 list and 1 file.",
  );
});

test("a file can be read, shared, revoked and deleted", async () => {
  const { page, client, code } = await game.host({ words: "a" });
  await client.playRound(code, "Ann", "a");
  await client.do(code, "save", { filename: "mine" });
  await page.context().grantPermissions(["clipboard-read"]);
  await page.goto("/results");
  await press(page, "Show and share");
  expect(await page.getByLabel("Contents of mine.txt").inputValue()).toContain("Ann    1");
  await press(page, "Copy link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect((await fetch(link)).status).toBe(200);
  await page.route("**/api/results", (route) => route.abort(), { times: 1 });
  await press(page, "Revoke the link", "Revoke it");
  await see(page, "The old link is dead");
  expect((await fetch(await page.getByLabel("Share link").inputValue())).status).toBe(200);
  await see(await game.visit(link), "This share link no longer works");
  await press(page, "Delete", "Delete it");
  await see(page, "No files yet");
});
