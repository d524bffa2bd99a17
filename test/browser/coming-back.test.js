// Today's word over several days, and a challenge, on a server whose clock the test moves.

import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { answer, button, link, mainText, open, press, see } from "../support/page.js";
import { giveUp, type } from "../support/play.js";
import { doHomework, school } from "../support/school.js";
import { useCalendar } from "./calendar.js";
import { check } from "./screen-check.js";
import { clientOf } from "./setup.js";

const { game, device, moveTo } = useCalendar();
const HOUR = 1 / 24;

async function wordOf(date) {
  const stranger = game.server.client();
  const { code } = await stranger.ok("POST", "/api/daily", { date, language: "en" });
  return (await stranger.do(code, "skip")).round.word;
}

const figures = (page) => page.locator(".figures dd").allInnerTexts();
const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("three days of today's word, across a midnight and a key", async () => {
  const phone = await device(PHONE);
  await phone.goto("/");
  await press(phone, "Today’s word");
  const monday = await wordOf("2027-09-06");
  const miss = [..."qzxj"].find((letter) => !monday.includes(letter));
  await type(phone, miss + monday);
  await expect.poll(() => figures(phone)).toEqual(["1", "1", "1"]);
  expect(await phone.getByLabel("Your result, to share").inputValue()).toBe(
    `Hangman · 6 Sept 2027 🏆\n❌${"🟩".repeat(new Set(monday.match(/[a-z]/g)).size)}\n${game.server.origin}/daily`,
  );
  expect(await phone.locator(".chart [aria-current=true] span").textContent()).toBe(
    "1 miss: 1 day",
  );
  await check(phone, "daily-won");

  // The tab is still open at five to midnight on Tuesday, in Madrid. The word is finished after it.
  await moveTo(1 + 11.9 * HOUR);
  await wake(phone);
  await press(phone, "Play today’s word");
  const tuesday = await wordOf("2027-09-07");
  await type(phone, tuesday[0]);
  await see(phone, `Yes, ${tuesday[0]}!`);
  await check(phone, "daily");
  await moveTo(1 + 12.1 * HOUR);
  await phone.reload();
  await see(phone, "The word of 7 Sept 2027");
  await button(phone, "Play today’s word").waitFor();
  await type(phone, tuesday);
  await expect.poll(() => figures(phone)).toEqual(["2", "2", "2"]);
  await button(phone, "Play today’s word").waitFor();

  await link(phone, "Take your streak to another device").click();
  await press(phone, "Make a key");
  const newPhone = await device(PHONE);
  await newPhone.goto(await phone.getByLabel("Key link").inputValue());
  await see(newPhone, "2 daily words");
  await press(newPhone, "Link this browser");
  await link(newPhone, "See your games and files").click();
  await press(newPhone, "Today’s word is waiting. Your streak is 2 days.");
  await type(newPhone, await wordOf("2027-09-08"));
  await expect.poll(() => figures(newPhone)).toEqual(["3", "3", "3"]);
  await phone.goto("/daily");
  await expect.poll(() => figures(phone)).toEqual(["3", "3", "3"]);

  const stranger = await device();
  await stranger.goto(phone.url());
  await link(stranger, "Play today’s word").click();
  await see(stranger, "0 of 6 misses");

  // Thursday is missed. On Friday morning it is still Thursday somewhere.
  await moveTo(4);
  await phone.route("**/api/recent", (route) => route.abort());
  await phone.goto("/");
  await see(phone, "Your last streak was 3 days.");
  await press(phone, "Play yesterday’s word");
  await type(phone, await wordOf("2027-09-09"));
  await expect.poll(() => figures(phone)).toEqual(["4", "4", "4"]);
});

async function setWord(page, word, from) {
  await page.getByLabel("Your secret word").fill(word);
  if (from) await page.getByLabel("Who is it from?").fill(from);
  await press(page, "Continue");
  await page.getByRole("img", { name: [...word].join(", ") }).waitFor();
  await open(page, "Set this word", "Your word is ready");
}

test("a challenge of four words between two phones, over three weeks", async () => {
  const [gran, mia] = [await device(PHONE), await device(PHONE)];
  await gran.goto("/");
  await link(gran, "Challenge someone").click();
  await gran.getByLabel("Your secret word").waitFor();
  await check(gran, "challenge-new");
  await setWord(gran, "otter", "Grandma");
  await check(gran, "challenge-ready");
  const url = await gran.getByLabel("Link to this game").inputValue();
  await mia.goto(url);
  await see(mia, "Grandma has set you a word");
  await check(mia, "challenge-board");
  await type(mia, "OT");
  await gran.getByRole("img", { name: "o, t, t, blank, blank" }).waitFor();
  expect(await mainText(gran)).not.toMatch(/Do you want|otter/);
  await type(mia, "er");
  const home = await gran.context().newPage();
  await home.goto("/");
  await see(home, "got your word “otter”");
  await press(mia, "Send one back");
  await setWord(mia, "pizza", "Mia");
  for (const page of [gran, home]) await see(page, "Mia has set you a word");
  await home.close();

  await moveTo(11);
  for (let game = 0; game < 7; game++) {
    await gran.goto("/");
    await press(gran, "Play");
    await gran.waitForURL(/\/s\//);
  }
  await gran.goto("/");
  await link(gran, "Mia has set you a word. It is your turn!").click();
  await giveUp(gran);
  await press(gran, "Send one back");
  expect(await gran.getByLabel("Who is it from?").inputValue()).toBe("Grandma");
  await setWord(gran, "yak");

  // Mia opens the link in another browser.
  await moveTo(25);
  const laptop = await device();
  await laptop.goto(url);
  await press(laptop, "I’m Mia");
  await type(laptop, "zyak");
  await press(laptop, "Send one back");
  await setWord(laptop, "emu");
  await type(gran, "emu");
  await mia.reload();
  for (const page of [gran, mia]) {
    await expect
      .poll(() => page.locator(".challenge li strong").allInnerTexts())
      .toEqual(["emu", "yak", "pizza", "otter"]);
    expect(await page.locator(".versus").textContent()).toBe("Grandma 1 : 2 Mia");
  }
  await button(gran, "Send one back").waitFor();
  await check(gran, "challenge-history");

  await gran.goto("/");
  await press(gran, "Play", "Yes", "I’m Grandma");
  await see(gran, "Your turn, Grandma");
});

test("on one phone each is handed the other's word, and never their own", async () => {
  const phone = await device(PHONE);
  await phone.goto("/challenge");
  await setWord(phone, "ox", "Dad");
  await press(phone, "Hand over this device");
  await phone.reload();
  await type(phone, "ox");
  await press(phone, "Send one back");
  expect(await phone.getByLabel("Who is it from?").inputValue()).toBe("");
  await setWord(phone, "emu", "Sam");
  expect(await phone.locator(".keyboard").count()).toBe(0);
  await open(phone, "Hand over this device", "Sam has set you a word");
});

test("what waits for a teacher is first on the home page, above Play", async () => {
  const page = await device(PHONE);
  await page.goto("/daily");
  await see(page, "0 of 6 misses");
  const teacher = await clientOf(page, game.server);
  const { host, signIn } = await school(game.server.client, ["Ann", "Bo", "Cy"], { teacher });
  const code = await host({ format: "homework", words: "a\nb", title: "Week 3" });
  await doHomework(await signIn("Ann"), code, "a", "");
  await doHomework(await signIn("Bo"), code, "a");
  await page.goto("/");
  const waits = link(page, "4B · Week 3 · 1 of 3 done");
  await waits.waitFor();
  expect((await waits.boundingBox()).y).toBeLessThan((await button(page, "Play").boundingBox()).y);
  expect(await mainText(page)).not.toMatch(/cookie|90|400/);
  await check(page, "home-waiting");
  await answer(page, "Have a game or class code?", code);
  await see(page, "Who has got how far");
});

test("a challenge's setter stops waiting for a guesser who left after one letter", async () => {
  const [gran, mia] = [await device(), await device()];
  await gran.goto("/challenge");
  await setWord(gran, "otter", "Grandma");
  await mia.goto(await gran.getByLabel("Link to this game").inputValue());
  await type(mia, "o");
  await gran.getByRole("img", { name: "o, blank" }).waitFor();
  await moveTo(60);
  await gran.reload();
  await gran.getByRole("button", { name: /Stop waiting|Skip .*turn/ }).click();
  await press(gran, "Skip it");
  await see(mia, "otter");
});
