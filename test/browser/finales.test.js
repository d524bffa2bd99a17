// Whole games, from the first tap to the podium.

import { expect, test } from "vitest";
import { entriesOfPack } from "../../worker/words/pack.ts";
import animals from "../../worker/words/packs/animals.txt?raw";
import { PHONE } from "../support/chromium.js";
import { createGame, wordsBox } from "../support/forms.js";
import { button, mainText, open, press, see } from "../support/page.js";
import { enterName, giveUp, starWord, type } from "../support/play.js";
import { check } from "./screen-check.js";
import { useGame } from "./setup.js";

const game = useGame();

const WALL = { viewport: { width: 1920, height: 1080 } };
const scores = async (page) => (await page.locator(".teams b").allTextContents()).map(Number);
const podium = (page) => page.locator(".podium strong").allTextContents();

async function solve(page, letters) {
  await press(page, "I know it!");
  await button(page, "Check the word").waitFor();
  await page.keyboard.type(letters);
  await page.keyboard.press("Enter");
}

test("three teams play this week's words on a whiteboard", async () => {
  const page = await game.visit("/", WALL);
  await page.getByRole("link", { name: "Teams on a whiteboard" }).click();
  await wordsBox(page).fill("otter - swims and eats fish\nice cream - cold");
  await page.getByLabel("How many teams").selectOption("3");
  await page.getByLabel("Shuffle the words").uncheck();
  await createGame(page, "Get into your teams");
  await page.getByLabel("Name of team 3").fill("Herons");
  await check(page, "teams-start");
  await press(page, "Deal the first word");

  await press(page, ..."tzo");
  await expect.poll(() => scores(page)).toEqual([2, 0, 1]);
  await open(page, "Undo", "Your turn, Herons");
  expect([await starWord(page), await scores(page)]).toEqual(["*tt**", [2, 0, 0]]);
  await check(page, "teams");
  await press(page, "I know it!");
  await press(page, ..."otte");
  await check(page, "teams-solving");
  await press(page, ..."r");
  await open(page, "Check the word", "Herons got it!");
  expect(await scores(page)).toEqual([2, 0, 6]);

  await press(page, "Next word");
  await page.getByRole("button", { name: /Show a letter.*costs 1 miss/ }).click();
  await press(page, ..."czqxjk");
  await see(page, "Not this time");
  expect(await page.locator(".word .missed").allTextContents()).toEqual([..."eream"]);
  await check(page, "teams-lost");
  await open(page, "Show the podium", "Well played, ");
  expect(await podium(page)).toEqual(["Herons", "Red"]);
  expect(await page.locator(".review strong").allTextContents()).toEqual(["ice cream"]);
  await check(page, "teams-finale");

  const watcher = await game.visit(page.url());
  await see(watcher, "Well played, Herons!");
  await open(page, "Play again", "Get into your teams");
  await watcher.waitForURL(page.url());
  expect(await page.getByLabel("Name of team 3").inputValue()).toBe("Herons");
});

test("a parent and a child play a topic on one phone", async () => {
  const page = await game.visit("/", { ...PHONE });
  await press(page, "Animals");
  await open(page, "Five words each, with someone else", "Enter your first name");
  await check(page, "topic-name");
  const entries = entriesOfPack(animals);
  const playWord = async (name, wins) => {
    await see(page, `Your turn, ${name}`);
    // The letters that fewest animals have, until the clue comes.
    const missAll = async (isEnough) => {
      for (const key of "qjxzvwfkybdmp") {
        if (await isEnough()) return;
        await button(page, key).click();
        await page
          .getByRole("button", { name: `${key}, ` })
          .or(page.locator(".outcome"))
          .waitFor();
      }
    };
    const clue = () => page.locator(".clue").textContent();
    await missAll(async () => (await clue()).includes("Clue: "));
    const shown = await clue();
    const { word } = entries.find((entry) => shown.includes(entry.clue));
    if (wins) await solve(page, word);
    else await giveUp(page);
    await see(page, wins ? `Congratulations ${name}!` : "Not this time");
    return word;
  };

  await enterName(page, "Dad");
  const missed = await playWord("Dad", false);
  await see(page, "Who is next?");
  await check(page, "topic-lost");
  await press(page, "New player");
  await enterName(page, "Mia");
  await check(page, "topic-board");
  await playWord("Mia", true);
  for (let turn = 2; turn < 10; turn++) {
    const name = turn % 2 ? "Mia" : "Dad";
    await button(page, `${name}’s turn`).click();
    await playWord(name, true);
  }
  expect(await page.locator(".scores li").allTextContents()).toEqual([
    "Word 5 of 5",
    "Mia 5",
    "Dad 4",
  ]);
  await open(page, "Show the podium", "Well played, ");
  expect(await podium(page)).toEqual(["Mia", "Dad"]);
  expect(await page.locator(".review strong").allTextContents()).toEqual([missed]);
  await check(page, "topic-finale");
  await press(page, "Play again");
  await page.getByRole("button", { name: /Dad/ }).click();
  await see(page, "Word 1 of 5");
});

test("a race of 30 ends with a podium, and each pupil's place on their phone alone", async () => {
  const words = "otter - swims\nheron - wades\nbadger - digs";
  const race = { format: "race", words, count: 2, picture: "balloons" };
  const { page: host, code, link } = await game.host(race, WALL);
  const pupil = await game.visit(link, { ...PHONE });
  await enterName(pupil, "Wilhelmina");
  const others = await game.join(
    code,
    Array.from({ length: 29 }, (_, at) => `Pupil ${at + 1}`),
  );

  await open(host, "Deal the first word", "Word 1 of 2");
  for (const [at, other] of others.entries())
    await other.guesses(code, at < 22 ? `${"zqx".slice(0, at)}oter` : "zqxjkv");
  await see(host, "29 of 30 finished");
  expect(await mainText(host)).not.toMatch(/Wilhelmina|Pupil/);
  await type(pupil, "tzqxjkv");
  await see(host, "22 of 30 got it");
  await see(pupil, "Not this time");
  expect(`${await pupil.title()} ${await pupil.locator("body").innerText()}`).not.toMatch(
    /hangman|body part/i,
  );
  await check(pupil, "race-lost");

  await open(host, "Deal the next word", "Word 2 of 2");
  for (const other of others.slice(0, 10)) await other.guesses(code, "heron");
  await see(pupil, "word 2 of 2");
  await solve(pupil, "heron");
  await see(pupil, "Congratulations Wilhelmina!");
  await press(host, "Close the word");
  await open(host, "Show the podium", "Well played, ");
  expect(await podium(host)).toEqual(["Pupil 1", "Pupil 2", "Pupil 3"]);
  expect(await mainText(host)).not.toContain("Wilhelmina");
  await see(pupil, "Your place, Wilhelmina: 11");
  await check(host, "race-finale");
  await check(pupil, "race-own-place");

  await open(host, "Play again", "30 players in");
  await see(pupil, "You’re in, Wilhelmina!");
});

test("homework ends with a score, and another try at only the missed words", async () => {
  const { link } = await game.host({ format: "homework", words: "otter\nheron" });
  const pupil = await game.visit(link, { ...PHONE });
  await enterName(pupil, "Ann");
  await type(pupil, "oter");
  await open(pupil, "Next word", "ord 2");
  await type(pupil, "zqxjkv");
  await open(pupil, "See my score", "1 of 2");
  await check(pupil, "homework-score");
  await press(pupil, "Try the missed words again");
  await type(pupil, "heron");
  await see(pupil, "Congratulations Ann!");
});

test("a set word says who it is from, and its setter hears how it went", async () => {
  const { page: parent, code, link } = await game.host({});
  await parent.request.post(`/api/sessions/${code}/set-word`, {
    data: { word: "otter", from: "Gran <3" },
  });
  const child = await game.visit(link);
  expect(await child.locator('meta[property="og:title"]').getAttribute("content")).toBe(
    "Gran <3 has set you a word",
  );
  await see(child, "Gran <3");
  await press(child, "Yes");
  await enterName(child, "Mia");
  await type(child, "zoter");
  await see(child, "Congratulations Mia");
  await parent.goto("/");
  await see(parent, /Mia.*otter/);
  await see(parent, /your turn/i);
});

test("a race with no end is stopped, and has a podium", async () => {
  const { page, client, code } = await game.host({
    format: "race",
    words: "ox\nemu",
    shuffle: false,
  });
  const [ann] = await game.join(code, ["Ann"]);
  await client.do(code, "deal");
  await ann.guesses(code, "ox");
  await press(page, "Stop here", "Stop here");
  await see(page, "Well played, Ann!");
});

test("a winner by fewer misses is said to have had them in the words won", async () => {
  const { page, code } = await game.host({ words: "a\nb\nc" });
  const players = game.server.client();
  for (const [name, letters] of [
    ["Tami", "a"],
    ["Gio", "zb"],
    ["Tami", "tuvwxy"],
  ])
    await players.playRound(code, name, letters);
  await press(page, "Results");
  await see(page, "Tami wins, with 1 word and fewer misses in the words won!");
});
