import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { entriesOfPack } from "../../worker/words/pack.ts";
import { PHONE } from "../support/chromium.js";
import { wordsMenu } from "../support/forms.js";
import { launch, scratchFolder } from "../support/launcher.js";
import { answer, button, mainText, open, press, see } from "../support/page.js";
import { enterName, giveUp, starWord, type } from "../support/play.js";
import { sayIn } from "../support/say.js";
import { check } from "./screen-check.js";
import { downloadOf, useGame } from "./setup.js";

const game = useGame();
const entriesOf = (path) => entriesOfPack(readFileSync(`worker/words/${path}.txt`, "utf8"));
const wordsOf = (path) => entriesOf(path).map(({ word }) => word);

/** As a player who knows Easy's clues by heart would. */
async function play(page) {
  const shown = await page.locator(".clue").innerText();
  const { word } = entriesOf("packs/en-easy").find(({ clue }) => shown.trim() === `Clue: ${clue}`);
  await type(page, word);
  await page.locator(".outcome").waitFor();
  return { word };
}

test("a quick game asks nothing, shows its run, and keeps its level", async () => {
  const page = await game.visit("/", { viewport: PHONE.viewport });
  await open(page, "Quick game", "0 of 6 misses");
  await open(page, "Easy", "0 of 9 misses");
  await check(page, "quick");
  const first = await play(page);
  await see(page, "1 win in a row");
  await see(page, "Not a single miss!");
  await page.goto("/");
  await open(page, "Quick game", "0 of 9 misses");
  expect((await play(page)).word).not.toBe(first.word);
  await open(page, "Next word", "2 wins in a row");
  await giveUp(page);
  await see(page, "Your run ends at 2 wins.");
  await check(page, "quick-lost");
  await open(page, "Hard", "0 of 6 misses");
  await button(page, "I know it!").waitFor();
  await see(page, "A clue comes after 3 misses.");
  expect(await mainText(page)).not.toMatch(/Clue|Show a letter/);
});

test.each(["es", "uk"])("a family that reads %s meets no English", async (locale) => {
  const say = await sayIn(locale);
  const words = wordsOf(`packs/${locale}-everyday`);
  const english = readFileSync("web/locales/en.po", "utf8").match(
    /(?<=^msgid ")[A-Z][a-z]+ [^"{<]+(?="$)/gm,
  );
  const page = await game.visit("/", { locale, viewport: PHONE.viewport });
  const expectNoEnglish = async () => {
    const text = await page.locator("body").innerText();
    expect(english.filter((message) => text.includes(message))).toEqual([]);
  };
  const shown = async () => await page.locator(".outcome strong").textContent();
  await button(page, say("Play")).click();
  await button(page, say("Yes")).click();
  await answer(page, say("Enter your first name"), "Ana");
  await page.locator(".keyboard").waitFor();
  expect(await page.locator(".clue").count()).toBe(0);
  await giveUp(page, say("Give up"));
  expect(await shown()).toBe(words[0]);
  await expectNoEnglish();
  for (const [way, list] of [
    ["Today’s word", `daily/${locale}`],
    ["Quick game", `packs/${locale}-medium`],
  ]) {
    await page.goto("/");
    await button(page, say(way)).click();
    await giveUp(page, say("Give up"));
    expect(wordsOf(list)).toContain(await shown());
    await expectNoEnglish();
  }
  await page.goto("/");
  await page.locator(".topics button").first().click();
  expect(await page.locator(".keyboard button").first().getAttribute("lang")).toBe(locale);
  await page.goto("/challenge");
  await page.locator("#secret").fill(words[1]);
  await button(page, say("Continue")).click();
  await button(page, say("Set this word")).click();
  await see(page, say("Your word is ready"));
  await expectNoEnglish();
  await page.goto("/host");
  const source = wordsMenu(page, say);
  expect(await source.inputValue()).toBe(`${locale}-everyday`);
  const inEnglish = say("Play in {0}", {
    0: new Intl.DisplayNames(locale, { type: "language" }).of("en"),
  });
  await button(page, inEnglish).click();
  expect(await source.inputValue()).toBe("default");
  await page.goto("/");
  await button(page, inEnglish).click();
  await button(page, say("Yes")).click();
  await button(page, say("I’m {name}", { name: "Ana" })).click();
  await giveUp(page, say("Give up"));
  expect(await shown()).toBe("tiger");
});

test("--words wins over the page's own pack", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder.path, "list.txt"), "ox");
  const server = await launch(["--words", join(folder.path, "list.txt")]);
  onTestFinished(() => server.stop().then(folder.remove));
  const pageFrom = async ({ origin }) =>
    (await fetch(origin, { headers: { "Accept-Language": "es" } })).text();
  expect(await pageFrom(game.server)).toContain("es-everyday");
  expect(await pageFrom(server)).not.toContain("es-everyday");
});

test("in Greek at 320 px, every way to play and the code's field are on the first screen", async () => {
  const page = await game.visit("/", { ...PHONE, locale: "el" });
  for (const control of [...(await page.locator(".ways > *").all()), page.locator(".ask input")]) {
    const { y, height } = await control.boundingBox();
    expect(y + height).toBeLessThanOrEqual(568);
  }
  await check(page, "home-el");
});

test("a learner plays a topic in another language, and then five words each, to their score", async () => {
  const page = await game.visit("/");
  await page.getByLabel("Language of the words").selectOption("fr");
  await page.reload();

  await open(page, "Animals", "Animaux");
  await press(page, "Five words each, with someone else");
  await enterName(page, "Ann");
  for (let word = 1; word <= 5; word++) {
    await button(page, "œ").waitFor();
    await giveUp(page);
    await button(page, word < 5 ? "Ann’s turn" : "See my score").click();
  }
  await see(page, "You won 0 of 5.");
  await press(page, "See the results");
  const { name, text } = await downloadOf(page, () =>
    page.getByRole("link", { name: "Download" }).click(),
  );
  expect([name, text.match(/^Ann/gm).length]).toEqual(["results.txt", 5]);
});

test("outside the classic game the letter's field is out of sight, and still takes dead keys", async () => {
  const { page } = await game.host({
    format: "solo",
    words: "fête",
    language: "fr",
    accents: "count",
  });
  await type(page, "f");
  expect((await page.locator("form:has(#letter)").boundingBox()).width).toBeLessThanOrEqual(1);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead" });
  await devtools.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await devtools.send("Input.insertText", { text: "ê" });
  await page.keyboard.type("t");
  await expect.poll(() => starWord(page)).toBe("fêt*");
  await see(page, "0 of 6 misses");
});

test.each(["onomatopoeically", "burn the midnight oil"])(
  "on the smallest phone %s is in large type, above all the keys, which a late clue does not move",
  async (word) => {
    const entries = [
      { word, kind: "a mouthful", clue: "You will need a second line for this one" },
    ];
    const { page } = await game.host({ format: "solo", entries, clues: "late" }, PHONE);
    const lastKey = () => page.locator(".keyboard button").last().boundingBox();
    const before = await lastKey();
    expect(before.y + before.height).toBeLessThanOrEqual(568);
    expect((await page.locator(".word b").first().boundingBox()).width).toBeGreaterThan(20);
    await type(page, "qxv");
    await see(page, "Clue: You will need");
    expect(await lastKey()).toEqual(before);
  },
);

test("a chat app and a home screen get their text in the right language, and no word", async () => {
  const textOf = async (path, language = "*") =>
    (await fetch(game.server.origin + path, { headers: { "Accept-Language": language } })).text();
  const titlesOf = async (path) => (await textOf(path)).match(/(?<=og:title"\s+content=")[^"]*/g);
  const [say, gran] = [await sayIn("de"), game.server.client()];
  expect(await titlesOf("/daily")).toEqual(["Can you guess today’s word?"]);
  expect(await titlesOf("/daily?in=de")).toEqual([say("Can you guess today’s word?")]);
  expect(await textOf("/daily")).toContain(`content="${game.server.origin}/preview.png"`);
  const code = await gran.create({ format: "challenge", language: "de" });
  await gran.do(code, "set-word", { word: "Igel", from: "Oma $&" });
  expect(await titlesOf(`/s/${code}`)).toEqual(["Oma $& hat sich ein Wort für dich ausgedacht"]);
  expect(await textOf(`/s/${code}`)).not.toContain("Igel");
  const [manifest] = (await textOf("/", "el")).match(/\/assets[^"]*\.webmanifest/);
  expect(JSON.parse(await textOf(manifest)).name).toBe("Κρεμάλα");
});

test("a classic game is found again under Recent games, with no scrolling", async () => {
  const { page, link } = await game.host({});
  await page.getByRole("button", { name: "Yes", exact: true }).waitFor();
  await page.goto("/");
  await page.getByRole("button", { name: "Recent games" }).click();
  expect(await page.locator(".recent a").getAttribute("href")).toBe(link);
});
