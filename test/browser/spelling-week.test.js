// A class's week of spelling, on a server whose clock the test moves.

import { expect, test } from "vitest";
import { button, PHONE, see, spell } from "../support/chromium.js";
import { heardOn, installVoices, VOICES } from "../support/voices.js";
import { link, makeClass, marksOf, useCalendar, visitAs } from "./calendar.js";

const { device, moveTo } = useCalendar();
const OLD_TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };

async function withVoices(voices, options) {
  const page = await device({ locale: "en-GB", ...options });
  await page.addInitScript(installVoices, voices);
  return page;
}

/** A word by the keys on the screen. */
async function tap(page, word) {
  const names = { " ": "space", "'": "apostrophe", "-": "hyphen" };
  for (const key of word) await button(page, names[key] ?? key).dispatchEvent("click");
  await button(page, "Check the word").dispatchEvent("click");
  await page.waitForFunction(
    (typed) => document.querySelector(".whole-word")?.value !== typed,
    word,
  );
}

async function misspell(page, wrong, right) {
  for (const word of [wrong, right]) await spell(page, word);
  await see(page, "You wrote");
  await spell(page, right, "Copy it here");
}

async function set(teacher, { path }, format, title, words) {
  await teacher.goto(path);
  await link(teacher, "Host a game").click();
  await teacher.getByLabel(format).check();
  await teacher.getByLabel("Words", { exact: true }).selectOption("own");
  await teacher.getByLabel("Paste or type").fill(words);
  await see(teacher, "words ready");
  await teacher.getByLabel("Title").fill(title);
}

async function create(teacher) {
  await button(teacher, "Create the game").click();
  await see(teacher, "Not here yet");
}

const saidOn = async (page) => (await heardOn(page)).map(({ text }) => text);

async function nextHeard(page) {
  await page.waitForFunction(() => window.heard.length > 0);
  return (await saidOn(page))[0];
}

test("a week's marks equal a hand count, and misspelling every word scores 0", {
  timeout: 300_000,
}, async () => {
  const teacher = await withVoices(VOICES);
  const oak = await makeClass(teacher, "Oak", "Ann\nBo\nCy\nDi");
  const [ann, bo, cy] = [
    await withVoices(VOICES, PHONE),
    await withVoices(VOICES, OLD_TABLET),
    await withVoices([], PHONE),
  ];

  // Monday, by ear. Bo knows every word and misspells it, Cy's phone has no voice, and Di is away.
  await set(teacher, oak, "Homework", "Ear", "because - I ran because it rained.\ndon't");
  expect(await teacher.getByLabel("Spell the words").isChecked()).toBe(true);
  await teacher.getByLabel("Due date").fill("2027-09-07");
  await teacher.getByText("More options").click();
  await teacher.getByLabel("Picture").selectOption("balloons");
  await create(teacher);
  for (const [name, page] of Object.entries({ Ann: ann, Bo: bo, Cy: cy })) {
    await page.goto(`${oak.path}#${oak.codes[name]}`);
    await button(page, "Open Ear").click();
  }
  await ann.waitForFunction(() => window.heard?.length > 0);
  expect(await heardOn(ann)).toMatchObject([
    { text: "because", rate: 0.7, voice: "Daniel" },
    { text: "I ran because it rained." },
    { text: "because" },
  ]);
  expect(await ann.locator("body").innerHTML()).not.toMatch(
    /because|Invite|Results|Enter a letter/,
  );
  await tap(ann, "because");
  await see(ann, "Well spelt!");
  await button(ann, "Next word").click();
  expect(await nextHeard(ann)).toBe("don't");
  await tap(ann, "dont");
  // Only the hard part.
  await tap(ann, "'");
  await see(ann, "You wrote");
  await tap(ann, "don't");
  await button(ann, "See my score").click();
  await see(ann, "You spelt 1 of 2.");
  await misspell(bo, "becouse", "because");
  await button(bo, "Next word").click();
  await misspell(bo, "dont", "don't");
  await button(cy, "Cover it, and write it").click();
  await spell(cy, "because");
  await see(cy, "Well spelt!");

  // Tuesday, French by clue.
  await moveTo(1);
  await set(teacher, oak, "Homework", "French", "le garçon - the boy\nla sœur - the sister");
  await expect.poll(() => teacher.getByLabel("How they get each word").inputValue()).toBe("clue");
  await teacher.getByText("More options").click();
  await teacher.getByLabel("Picture").selectOption("balloons");
  await create(teacher);
  await visitAs(ann, oak, "Ann");
  await button(ann, "Open French").click();
  await see(ann, "the boy");
  await tap(ann, "le garçon");
  await button(ann, "Next word").click();
  await tap(ann, "la soeur");
  await see(ann, "Well spelt!");
  expect(await saidOn(ann)).toEqual([]);
  await visitAs(bo, oak, "Bo");
  await button(bo, "Open French").click();
  await misspell(bo, "le garcon", "le garçon");

  // Wednesday, a race that the teacher's screen dictates.
  await moveTo(2);
  for (const [name, page] of Object.entries({ Ann: ann, Bo: bo })) await visitAs(page, oak, name);
  await set(teacher, oak, "Race", "Race", "friend\nuntil");
  await teacher.getByLabel("Spell the words").check();
  await create(teacher);
  await see(teacher, "2 players in");
  for (const [deal, word, wrong] of [
    ["Deal the first word", "friend", "freind"],
    ["Deal the next word", "until", "untill"],
  ]) {
    await button(teacher, deal).click();
    expect(await nextHeard(teacher)).toBe(word);
    expect(await teacher.locator("body").innerHTML()).not.toContain(`>${word}`);
    await spell(ann, word);
    await misspell(bo, wrong, word);
    await see(teacher, "1 of 2 spelt it");
    expect(await teacher.locator("body").innerHTML()).not.toContain(wrong);
  }
  expect([await saidOn(ann), await saidOn(bo)]).toEqual([[], []]);

  // Ann practises on two later days.
  for (const day of [3, 4]) {
    await moveTo(day);
    await visitAs(ann, oak, "Ann");
    expect(await ann.locator("h2:text-is('My words') ~ ul").innerText()).toBe("don't");
    await button(ann, "Practise my words").click();
    await tap(ann, "don't");
    await see(ann, "Well spelt!");
  }
  await button(ann, "Back to Oak").click();
  await see(ann, "You have learnt 1 word.");

  expect(await marksOf(teacher, oak)).toEqual([
    "Ann | 5/6 | 1/2 | 2/2 | 2/2",
    "Bo | 0/6 | 0/2 | 0/2 1 not done | 0/2",
    "Cy | 1/2 | 1/2 1 not done 1 looked at | – | –",
    "Di | – 1 not started | – | – | –",
    "Class average | 43% | 33% | 50% | 50%",
  ]);
  await link(teacher, "Bo").click();
  await expect
    .poll(() => teacher.locator(".slip tr[lang]").allInnerTexts())
    .toEqual([
      "because\tbecouse",
      "don't\tdont",
      "le garçon\tle garcon",
      "friend\tfreind",
      "until\tuntill",
    ]);
  expect(await teacher.locator("main").innerText()).not.toMatch(/Ann|Cy/);
});
