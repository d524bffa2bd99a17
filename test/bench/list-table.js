import { readFileSync } from "node:fs";
import { launchWholeChromium } from "../support/chromium.js";
import { ownWords, unfoldList, wordsBox } from "../support/forms.js";
import { slowPhone } from "./page.js";
import { median, ms, ratio, samples } from "./tools.js";

const WORDS = readFileSync("words.txt", "utf8").trim().split("\n");

/** From an input to the frame after it. */
function timeInput(field, value) {
  return field.evaluate(async (element, value) => {
    const start = performance.now();
    element.value = value;
    element.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, value);
}

async function tableOf(browser, origin, count) {
  const { page, context } = await slowPhone(browser, "h1");
  await page.goto(`${origin}/host`);
  await ownWords(page);
  const lines = Array.from(
    { length: count },
    (_, at) => `${WORDS[at]}\tthe clue that goes with ${WORDS[at + 1]}`,
  );
  const paste = await timeInput(wordsBox(page), lines.join("\n"));
  await unfoldList(page);
  const cell = page.getByLabel("Word, row 9", { exact: true });
  const key = median(await samples(21, (at) => timeInput(cell, "a".repeat(at + 1))));
  await context.close();
  return { key, paste };
}

export async function listRows({ game }) {
  const browser = await launchWholeChromium();
  const small = await tableOf(browser, game.origin, 10);
  const large = await tableOf(browser, game.origin, 1000);
  await browser.close();
  return [
    [
      "A key in a 1,000-row table, slow phone",
      `${ms(large.key)}, ${ratio(large.key, small.key)} that of 10 rows`,
      "50 ms",
      large.key <= 50,
    ],
    [
      "Reading that list as it is pasted",
      `${ms(large.paste)}, ${ratio(large.paste, small.paste)} that of 10 rows`,
    ],
  ];
}
