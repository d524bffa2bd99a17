import { expect, test } from "vitest";
import { open, press, see } from "../support/page.js";
import { useGame } from "./setup.js";

const game = useGame();

const SIZES = [
  [1024, 640],
  [1024, 768],
  [1280, 720],
  [1366, 768],
  [1440, 900],
  [1920, 1080],
];
const NAMES = Array.from({ length: 35 }, (_, at) => `Maximiliana Wolfeschlegelst ${at + 10}`);
const CLUE =
  "A very large reptile with a long snout and a hard skin, which lies still in warm rivers by the sea and waits all day for its dinner to come along";
const WORDS = `saltwater crocodile - ${CLUE}\nMediterranean archipelago - ${CLUE}`;

/** Whatever scrolls, lies off the screen, or spills out of the room that it was given. */
function faultsOnScreen() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const outside = [...document.querySelectorAll("main *")].filter((element) => {
    const box = element.getBoundingClientRect();
    if (!box.width || element.closest(".unseen, svg *")) return false;
    const room =
      element.parentElement.closest(".fit")?.getBoundingClientRect() ??
      new DOMRect(0, 0, innerWidth, innerHeight);
    const isInline = getComputedStyle(element).display === "inline";
    return (
      !isInline &&
      Math.max(
        room.left - box.left,
        box.right - room.right,
        room.top - box.top,
        box.bottom - room.bottom,
      ) > 2
    );
  });
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight
      ? [`scrolls to ${scrollWidth}x${scrollHeight}`]
      : []),
    ...outside.slice(0, 2).map(({ outerHTML }) => outerHTML.slice(0, 80)),
  ];
}

async function fits(page, name) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/fit-${name}-${width}x${height}.png` });
    expect.soft(await page.evaluate(faultsOnScreen), `${name} at ${width}x${height}`).toEqual([]);
  }
}

test("a race's projector never scrolls or cuts anything off", async () => {
  const { page, code } = await game.host({ format: "race", words: WORDS, count: 2 });
  const pupils = await game.join(code, NAMES);
  await see(page, "35 players in");
  await fits(page, "lobby");
  await open(page, "Deal the first word", "Word 1");
  for (const [at, pupil] of pupils.slice(0, 5).entries())
    await pupil.guesses(code, `${"zqxj".slice(0, at)}saltwercodi`);
  await see(page, "5 of 35 finished");
  await fits(page, "word");
  await open(page, "Close the word", "got it");
  expect(await page.locator(".leaders li").count()).toBe(5);
  await fits(page, "leaders");
  await open(page, "Deal the next word", "Word 2");
  await press(page, "Close the word");
  await open(page, "Show the podium", "Well played, ");
  await fits(page, "finale");
});

test("nor does a whiteboard of six teams", async () => {
  const { page } = await game.host({
    format: "teams",
    words: WORDS,
    teams: NAMES.slice(0, 6),
    count: 1,
  });
  await see(page, "Deal the first word");
  await fits(page, "teams-start");
  await open(page, "Deal the first word", "Your turn");
  await press(page, "z", "a");
  await fits(page, "teams");
  await open(page, "Skip the word", "nobody wins it");
  await fits(page, "teams-skip");
  await open(page, "Skip it", "Show the podium");
  await fits(page, "teams-over");
  await open(page, "Show the podium", "Well played, ");
  await fits(page, "teams-finale");
});
