import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { button, open, press, see } from "../support/page.js";
import { enterName, guessed, takeTurn, type } from "../support/play.js";
import { useGame } from "./setup.js";

const game = useGame(undefined, { reducedMotion: null });
const wholeWord = (page) => page.getByLabel("Enter the word");

async function atHomework(words, options) {
  const { page, code } = await game.guest({ format: "homework", words }, options);
  await enterName(page, "Ann");
  const moves = async () =>
    (await (await page.request.get(`/api/sessions/${code}`)).json()).round.moves;
  return { page, moves };
}

test("the second half of a double tap does not guess the key that appears under it", async () => {
  const { page, moves } = await atHomework("a\nb", PHONE);
  await type(page, "a");
  const { x, y, width, height } = await button(page, "Next word").boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  // The taps are given their times, so that the test does not depend on how fast the board comes.
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (timestamp) => {
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [point],
      timestamp,
    });
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
  };
  await tap(start);
  await page.locator(".keyboard").waitFor();
  await tap(start + 0.2);
  expect(
    await page.evaluate(
      ({ x, y }) => document.elementFromPoint(x, y).closest(".keyboard button") !== null,
      point,
    ),
  ).toBe(true);
  await type(page, "b");
  await see(page, "Congratulations");
  expect(await moves()).toMatchObject([{ letter: "b" }]);
});

test("nor does it press anything on the page that the first half has opened", async () => {
  const { page } = await game.host({ format: "race" });
  const { x, y } = await button(page, "I want to play too").boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await press(page, "I want to play too");
  await page.getByLabel("Enter your first name").waitFor();
});

test("in a locked race, one tap takes back “Not Ana?”", async () => {
  const { page, host, code } = await game.guest({ format: "race" });
  await enterName(page, "Ana");
  await host.do(code, "lock", { locked: true });
  await press(page, "Not Ana?", "I’m Ana");
  await see(page, "You’re in, Ana!");
});

test("Enter twice on Deal deals one word, and leaves it open", async () => {
  const { page } = await game.host({ format: "race", words: "tiger" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Deal the first word").press("Enter");
  await button(page, "Close the word").waitFor();
  await page.keyboard.press("Enter");
  await page.clock.resume();
  await button(page, "Close the word").click({ trial: true });
});

test("each quick tap on Undo, on ⌫ or on a key of the whole word counts", async () => {
  const { page } = await game.host({ format: "teams", words: "otter" });
  await press(page, "Deal the first word", ..."tzq");
  await see(page, "2 of 6 misses");
  await button(page, "Undo").dblclick();
  await see(page, "0 of 6 misses");
  await press(page, "I know it!", "o");
  await button(page, "t").click({ clickCount: 5 });
  await button(page, "Rub out a letter").click({ clickCount: 3 });
  expect(await wholeWord(page).inputValue()).toBe("ott");
});

test("“I know it!” sends the whole word as it was written, and keeps it through a reload", async () => {
  const { page, moves } = await atHomework("necessary evil");
  await type(page, "cs");
  await press(page, "I know it!");
  await page.keyboard.type("neccesary evil\n");
  await see(page, "It is not “neccesary evil”.");
  expect(await guessed(page)).toBe("neccesary evil");
  await press(page, "I know it!");
  await page.keyboard.type("nesses");
  await page.reload();
  expect(await wholeWord(page).inputValue()).toBe("nesses");
  await wholeWord(page).fill("Necessary evil");
  await open(page, "Check the word", "Congratulations Ann!");
  expect((await moves()).slice(2).map(({ word }) => word)).toEqual([
    "neccesary evil",
    "Necessary evil",
  ]);
});

test("on the closed language menu a letter is a guess, and an arrow does nothing", async () => {
  const { page } = await game.host({ words: "tiger" });
  await takeTurn(page, "Ann");
  await page.getByLabel("Language of this page").focus();
  for (const key of ["n", "ArrowDown", "End", "t"]) await page.keyboard.press(key);
  await expect.poll(() => guessed(page)).toBe("nt");
  expect((await page.context().cookies()).map(({ name }) => name)).toEqual(["hangman"]);
});
