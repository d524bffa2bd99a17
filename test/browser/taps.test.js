import { expect, test } from "vitest";
import { button, enterName, guessed, PHONE, see, takeTurn, type } from "../support/chromium.js";
import { useGame } from "./setup.js";

const game = useGame(["--no-rate-limit"]);
const wholeWord = (page) => page.getByLabel("Enter the word");

async function atHomework(words, options) {
  const host = game.server.client();
  const code = await host.create({ format: "homework", words });
  const page = await game.visit(`/s/${code}`, options);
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
  await button(page, "I want to play too").click();
  await page.getByLabel("Enter your first name").waitFor();
});

test("in a locked race, one tap takes back “Not Ana?”", async () => {
  const host = game.server.client();
  const code = await host.create({ format: "race" });
  const page = await game.visit(`/s/${code}`);
  await enterName(page, "Ana");
  await host.do(code, "lock", { locked: true });
  await button(page, "Not Ana?").click();
  await button(page, "I’m Ana").click();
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
  await button(page, "Deal the first word").click();
  for (const letter of "tzq") await button(page, letter).click();
  await see(page, "2 of 6 misses");
  await button(page, "Undo").dblclick();
  await see(page, "0 of 6 misses");
  await button(page, "I know it!").click();
  await button(page, "o").click();
  await button(page, "t").click({ clickCount: 5 });
  await button(page, "Rub out a letter").click({ clickCount: 3 });
  expect(await wholeWord(page).inputValue()).toBe("ott");
});

test("“I know it!” sends the whole word as it was written, and keeps it through a reload", async () => {
  const { page, moves } = await atHomework("necessary evil");
  await type(page, "cs");
  await button(page, "I know it!").click();
  await page.keyboard.type("neccesary evil\n");
  await see(page, "It is not “neccesary evil”.");
  await button(page, "I know it!").click();
  await page.keyboard.type("nesses");
  await page.reload();
  expect(await wholeWord(page).inputValue()).toBe("nesses");
  await wholeWord(page).fill("Necessary evil");
  await button(page, "Check the word").click();
  await see(page, "Congratulations Ann!");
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
