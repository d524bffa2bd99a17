import { expect, test } from "vitest";
import { answer, button, enterName, PHONE, see, type } from "../support/chromium.js";
import { downloadOf, useGame } from "./setup.js";

const game = useGame();

async function ownList() {
  const page = await game.visit("/host");
  await page.getByLabel("Words", { exact: true }).selectOption("own");
  return page;
}

test("a list is prepared at home, and set, reported and revised at school", async () => {
  const home = await ownList();
  const buffer = Buffer.from("\ufeffWord;Clue\r\nniño;boy\r\nsol;sun\r\n");
  await home
    .getByLabel("Or open a file")
    .setInputFiles({ name: "week.csv", mimeType: "text/csv", buffer });
  await home.getByLabel("Language of the words").selectOption("es");
  await answer(home, "Name the list", "Semana 1");
  await see(home, "is kept");
  await home.goto("/device");
  await button(home, "Make a link").click();

  const school = await game.visit(await home.getByLabel("Device link").inputValue());
  await button(school, "Link this browser").click();
  await school.getByRole("link", { name: "See your games" }).click();
  await school.getByRole("link", { name: "Host a game" }).click();
  await school.getByLabel("Homework").check();
  await school.getByLabel("Words", { exact: true }).selectOption({ label: "My list: Semana 1" });
  await see(school, "2 words ready");
  await school.getByLabel("Guess the letters").check();
  await button(school, "Create the game").click();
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
  await button(laptop, "See my score").click();
  await button(laptop, "See my words").click();
  await expect
    .poll(() => laptop.getByRole("listitem").allInnerTexts())
    .toEqual(["niño\nwon, 0 misses\n\nboy", "sol\nlost, 6 misses\n\nsun"]);

  await see(school, "2 of 2");
  await button(school, "Class report").click();
  await see(school, "missed 1 of 1");
  await button(school, "Save as a file").click();
  const { name, text } = await downloadOf(school, () => button(school, "Save").click());
  expect(name).toMatch(/\.csv$/);
  expect(text).toMatch(/^\ufeffname,word.*\r\n"'=Zoë",niño,won,0,niño,/);
  await button(school, "Class report").click();
  await button(school, "New game from the missed words").click();
  await see(school, "Homework: 1 word");

  await school.goto("/device");
  await button(school, "Forget this browser").click();
  await button(school, "Forget it").click();
  await school.waitForURL("/");
  await home.goto("/results");
  await see(home, name);
  await home.goto("/device");
  await button(home, "Forget this browser").click();
  await see(home, "This browser is the only way to its 2 games, 1 list and 1 file.");
});

test("a file can be read, shared, revoked and deleted", async () => {
  const { page, code } = await game.host({ words: "a" });
  for (const [command, data] of Object.entries({
    play: { name: "Ann" },
    guess: { letter: "a" },
    save: { filename: "mine" },
  })) {
    await page.request.post(`/api/sessions/${code}/${command}`, { data });
  }
  await page.context().grantPermissions(["clipboard-read"]);
  await page.goto("/results");
  await button(page, "Show and share").click();
  expect(await page.getByLabel("Contents of mine.txt").inputValue()).toContain("Ann    1");
  await button(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect((await fetch(link)).status).toBe(200);
  await page.route("**/api/results", (route) => route.abort(), { times: 1 });
  await button(page, "Revoke the link").click();
  await button(page, "Revoke it").click();
  await see(page, "The old link is dead");
  expect((await fetch(await page.getByLabel("Share link").inputValue())).status).toBe(200);
  await see(await game.visit(link), "This share link no longer works");
  await button(page, "Delete").click();
  await button(page, "Delete it").click();
  await see(page, "No files yet");
});
