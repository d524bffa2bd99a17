// Two weeks of practice on a server whose clock the test moves: a class with its test, and a family.

import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { openInCalc } from "../support/libreoffice.js";
import { button, link, mainText, open, press, see } from "../support/page.js";
import { spell } from "../support/play.js";
import { heardOn, VOICES } from "../support/voices.js";
import { makeClass, marksOf, useCalendar, visitAs } from "./calendar.js";
import { check } from "./screen-check.js";
import { bytesOf, clientOf } from "./setup.js";

const { game, device, moveTo } = useCalendar();
const phone = () => device({ locale: "en-GB", voices: VOICES, ...PHONE });

async function hear(page) {
  await page.waitForFunction(() => window.heard.length > 0);
  return (await heardOn(page)).map(({ text }) => text);
}

/** A whole go by ear, from its first word. Gives how many were right at the first try. */
async function go(page, count, wrong = []) {
  let right = 0;
  for (let place = 1; place <= count; place++) {
    const [word] = await hear(page);
    const isRight = !wrong.includes(word);
    right += Number(isRight);
    if (!isRight) {
      await spell(page, `${word}e`);
      expect((await hear(page)).slice(0, 2)).toEqual(["Try again", word]);
    }
    await spell(page, word);
    if (!isRight) {
      expect(await hear(page)).toEqual(["Copy it here"]);
      await spell(page, word, "Copy it here");
    }
    expect(await hear(page)).toEqual(["Well done!"]);
    await press(page, place < count ? "Next word" : "See my score");
  }
  await see(page, `You spelt ${right} of ${count}.`);
  return right;
}

const GROUPS = {
  Red: [{ word: "island", clue: "We rowed to the island." }, { word: "knee" }, { word: "gnome" }],
  Blue: [{ word: "which" }, { word: "said" }],
  Green: [{ word: "cat" }, { word: "ship" }],
};
/** By day, the words that each pupil misses. Di is away all week. */
const WEEK = {
  Ann: { group: "Red", goes: { 0: ["knee", "gnome"], 1: ["knee"], 3: [] }, test: [] },
  Bo: { group: "Blue", goes: { 1: ["said"] }, test: ["said", "which"] },
  Cy: { group: "Green", goes: { 0: [], 3: ["ship"] }, test: ["cat"] },
  Di: { group: "Red", goes: {} },
};

function countFor({ group, goes, test }) {
  const set = GROUPS[group].length;
  const [first, ...later] = Object.values(goes).map((wrong) => set - wrong.length);
  return { set, first, days: later.length + 1, latest: later.at(-1), test: set - test.length };
}

test("three groups practise on different days, and are tested on Friday", {
  timeout: 300_000,
}, async () => {
  const teacher = await device();
  const register = Object.entries(WEEK).map(([name, { group }]) => `${name}\t${group}`);
  const oak = await makeClass(teacher, "Oak", ["Name\tGroup", ...register].join("\n"));
  const parts = Object.entries(GROUPS).map(([group, entries]) => ({ group, entries }));
  await (await clientOf(teacher, game.server)).ok("POST", `/api/classes/${oak.code}/set-homework`, {
    id: "week",
    options: { rules: "spelling", picture: "balloons" },
    weeks: [{ title: "Week 1", due: "2027-09-10", parts }],
  });
  const pupils = { Ann: await phone(), Bo: await phone(), Cy: await phone() };
  for (const [name, page] of Object.entries(pupils)) {
    await page.goto(`${oak.path}#${oak.codes[name]}`);
    await see(page, "You get a star for each day");
  }
  for (const day of [0, 1, 3]) {
    await moveTo(day);
    for (const [name, page] of Object.entries(pupils)) {
      const { group, goes } = WEEK[name];
      if (!goes[day]) continue;
      await visitAs(page, oak, name);
      await press(page, "Open Week 1");
      await go(page, GROUPS[group].length, goes[day]);
      const cards = await page.locator(".word-cards button").allInnerTexts();
      expect(cards.slice(0, goes[day].length)).toEqual(goes[day].map((word) => `${word} 🔊`));
      if (day === 0 && name === "Ann") await check(page, "go-ending");
    }
    if (day > 0) continue;
    await teacher.goto(oak.path);
    await press(teacher, "Who has not practised?: Week 1");
    expect(await teacher.locator("dl dd").allInnerTexts()).toEqual(["Bo, Di", "Ann, Cy"]);
  }

  await moveTo(4);
  for (const [name, page] of Object.entries(pupils)) await visitAs(page, oak, name);
  await see(pupils.Ann, "You have 3 stars.");
  await check(pupils.Ann, "pupil-week");
  await press(pupils.Bo, "Open Week 1");
  await hear(pupils.Bo);
  await teacher.goto(oak.path);
  await press(teacher, "Start the test: Week 1");
  await see(pupils.Bo, "Finish your test first.");
  expect(await pupils.Bo.getByLabel("Enter the word").count()).toBe(0);
  await open(pupils.Bo, "Back to Oak", "Hello, Bo");
  for (const [name, page] of Object.entries(pupils)) {
    const [{ group, test: wrong }, { set, test }] = [WEEK[name], countFor(WEEK[name])];
    await button(page, "Open Test: Week 1").waitFor();
    expect(await mainText(page)).not.toMatch(/island|knee|said|ship|Practise my|Homework/);
    await press(page, "Open Test: Week 1");
    for (const _ of GROUPS[group]) {
      const [word, sentence] = await hear(page);
      if (word === "island") expect(sentence).toBe("We rowed to the island.");
      expect(await mainText(page)).not.toMatch(/rowed|Well|Not this|miss|You wrote/);
      await spell(page, wrong.includes(word) ? `${word}e` : word);
    }
    await see(page, `You spelt ${test} of ${set}.`);
    expect(await mainText(page)).not.toContain("again");
  }
  await teacher.reload();
  await press(teacher, "Who has finished?: Test: Week 1");
  expect(await teacher.locator("dl dd").allInnerTexts()).toEqual(["Di", "Ann, Bo, Cy"]);
  await check(teacher, "class-test");

  await moveTo(7);
  const counts = Object.keys(pupils).map((name) => ({ name, ...countFor(WEEK[name]) }));
  expect((await marksOf(teacher, oak)).slice(0, 4)).toEqual([
    ...counts.map(({ name, set, first, days, latest, test }) => {
      const practice = days > 1 ? `${days} days · latest ${latest}` : "1 day";
      return `${name} (${WEEK[name].group}) | ${first + test}/${2 * set} | ${first}/${set} ${practice} Test ${test}/${set}`;
    }),
    "Di (Red) | – 2 not started | – Test –",
  ]);
  await check(teacher, "marks-week");
  const { buffer } = await bytesOf(teacher, () => press(teacher, "Download for Excel"));
  expect((await openInCalc(buffer)).Spelling.slice(1).map((row) => row.slice(5))).toEqual([
    ...counts.map(({ first, days, latest = null, test }) => [first, days, latest, test]),
    [null, null, null, null],
  ]);
  const rows = counts.map(({ set, first, days, latest, test }) => [
    `${first}/${set}`,
    `${days}`,
    latest === undefined ? "" : `${latest}/${set}`,
    `${test}/${set}`,
  ]);
  const figuresIn = (part) => part.locator(".weeks tr:last-child td + td").allInnerTexts();
  await link(teacher, "Slips for home").click();
  await see(teacher, "Last written as");
  for (const [at, row] of rows.entries())
    expect(await figuresIn(teacher.locator(".slip").nth(at))).toEqual(row);
  await check(teacher, "slips-week");

  // Now that the week is past, the big button is for the words to learn.
  await visitAs(pupils.Bo, oak, "Bo");
  await pupils.Bo.getByText("For a parent").click();
  await expect.poll(() => figuresIn(pupils.Bo)).toEqual(rows[1]);
  await check(pupils.Bo, "pupil-marks");
  await pupils.Bo.locator(".next-step").getByText("Practise my words").click();
  await go(pupils.Bo, 2);
});

test("a family with two children practises for two weeks", { timeout: 300_000 }, async () => {
  const page = await phone();
  const expectNoSchool = async () =>
    expect(`${await page.title()} ${await page.locator("body").innerText()}`).not.toMatch(
      /class|homework|host|pupil/i,
    );
  const start = async (name, words) => {
    await page.goto("/");
    await link(page, "Practise spellings").click();
    await page.getByLabel("Child's name").fill(name);
    await page.getByLabel("Words", { exact: true }).fill(words);
    await expectNoSchool();
    await press(page, "Start");
  };
  await moveTo(14);
  await start("Ella", "because\nfriend\nsaid\ncat");
  await go(page, 4, ["because", "friend", "said"]);
  await expectNoSchool();
  await start("Sam", "sun\ndog");
  await go(page, 2, ["dog"]);
  await press(page, "Try the missed words again");
  await go(page, 1);

  for (const [day, standing, wrong] of [
    [15, "3 still to learn", ["friend"]],
    [16, "3 still to learn", []],
  ]) {
    await moveTo(day);
    await page.goto("/");
    await button(page, "Sam: 1 still to learn").waitFor();
    if (day === 15) await check(page, "home-children");
    await press(page, `Ella: ${standing}`);
    await go(page, 4, wrong);
  }
  await open(page, "Ella’s spellings", "1 still to learn");
  const rows = await page.locator(".evenings tbody tr").allInnerTexts();
  expect(rows.map((row) => row.replace(/\s+/g, " ").trim())).toEqual([
    "friend ✓ ✗ friende ✗ friende",
    "because ✓ ✓ ✗ becausee",
    "cat ✓ ✓ ✓",
    "said ✓ ✓ ✗ saide",
  ]);
  await expectNoSchool();
  await check(page, "child");

  await moveTo(21);
  await link(page, "Next week’s words").click();
  await page.getByLabel("friend").waitFor();
  await press(page, "No list? Take a week of the spelling scheme");
  await page.getByLabel("Level").selectOption("easier");
  await check(page, "child-words");
  await press(page, "Start");
  await see(page, "Ella · word 1 of 7");
  await page.goBack();
  await link(page, "Next week’s words").click();
  await expect.poll(() => page.getByLabel("Week").inputValue()).toMatch(/^Week 2/);

  // A slip in the list is put right, and does not stay as a word to learn.
  await start("sam", "frend");
  await go(page, 2, ["frend"]);
  await open(page, "Sam’s spellings", "2 still to learn");
  await link(page, "Correct these words").click();
  await page.getByRole("textbox", { name: /^Word/ }).first().fill("friend");
  await check(page, "child-correcting");
  await open(page, "Save", "1 still to learn");
  const corrected = await page.locator(".evenings tbody tr").allInnerTexts();
  expect(corrected.map((row) => row.replace(/\s+/g, " ").trim())).toEqual(["dog ✓", "friend"]);
  await page.getByText("Other weeks").click();
  expect(await page.locator("details li").count()).toBe(2);
});
