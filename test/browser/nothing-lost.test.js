import { expect, test } from "vitest";
import { answer, button, see, takeTurn } from "../support/chromium.js";
import { school } from "../support/school.js";
import { useGame } from "./setup.js";

const game = useGame(["--no-rate-limit"]);
const chooseLanguage = (page, code) => page.locator(".language select").selectOption(code);

test("a class's name, and how its names were read, outlive a change of language", async () => {
  const page = await game.visit("/classes");
  await page.getByLabel("Name of the class").fill("4B");
  await page.getByLabel("Pupils’ names").fill("Smith\tAnn\nJones\tBo");
  await page.getByLabel("Column 2").selectOption("given");
  const names = () => page.locator("#word-0").inputValue();
  await chooseLanguage(page, "de");
  await page.locator("html[lang=de] #class-name").waitFor();
  expect([await page.locator("#class-name").inputValue(), await names()]).toEqual([
    "4B",
    "Ann Smith",
  ]);
});

test("a word being set outlives a reload, and is gone once its panel is closed", async () => {
  const { page } = await game.host({});
  await button(page, "Set a word for someone").click();
  const secret = page.getByLabel("Your secret word");
  await secret.fill("plum");
  await page.reload();
  expect(await secret.inputValue()).toBe("plum");
  await button(page, "Back to the game").click();
  await button(page, "Yes").waitFor();
  await expect
    .poll(() => page.evaluate(() => JSON.stringify(sessionStorage)))
    .not.toContain("plum");
});

test("a key on show is not stored: a change of language asks first, and a reload says that it has gone", async () => {
  const page = await game.visit("/device");
  await button(page, "Make a key").click();
  const [, key] = (await page.getByLabel("Key link").inputValue()).split("#");
  expect(
    await page.evaluate(() => JSON.stringify([sessionStorage, localStorage, history.state])),
  ).not.toContain(key);
  const asked = page
    .waitForEvent("dialog")
    .then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await chooseLanguage(page, "fr");
  expect(await asked).toContain("takes away the code");
  await see(page, key);
  await page.reload();
  await see(page, "the one that was here has gone");
});

test("a mistyped key stays in its field", async () => {
  const page = await game.visit("/device");
  await answer(page, "Have a key", "BBBB-CCCC-DDDD-FFFF");
  await see(page, "Check each letter");
  expect(await page.getByLabel("Have a key").inputValue()).toBe("BBBB-CCCC-DDDD-FFFF");
});

test("offline, a change of language leaves the game on the screen", async () => {
  const { page } = await game.host({ words: "tiger" });
  await takeTurn(page, "Ann");
  await page.context().setOffline(true);
  await chooseLanguage(page, "fr");
  await see(page, "cannot be reached");
  expect([
    await page.locator(".keyboard").isVisible(),
    await page.locator(".language select").inputValue(),
  ]).toEqual([true, "en"]);
});

test("why a try failed goes when the next one works", async () => {
  const page = await game.visit("/device");
  await page.clock.install();
  await button(page, "Make a link").waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.context().setOffline(true);
  await button(page, "Make a link").click();
  await see(page, "cannot be reached");
  await page.context().setOffline(false);
  await button(page, "Make a link").click();
  await page.getByLabel("Device link").waitFor();
  expect(await page.locator("#toast").textContent()).toBe("");
});

test("Forget works where storage is turned off", async () => {
  const page = await game.newPage();
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
  });
  await page.goto("/device");
  await button(page, "Forget this browser").click();
  await button(page, "Forget it").click();
  await see(page, "Can you guess the word?");
});

test("a card's link never shows the sign-in, and the next pupil is told why there are no names", async () => {
  const { code, pupil, change } = await school(game.server.client, ["Ann", "Bo"]);
  const page = await game.newPage();
  let flashes = 0;
  await page.exposeFunction("flashed", () => flashes++);
  await page.addInitScript(() =>
    new MutationObserver(
      () => document.querySelector(".ask")?.checkVisibility() && window.flashed(),
    ).observe(document, { subtree: true, childList: true }),
  );
  await page.goto(`/c/${code}#${pupil("Ann").personalCode}`, { waitUntil: "commit" });
  await see(page, "Hello, Ann");
  expect(flashes).toBe(0);
  await button(page, "Not Ann?").click();
  await see(page, "Someone else?");
  expect(await page.getByText("Only one name").count()).toBe(0);
  await change("picking", { open: true });
  await see(page, "Only one name can be picked on a device");
});
